import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { LogReader } from "../diagnosis/logs-wanted.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { LOST_LOG } from "../util/log-text.ts";
import { decodeText } from "../util/text-file.ts";

const MAX_MEGABYTES = 200;

/** Reads `NAMESPACE/POD/CONTAINER.log`, and `CONTAINER.previous.log` for the try before a restart. */
export function logFolder(folder: string): LogReader {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) throw new UserError(say("dump.noLogs", { folder }));
  return async ({ metadata }, container, previous) => {
    // The names come from a dump, and must not lead out of the folder.
    const parts = [metadata.namespace, metadata.name, `${container}${previous ? ".previous" : ""}.log`];
    const file = join(folder, ...parts.map((part) => basename(part).replace(/^\.+$/, "_")));
    if (!existsSync(file)) return undefined;
    if (statSync(file).size > MAX_MEGABYTES * 2 ** 20)
      throw new UserError(say("dump.logTooLarge", { file, max: MAX_MEGABYTES }));
    const text = decodeText(await readFile(file));
    return LOST_LOG.test(text) ? undefined : text;
  };
}
