import { ensurePrograms, findProgram } from "#bin/programs.js";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { DataFolder } from "../store/data-folder.ts";
import { EmbeddedValkey } from "../store/embedded.ts";
import { checkFormat } from "../store/store.ts";
import { StoreUnavailable, TRANSFER_TIMEOUT, Valkey } from "../store/valkey.ts";
import { createLogger } from "../system/log.ts";

export async function embed(folder: DataFolder): Promise<EmbeddedValkey> {
  ensurePrograms(["valkey"]);
  const program = findProgram("valkey");
  if (!program) throw new UserError(say("store.noProgram"));
  return EmbeddedValkey.start(program, folder);
}

/** Gives a command access to Valkey whether or not the bot runs. If needed, the embedded one is started meanwhile. */
export async function withValkey<T>(
  url: string | undefined,
  dataDir: string,
  work: (valkey: Valkey) => Promise<T>,
): Promise<T> {
  await using cleanup = new AsyncDisposableStack();
  const embeddedAddress = async (): Promise<string> => {
    const folder = cleanup.use(new DataFolder(dataDir));
    if (!(await folder.isServed())) cleanup.use(await embed(folder));
    return folder.address;
  };
  const valkey = new Valkey(url ?? (await embeddedAddress()), createLogger("silent"), TRANSFER_TIMEOUT);
  cleanup.defer(() => valkey.client.disconnect());
  try {
    await valkey.settled();
    await checkFormat(valkey);
    return await work(valkey);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    const detail = error.message;
    throw new UserError(
      url
        ? say("check.noValkey", { host: new URL(url).host, detail })
        : say("check.noEmbedded", { folder: dataDir, detail }),
    );
  }
}
