import { createHash } from "node:crypto";
import { createReadStream, lstatSync, readdirSync, readlinkSync, type Stats, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import * as z from "zod/mini";
import { say } from "../../locales/phrase.ts";
import { hashed, packed, roomFor, type TarEntry, zeros } from "../../system/tar.ts";
import { sum } from "../../util/collections.ts";
import { CHECKSUM_BYTES, type Placing } from "../../util/transfer.ts";
import type { Connection } from "../connection.ts";
import { Failure } from "../failure.ts";
import { type Copied, refuseKubeconfig, Skipped, staysInside } from "./local.ts";
import type { Remote } from "./places.ts";
import { put } from "./put.ts";

/** The archive's one file or folder has this name where its own does not count. */
const UNNAMED = "contents";

export async function upload(connection: Connection, local: string, { path }: Remote): Promise<Copied> {
  const stats = statSync(local);
  if (!stats.isFile() && !stats.isDirectory()) throw new Failure(say("copy.notAFile", { path: local }));
  const isContents = /^\.\.?$/.test(basename(local)) || !basename(resolve(local));
  const placing: Placing = isContents ? "contents" : path.endsWith("/") ? "into" : "auto";
  const name = isContents ? UNNAMED : basename(local);
  const skipped = new Skipped();
  const entries = [...entriesAt(local, name, stats, skipped)];
  const size = roomFor(entries);
  const answer = await put(connection, "/v1/files", z.object({ path: z.string() }), {
    query: { path, name, placing },
    bytes: withChecksum(entries, size),
    size: size + CHECKSUM_BYTES,
  });
  const files = entries.filter(({ type }) => type === "file");
  return { path: answer.path, files: files.length, bytes: sum(files, (file) => file.size ?? 0), skipped };
}

/** The group's images run as different users, and each may change what is on the volume. */
function* entriesAt(path: string, name: string, stats: Stats, skipped: Skipped): Generator<TarEntry> {
  const { size, mode } = stats;
  if (stats.isDirectory()) {
    yield { name, type: "directory", mode: 0o777 };
    for (const child of readdirSync(path)) {
      const inside = join(path, child);
      // Node cannot open a name that is not UTF-8.
      if (child.includes("\ufffd")) skipped.add("name", inside);
      else yield* entriesAt(inside, `${name}/${child}`, lstatSync(inside), skipped);
    }
  } else if (stats.isFile())
    yield { name, type: "file", size, mode: mode & 0o100 ? 0o777 : 0o666, data: contentsOf(path, size) };
  else if (stats.isSymbolicLink()) {
    const linkname = readlinkSync(path).replaceAll(sep, "/");
    if (staysInside(name.slice(name.indexOf("/") + 1), linkname)) yield { name, type: "symlink", linkname };
    else skipped.add("link", path);
  } else skipped.add("special", path);
}

/** A file that grows meanwhile is sent as long as it was. */
async function* contentsOf(path: string, size: number): AsyncGenerator<Uint8Array> {
  const file = createReadStream(path, { end: size - 1, highWaterMark: Math.min(size, 2 ** 20) });
  const chunks: AsyncIterable<Buffer> = file;
  for await (const chunk of chunks) {
    if (chunk.length === size) refuseKubeconfig(path, chunk);
    yield chunk;
  }
  if (file.bytesRead < size) throw new Failure(say("copy.shrank", { path }));
}

/** The pod has to know the archive's length beforehand, and `tar` ignores the zeros that fill it up. */
async function* withChecksum(entries: readonly TarEntry[], size: number): AsyncGenerator<Uint8Array> {
  const md5 = createHash("md5");
  let left = size;
  for await (const chunk of hashed(packed(entries), md5)) {
    left -= chunk.length;
    yield chunk;
  }
  yield* hashed(zeros(left), md5);
  yield Buffer.from(`${md5.digest("hex")}\n`);
}
