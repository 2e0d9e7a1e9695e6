import { createReadStream, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { EmbeddedStatus } from "../incidents/detectors/store.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { Child } from "../system/child.ts";
import { createLogger, type Logger, messageOf } from "../system/log.ts";
import { Loop } from "../system/loop.ts";
import { until } from "../system/time.ts";
import { damageIn, hasData, requireManifest } from "./damage.ts";
import { type DataFolder, VALKEY_SOCKET } from "./data-folder.ts";
import { appendOnlyFileIn, diskSpace, isFull, shouldCompact } from "./disk.ts";
import { StoreUnavailable, Valkey } from "./valkey.ts";

const FLAGS = Object.entries({
  port: "0",
  unixsocket: VALKEY_SOCKET,
  unixsocketperm: "700",
  appendonly: "yes",
  appendfsync: "always",
  "maxmemory-policy": "noeviction",
  // Snapshots are off, since they are never read, and a failed one blocks all writes and the server's exit.
  save: "",
  // Valkey would compact its file without looking for room, and it exits when the disk fills.
  "auto-aof-rewrite-percentage": "0",
}).flatMap(([name, value]) => [`--${name}`, value]);

/** A server that is killed while it writes a copy leaves that behind. */
const UNFINISHED_COPIES = /^temp-(rewriteaof-(bg-)?)?\d+\.(aof|rdb)$/;

/** A Valkey with an append-only file in the data folder, on a Unix socket and no port. */
export class EmbeddedValkey implements AsyncDisposable {
  /** The status at the last periodic check. */
  status: EmbeddedStatus = {};
  private readonly program: string;
  private readonly folder: DataFolder;
  private readonly connection: Valkey;
  private server: Child | undefined;
  private keeper: Loop | undefined;

  private constructor(program: string, folder: DataFolder) {
    this.program = program;
    this.folder = folder;
    this.connection = new Valkey(folder.address, createLogger("silent"));
  }

  /** Resolves once Valkey has loaded its data, and rejects with the cause if it cannot. */
  static async start(program: string, folder: DataFolder): Promise<EmbeddedValkey> {
    await folder.lock();
    await using cleanup = new AsyncDisposableStack();
    const valkey = cleanup.use(new EmbeddedValkey(program, folder));
    await valkey.launch();
    cleanup.move();
    return valkey;
  }

  /** Starts supervising Valkey: restarts it when it dies, compacts its file and measures its disk. */
  keep(log: Logger): void {
    const step = (): Promise<void> => (this.server?.running ? this.maintain() : this.restart());
    this.keeper = new Loop(1000, step, (error) => {
      const failure = messageOf(error);
      if (error instanceof StoreUnavailable || failure === this.status.failure) return;
      log.error({ detail: failure }, "the embedded Valkey is in trouble");
      this.status = { ...this.status, failure };
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.keeper?.stop();
    this.connection.client.disconnect();
    await this.server?.stop();
  }

  private async maintain(): Promise<void> {
    const { connection, folder } = this;
    const file = appendOnlyFileIn(await connection.call((client) => client.info()));
    if (file.isCompacting) return;
    this.status = { disk: diskSpace(folder.path, file) };
    if (shouldCompact(folder.path, file)) await connection.call((client) => client.bgrewriteaof());
  }

  private async restart(): Promise<void> {
    const { folder } = this;
    folder.remove(folder.filesLike(UNFINISHED_COPIES));
    // On a full disk, Valkey would load all its data only to exit at the first write.
    if (isFull(folder.path)) throw new UserError(say("store.diskFull", { folder: folder.path }));
    await this.launch();
  }

  private async launch(): Promise<void> {
    const { program, folder, connection } = this;
    const log = join(folder.path, "valkey.log");
    const [hadData, logged] = [hasData(folder.path), statSync(log, { throwIfNoEntry: false })?.size];
    requireManifest(folder.path);
    try {
      folder.remove(folder.filesLike(UNFINISHED_COPIES));
      this.server = new Child(program, FLAGS, { cwd: folder.path, log, orphanSignal: "TERM" });
    } catch (error) {
      throw folder.unusable(messageOf(error));
    }
    const { server } = this;
    // Valkey opens its socket before it reads its file, so only an answer shows that the file is sound.
    await until("Valkey", async () => !server.running || connection.client.ping(), { timeout: Infinity });
    if (!server.running) throw this.whyNotStarted(await text(createReadStream(log, { start: logged })), log);
    // A snapshot left from when snapshots were on is as large as the data, and nothing else removes it.
    if (hadData) folder.remove(["dump.rdb"]);
  }

  private whyNotStarted(output: string, log: string): UserError {
    const { program, folder } = this;
    const denial = /Can't open.*(Permission denied|Read-only).*/.exec(output)?.[0];
    if (denial) return folder.unusable(denial);
    return (
      damageIn(output, folder.path, program) ??
      new UserError(
        isFull(folder.path) ? say("store.diskFull", { folder: folder.path }) : say("store.didNotStart", { file: log }),
      )
    );
  }
}
