import { mkdirSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { say } from "../locales/phrase.ts";
import type { Card } from "./answer.ts";
import { codeOf, Failure } from "./failure.ts";
import { tell } from "./words.ts";

/** A program in a pod chose the name, so it may not be a path, a hidden file or one of Windows's devices. */
const safeName = (name: string): string =>
  name.replaceAll(/[\p{C}/\\:*?"<>|]/gu, "_").replace(/^(?=$|\.|(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, "_");

/** Returns the file's path. A name that is taken gets a number, as in a browser. */
function save(folder: string, { name: given, data }: Card["files"][number]): string {
  const { name, ext } = parse(safeName(given));
  for (let copy = 1; ; copy++) {
    const file = join(folder, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, data, { encoding: "base64", flag: "wx" });
      return file;
    } catch (error) {
      const isTaken =
        codeOf(error) === "EEXIST" && error instanceof Error && "syscall" in error && error.syscall === "open";
      if (!isTaken) throw new Failure(say("client.notSaved", { file, detail: codeOf(error) }));
    }
  }
}

export async function saveFiles(files: Card["files"], folder: string): Promise<void> {
  for (const file of files) await tell(say("client.saved", { file: save(folder, file) }));
}
