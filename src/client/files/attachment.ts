import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { zip } from "../../system/zip.ts";
import type { Connection } from "../connection.ts";

/** Returns the JSON value of an attachment option, for a file or a folder. `command` is the subcommand's name. */
export async function attachmentFor(_connection: Connection, path: string, _: { command: string }): Promise<object> {
  const name = basename(resolve(path));
  if (!(await stat(path)).isDirectory()) return { name, data: await readFile(path, "base64") };
  const files = [];
  for (const entry of await readdir(path, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.push({ name: relative(path, file), data: await readFile(file) });
  }
  return { name: `${name}.zip`, data: (await zip(files)).toString("base64") };
}
