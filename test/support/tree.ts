import { globSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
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

/** Returns a folder's ordinary files by path, hidden ones included. */
export const filesIn = (folder, read = (path) => readFileSync(path, "utf8")) =>
  Object.fromEntries(
    globSync(["**/*", "**/.*", "**/.*/**/*"], { cwd: folder })
      .filter((name) => lstatSync(join(folder, name)).isFile())
      .map((name) => [name, read(join(folder, name))]),
  );
