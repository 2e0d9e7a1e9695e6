import { join, relative } from "node:path";
import { quote } from "shlex";
import { ROOT } from "#bin/launch.js";

/** The line names the program's file, since `gpu` is on the PATH only after a global install. */
export function loginLine(apiUrl: string): string {
  const file = join(ROOT, "bin", "gpu.js");
  const near = relative(".", file);
  return `node ${quote(near.startsWith("..") ? file : near)} login ${apiUrl}`;
}
