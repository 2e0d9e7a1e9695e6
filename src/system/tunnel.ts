import { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { type TunnelMessage, tunnelMessage } from "../domain/tunnel.ts";
import { SECOND } from "../util/duration.ts";

/** A proxy closes a connection that is silent for a minute or so. */
export const PING_INTERVAL = 15 * SECOND;
const MAX_SILENT_PINGS = 3;

/** The server's sockets and the client's are declared as two classes, so this names only their shape. */
type Socket = Pick<WebSocket, keyof WebSocket>;

function messageIn(frame: Buffer): TunnelMessage | undefined {
  try {
    return tunnelMessage.parse(JSON.parse(frame.toString()));
  } catch {
    return undefined;
  }
}

/** Carries streams and messages over an open WebSocket. The bot and its client each hold one end. */
export class Tunnel {
  readonly closed: Promise<void>;
  private readonly socket: Socket;

  constructor(socket: Socket) {
    this.socket = socket;
    socket.pause();
    socket.on("error", () => socket.terminate());
    let silentPings = 0;
    for (const event of ["message", "ping", "pong"]) socket.on(event, () => (silentPings = 0));
    // An end that is not reading hears nothing and answers no ping, so each end sends its own.
    const pings = setInterval(() => {
      if (!socket.isPaused && silentPings++ >= MAX_SILENT_PINGS) socket.terminate();
      else socket.ping();
    }, PING_INTERVAL);
    this.closed = new Promise((resolve) => socket.once("close", resolve)).then(() => clearInterval(pings));
  }

  /** Starts reading, no faster than the channels' streams take it. Unknown channels and messages are ignored. */
  listen(streams: Readonly<Record<number, Writable>>, onMessage: (message: TunnelMessage) => void = () => {}): void {
    const { socket } = this;
    const all = Object.values(streams);
    const resume = (): void => {
      if (!all.some((stream) => stream.writableNeedDrain)) socket.resume();
    };
    for (const stream of all) stream.on("drain", resume).on("finish", resume).on("close", resume);
    socket.on("message", (frame: Buffer, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      const stream = isBinary ? streams[frame[0] ?? -1] : undefined;
      if (stream?.writable && !stream.write(frame.subarray(1))) socket.pause();
      const message = isBinary ? undefined : messageIn(frame);
      if (message) onMessage(message);
    });
    socket.resume();
  }

  /** The stream is as slow as the other end, and drops what is written after the close. */
  writer(channel: number): Writable {
    return new Writable({
      write: (chunk: Buffer, _, done) => this.socket.send(Buffer.concat([Buffer.of(channel), chunk]), () => done()),
    });
  }

  send(message: TunnelMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** What the other end has not read may be lost, so whoever receives the last message is the one to close. */
  close(): void {
    this.socket.close(1000);
    this.socket.resume();
  }

  /** Closes without waiting for the other end. */
  drop(): void {
    this.socket.terminate();
  }
}
