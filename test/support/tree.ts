import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "./cli.ts";

/** Writes the files, by path, into a new folder or the one given. */
export function treeOf(files, folder = scratchFolder()) {
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data, { mode: name.endsWith(".sh") ? 0o755 : 0o644 });
  }
  return folder;
}

const namesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return namesIn(join(folder, entry.name)).map((name) => `${entry.name}/${name}`);
    return entry.isFile() ? entry.name : [];
  });

/** Returns a folder's ordinary files by path. It follows no link. */
export const filesIn = (folder, read = (path) => readFileSync(path, "utf8")) =>
  Object.fromEntries(namesIn(folder).map((name) => [name, read(join(folder, name))]));
