import { WebSocket } from "ws";
import { pause } from "../../system/time.ts";
import { Tunnel } from "../../system/tunnel.ts";
import { SECOND } from "../../util/duration.ts";
import type { Connection, RequestOptions } from "../connection.ts";
import { Refusal } from "../failure.ts";

type Query = RequestOptions["query"];

/** The bot may hear of a pod's start a little after the run's record says so. */
const TRIES_AFTER_START = 5;

/** Opens one of the bot's WebSockets, or rejects with a `Failure`. */
export function dial(connection: Connection, path: string, query?: Query): Promise<Tunnel> {
  const socket = new WebSocket(connection.urlOf(path, query), {
    headers: connection.headers,
    handshakeTimeout: 30 * SECOND,
    perMessageDeflate: false,
  });
  return new Promise((resolve, reject) => {
    socket.on("error", (error) => reject(connection.unreachable(error)));
    socket.once("open", () => resolve(new Tunnel(socket)));
    socket.once("unexpected-response", (_, response) => {
      void connection
        .refusalIn(response)
        .then(reject)
        .finally(() => socket.terminate());
    });
  });
}

const isNotRunning = (error: unknown): boolean => error instanceof Refusal && error.code === "exec.notRunning";

/** If the run has yet to start, this says why and waits for it. */
export async function dialRun(connection: Connection, run: string, path: string, query: () => Query): Promise<Tunnel> {
  for (let tries = 0; ; tries++) {
    try {
      return await dial(connection, path, query());
    } catch (error) {
      if (!isNotRunning(error) || tries === TRIES_AFTER_START) throw error;
      if (tries > 0) await pause(SECOND);
      else await (await import("../follow/follow.ts")).untilRunning(connection, run);
    }
  }
}
