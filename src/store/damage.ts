import { existsSync, globSync, statSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";
import { joined, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";

const FILES = "appendonlydir";
const MANIFEST = "appendonly.aof.manifest";
/** Redis 6 keeps everything in this one file. */
const SINGLE_FILE = "appendonly.aof";
/** A first start that was interrupted leaves files smaller than this. */
const EMPTY_FILE_BYTES = 200;

const DAMAGE =
  /Bad file format|[Uu]nknown command|Unexpected end of file|error in RDB|not the last file|MANIFEST FILE ERROR|AOF file .* (length|doesn't exist)/;

export const hasData = (folder: string): boolean =>
  [join(FILES, MANIFEST), SINGLE_FILE].some((file) => existsSync(join(folder, file)));

/** Without its manifest Valkey would start empty, and write over the files that the manifest listed. */
export function requireManifest(folder: string): void {
  if (hasData(folder)) return;
  const parts = globSync(`${FILES}/*.{aof,rdb}`, { cwd: folder });
  if (parts.some((part) => statSync(join(folder, part)).size > EMPTY_FILE_BYTES))
    throw new UserError(say("store.damaged", { file: join(folder, FILES, MANIFEST), folder }));
}

/** Names the file and the fix, if the output of a Valkey that did not start blames its data. */
export function damageIn(output: string, folder: string, program: string): UserError | undefined {
  if (!DAMAGE.test(output)) return undefined;
  const name = output.match(/appendonly\.aof[\w.]*\w/g)?.at(-1) ?? MANIFEST;
  const file = existsSync(join(folder, FILES)) ? join(folder, FILES, name) : join(folder, SINGLE_FILE);
  // Valkey suggests passing the manifest to the repair tool, but the tool of Valkey 9.1 fails on it.
  const repair = [program.replace(/server$/, "check-aof"), "--fix", file];
  // The repair cuts a log of commands short, and can do nothing for a snapshot or a missing file.
  const isRepairable = file.endsWith(".aof") && existsSync(file);
  return new UserError(
    joined(
      " ",
      say("store.damaged", { file, folder }),
      isRepairable ? say("store.repair", { command: repair.map(quote).join(" ") }) : undefined,
    ),
  );
}
