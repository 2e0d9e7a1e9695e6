import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import { say, type Text } from "../../locales/phrase.ts";
import { pause } from "../../system/time.ts";
import type { Tunnel } from "../../system/tunnel.ts";
import { SECOND } from "../../util/duration.ts";
import { connect } from "../account.ts";
import type { Connection } from "../connection.ts";
import { Failure, mayPass, Refusal } from "../failure.ts";
import type { Action } from "../subcommand.ts";
import { loadWords } from "../words.ts";
import { dial, dialRun } from "./dial.ts";
import { relay } from "./relay.ts";

const HOST = "127.0.0.1";

/** The bot's permission to connect, which lasts until `closed`. */
interface Forward {
  readonly id: string;
  readonly run: string;
  readonly closed: Promise<void>;
}

function portsIn(text: string): { local: number; remote: number } {
  const [, first, last] = /^(?:(\d+):)?(\d+)$/.exec(text) ?? [];
  const [local, remote] = [Number(first ?? last), Number(last)];
  if (!(remote >= 1 && Math.max(local, remote) <= 65_535)) throw new Failure(say("forward.badPort", { value: text }));
  return { local, remote };
}

/** Returns the port, which the system chooses if `local` is 0. */
async function listen(server: Server, run: string, { local, remote }: ReturnType<typeof portsIn>): Promise<number> {
  await once(server.listen(local, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    const values = { port: String(local), other: `gpu forward ${run} 0:${remote}` };
    throw new Failure(
      error.code === "EADDRINUSE"
        ? say("forward.taken", values)
        : say("forward.cannotListen", { ...values, detail: error.code ?? error.message }),
    );
  });
  const address = server.address();
  return address instanceof Object ? address.port : local;
}

/** Returns undefined if the tunnel closes first. */
function forwardOn(tunnel: Tunnel): Promise<Forward | undefined> {
  const { closed } = tunnel;
  return new Promise((resolve) => {
    tunnel.listen({}, (message) => {
      if (message.type === "opened" && message.forward) resolve({ id: message.forward, run: message.run, closed });
    });
    void closed.then(() => resolve(undefined));
  });
}

/** Tries until the bot is back. A refusal, such as that of a run that has ended, is final. */
async function reopen(open: () => Promise<Tunnel>, onFailure: () => void): Promise<Forward> {
  for (;;) {
    let wait = SECOND;
    try {
      const opened = await forwardOn(await open());
      if (opened) return opened;
    } catch (error) {
      if (!mayPass(error)) throw error;
      if (error instanceof Refusal) wait = error.retryAfter ?? wait;
    }
    onFailure();
    await pause(wait);
  }
}

/** A connection waits while the bot is away, or while too many others are open. */
async function carry(connection: Connection, socket: Socket, current: () => Promise<Forward>): Promise<void> {
  while (!socket.destroyed) {
    const { id } = await current();
    const tunnel = await dial(connection, `/v1/forwards/${id}`).catch((error: unknown) => {
      if (!mayPass(error) && !(error instanceof Refusal && error.code === "forward.closed")) throw error;
    });
    if (tunnel) return relay(socket, tunnel);
    await pause(SECOND);
  }
}

export const forward: Action = async ({ positionals: [named = "", typed = ""] }) => {
  const ports = portsIn(typed);
  const connection = connect();
  const words = await loadWords();
  let last = "";
  /** A page opens many connections, and they fail alike. */
  const note = (...lines: readonly Text[]): void => {
    const text = lines.map((line) => `${words(line)}\n`).join("");
    if (text !== last) process.stderr.write((last = text));
  };

  const pathOf = (run: string): string => `/v1/runs/${encodeURIComponent(run)}/forward`;
  const query = { port: ports.remote };
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true, noDelay: true });
  const url = `http://${HOST}:${await listen(server, named, ports)}/`;
  let current = dialRun(connection, named, pathOf(named), () => query).then(
    async (tunnel) => (await forwardOn(tunnel)) ?? Promise.reject(connection.unreachable("ECONNRESET")),
  );
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    carry(connection, socket, () => current).catch((error: unknown) => {
      socket.destroy();
      if (!(error instanceof Failure)) throw error;
      if (server.listening) note(...error.reasons);
    });
  });
  try {
    // A name could come to mean another run, so the forward keeps to the one that it has found.
    const { run } = await current;
    note(say("forward.ready", { name: run, port: String(ports.remote) }));
    process.stdout.write(`${url}\n`);
    for (;;) {
      await (
        await current
      ).closed;
      let hasWaited = false;
      const onFailure = (): void => {
        hasWaited = true;
        note(say("forward.dropped"));
      };
      await (current = reopen(() => dial(connection, pathOf(run), query), onFailure));
      if (hasWaited) note(say("forward.back"));
    }
  } finally {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
};
