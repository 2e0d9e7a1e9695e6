import { createReadStream, existsSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { loadEnvironment } from "../config/environment.ts";
import { loadSettings } from "../config/settings.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { backupLines, restore as restoreLines } from "../store/backup.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { messageOf } from "../system/log.ts";
import { print } from "./process.ts";
import { withValkey } from "./valkey.ts";

/**
 * `-` means standard output. A file gets its name only once it is complete, and is private, since it holds `env`
 * values.
 */
export async function backup(file: string, config: string): Promise<void> {
  const { dataDir } = loadSettings(config);
  const { REDIS_URL } = loadEnvironment();
  if (!REDIS_URL && !existsSync(dataDir)) throw new UserError(say("backup.noData", { folder: dataDir }));
  await withValkey(REDIS_URL, dataDir, async (valkey) => {
    const text = Readable.from(backupLines(valkey)).map((line) => `${line}\n`);
    if (file === "-") return pipeline(text, process.stdout, { end: false });
    const partial = `${file}.partial`;
    try {
      if (existsSync(file)) throw new Error("EEXIST");
      await writeFile(partial, text, { mode: 0o600, flush: true });
      renameSync(partial, file);
    } catch (error) {
      rmSync(partial, { force: true });
      throw error instanceof StoreUnavailable
        ? error
        : new UserError(say("backup.unwritable", { file, detail: messageOf(error) }));
    }
    print(say("backup.written", { file }));
  });
}

export async function restore(file: string, config: string): Promise<void> {
  const { dataDir } = loadSettings(config);
  if (!existsSync(file)) throw new UserError(say("backup.missing", { file }));
  const lines = (): AsyncIterable<string> => createInterface({ input: createReadStream(file), crlfDelay: Infinity });
  const keys = await withValkey(loadEnvironment().REDIS_URL, dataDir, (valkey) => restoreLines(valkey, lines));
  print(say("backup.restored", { keys }));
}
