import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { type Entry, fromBufferPromise, getFileNameLowLevel } from "yauzl";
import { ZipFile } from "yazl";
import type { NamedFile } from "../util/files.ts";

export interface ZipEntry {
  /** The name comes straight from the archive, so it may point anywhere. An unreadable character is U+FFFD. */
  readonly name: string;
  /** Reading fails if the data turns out longer. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Promise<Buffer>;
}

/** Yields the files of an archive, which are unpacked only on request. */
export async function* entriesOf(archive: Uint8Array): AsyncGenerator<ZipEntry> {
  const zipFile = await fromBufferPromise(Buffer.from(archive), { decodeStrings: false });
  for await (const entry of zipFile.eachEntry()) {
    const name = nameOf(entry);
    if (name.endsWith("/")) continue;
    yield {
      name,
      size: entry.uncompressedSize,
      isLink: entry.externalFileAttributes >>> 28 === 0o12,
      read: async () => buffer(await zipFile.openReadStreamPromise(entry)),
    };
  }
}

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

/** macOS writes decomposed UTF-8 without saying so, and Windows its DOS code page with backslashes. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  const name = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  // The format prescribes the American code page, which turns Cyrillic and Korean letters into signs and frames.
  if (!(flags & UTF8_FLAG) && !extraFields.some(({ id }) => id === UNICODE_PATH_FIELD))
    return name.replaceAll(/[^\p{ASCII}À-ÿ]/gu, "\ufffd");
  // Normalising takes quadratic time over a run of accents, and no file system takes so long a name.
  return name.length > 1000 ? name : name.normalize();
}

/** Use this only for an archive that `zip` made. */
export async function unzip(archive: Uint8Array): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for await (const entry of entriesOf(archive)) files.push({ name: entry.name, data: await entry.read() });
  return files;
}

export function zip(files: readonly NamedFile[]): Promise<Buffer> {
  const archive = new ZipFile();
  for (const { name, data } of files) archive.addBuffer(Buffer.from(data), name);
  archive.end();
  return buffer(archive.outputStream);
}
