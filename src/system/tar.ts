import type { Hash } from "node:crypto";
import { pipeline } from "node:stream/promises";
import { extract, pack } from "tar-stream";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** An entry of a tar archive. Its name comes straight from the archive, so it may point anywhere. */
export interface TarEntry {
  readonly name: string;
  readonly type: NonNullable<Parameters<ReturnType<typeof pack>["entry"]>[0]["type"]>;
  readonly size?: number;
  readonly mode?: number;
  readonly mtime?: Date;
  readonly linkname?: string;
  readonly pax?: unknown;
  readonly data?: Bytes;
}

const BLOCK = 512;
const inBlocks = (bytes: number): number => Math.ceil(bytes / BLOCK) * BLOCK;

/** Returns a size that the archive does not exceed. Any name may need a header of its own. */
export const roomFor = (entries: readonly TarEntry[]): number =>
  entries.reduce(
    (room, { name, linkname = "", size = 0 }) =>
      room + 2 * BLOCK + inBlocks(Buffer.byteLength(name + linkname) + 64) + inBlocks(size),
    2 * BLOCK,
  );

export async function* packed(entries: AsyncIterable<TarEntry> | Iterable<TarEntry>): AsyncGenerator<Uint8Array> {
  const archive = pack();
  const fill = async (): Promise<void> => {
    for await (const { data = [], ...header } of entries)
      if (header.size) await pipeline(data, archive.entry(header));
      else await new Promise((resolve) => archive.entry(header, "", resolve).on("error", resolve));
    archive.finalize();
  };
  fill().catch((error: Error) => archive.destroy(error));
  yield* bytesOf(archive);
}

/** What is left unread of an entry's data is skipped. The last step waits for the end of `bytes`, and shares its failure. */
export async function* unpacked(bytes: Bytes): AsyncGenerator<TarEntry> {
  const archive = extract();
  const fed = pipeline(bytes, archive);
  fed.catch(() => {});
  for await (const entry of archive) {
    const { name, type, size, mode, mtime, linkname, pax } = entry.header;
    yield { name, type, size, mode, mtime, linkname, pax, data: bytesOf(entry.on("error", () => {})) };
    entry.resume();
  }
  await fed;
}

async function* bytesOf(stream: AsyncIterable<unknown>): AsyncGenerator<Uint8Array> {
  for await (const chunk of stream) if (chunk instanceof Uint8Array) yield chunk;
}

export async function* hashed(bytes: Bytes, hash: Hash): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    hash.update(chunk);
    yield chunk;
  }
}

export function* zeros(count: number): Generator<Uint8Array> {
  const block = Buffer.alloc(Math.min(count, 2 ** 16));
  for (let left = count; left > 0; left -= block.length) yield block.subarray(0, left);
}
