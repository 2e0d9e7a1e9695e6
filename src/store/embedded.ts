import { createHash } from "node:crypto";
import { mkdirSync, statSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { Child } from "../support/child.ts";
import { type Logger, messageOf } from "../support/log.ts";
import { Loop } from "../support/loop.ts";
import { until } from "../support/time.ts";

export interface EmbeddedValkey {
  readonly address: string;
  stop(): Promise<void>;
}

/** A Valkey with an append-only file in `dataDir`, on a Unix socket and no port. It is restarted if it dies. */
export async function startEmbeddedValkey(program: string, dataDir: string, log: Logger): Promise<EmbeddedValkey> {
  const address = prepareFolders(dataDir);
  // Two servers on one append-only file would ruin it.
  await until("the data folder", async () => !(await answers(address)), { timeout: 3000 }).catch(() => {
    throw new Refusal(say("store.inUse", { folder: dataDir }));
  });
  const logFile = join(dataDir, "valkey.log");
  const flags = ["--port", "0", "--unixsocket", address, "--unixsocketperm", "700", "--dir", dataDir];
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction"];
  const start = (): Child =>
    new Child(program, [...flags, ...durable], { cwd: dataDir, log: logFile, orphanSignal: "TERM" });

  let server = start();
  await until("Valkey", async () => !server.running || (await answers(address)));
  if (!server.running) throw new Refusal(say("store.didNotStart", { file: logFile }));
  const revive = async (): Promise<void> => {
    if (!server.running) server = start();
  };
  const keeper = new Loop(1000, revive, (err) => log.error({ err }, "cannot restart Valkey"));
  return { address, stop: () => keeper.stop().then(() => server.stop()) };
}

/** The address of the one that a running bot has started, if there is one. */
export async function runningValkey(dataDir: string): Promise<string | undefined> {
  const address = prepareFolders(dataDir);
  return (await answers(address)) ? address : undefined;
}

/** Returns the socket's path, which the kernel limits to about 100 bytes. */
function prepareFolders(dataDir: string): string {
  const digest = createHash("sha256").update(dataDir).digest("hex").slice(0, 12);
  const socketDir = Buffer.byteLength(dataDir) < 85 ? dataDir : join(tmpdir(), `gpubot-${digest}`);
  try {
    for (const folder of [dataDir, socketDir]) mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (socketDir !== dataDir && statSync(socketDir).uid !== process.getuid?.()) throw new Error(`${socketDir}: EPERM`);
  } catch (error) {
    throw new Refusal(say("store.noFolder", { folder: dataDir, detail: messageOf(error) }));
  }
  return join(socketDir, "valkey.sock");
}

function answers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    }).on("error", () => resolve(false));
  });
}
