import { ensurePrograms, findProgram } from "#bin/programs.js";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { type EmbeddedValkey, runningValkey, startEmbeddedValkey } from "../store/embedded.ts";
import { checkFormat } from "../store/store.ts";
import { StoreUnavailable, TRANSFER_TIMEOUT, Valkey } from "../store/valkey.ts";
import { createLogger, type Logger } from "../support/log.ts";

export async function embed(dataDir: string, log: Logger): Promise<EmbeddedValkey> {
  ensurePrograms(["valkey"]);
  const program = findProgram("valkey");
  if (!program) throw new Refusal(say("store.noProgram"));
  return startEmbeddedValkey(program, dataDir, log);
}

/** For a command that works beside the bot or without it. An embedded Valkey that is not running is started meanwhile. */
export async function withValkey<T>(
  url: string | undefined,
  dataDir: string,
  work: (valkey: Valkey) => Promise<T>,
): Promise<T> {
  const log = createLogger("silent");
  await using cleanup = new AsyncDisposableStack();
  const address =
    url ?? (await runningValkey(dataDir)) ?? cleanup.adopt(await embed(dataDir, log), (one) => one.stop()).address;
  const valkey = cleanup.adopt(new Valkey(address, log, TRANSFER_TIMEOUT), ({ client }) => client.disconnect());
  try {
    await valkey.settled();
    await checkFormat(valkey);
    return await work(valkey);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new Refusal(say("check.noValkey", { host: url ? new URL(url).host : dataDir, detail: error.message }));
  }
}
