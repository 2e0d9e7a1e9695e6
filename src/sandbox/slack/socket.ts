import { randomInt, randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { within } from "../../system/time.ts";
import type { Workspace } from "./workspace.ts";

const acknowledgement = z.object({ envelope_id: z.string(), payload: z.record(z.string(), z.unknown()).default({}) });
type Payload = z.infer<typeof acknowledgement>["payload"];

/** Implements Socket Mode for an unmodified `@slack/socket-mode`. */
export class SocketMode {
  /** How many connections have been made. */
  logins = 0;
  private readonly sockets: WebSocketServer;
  private readonly workspace: Workspace;
  private readonly tickets = new Set<string>();
  /** The connections that get envelopes. */
  private readonly current = new Set<WebSocket>();
  private readonly waiting = new Map<string, (payload: Payload) => void>();

  constructor(server: Server, workspace: Workspace, malformed: string[]) {
    this.workspace = workspace;
    this.sockets = new WebSocketServer({ server });
    this.sockets.on("connection", (socket, { url = "" }) => {
      socket.on("error", () => socket.terminate());
      if (!this.tickets.delete(url)) return socket.terminate();
      this.logins++;
      this.current.add(socket);
      // The client gives up on a server that has stopped pinging.
      const pings = setInterval(() => socket.ping(), 10_000).unref();
      socket.on("close", () => {
        clearInterval(pings);
        this.current.delete(socket);
      });
      socket.on("message", (data: Buffer) => {
        try {
          const { envelope_id, payload } = acknowledgement.parse(JSON.parse(data.toString()));
          this.waiting.get(envelope_id)?.(payload);
        } catch {
          malformed.push(`socket: ${data.toString()}`);
        }
      });
      const connection_info = { app_id: workspace.bot.appId };
      socket.send(JSON.stringify({ type: "hello", num_connections: this.current.size, connection_info }));
    });
  }

  get connected(): boolean {
    return this.current.size > 0;
  }

  /** Returns the path for one connection. */
  ticket(): string {
    const path = `/link/?ticket=${randomUUID()}`;
    this.tickets.add(path);
    return path;
  }

  /** Sends an envelope on any one connection, and resolves with the payload of its acknowledgement. */
  async send(type: "slash_commands" | "interactive" | "events_api", payload: object): Promise<Payload> {
    const socket = this.connected ? [...this.current][randomInt(this.current.size)] : undefined;
    if (!socket) throw new Error("The bot is offline.");
    const envelope_id = randomUUID();
    const acknowledged = new Promise<Payload>((resolve) => this.waiting.set(envelope_id, resolve));
    socket.send(JSON.stringify({ type, envelope_id, payload, accepts_response_payload: type !== "events_api" }));
    const answer = await within(this.workspace.answerTime, acknowledged);
    this.waiting.delete(envelope_id);
    if (!answer) throw new Error("The bot did not respond in time.");
    return answer;
  }

  /** Announces the end of the present connections, as Slack does every few hours, and closes them ten seconds later. */
  disconnect(reason: "warning" | "refresh_requested" | "link_disabled"): void {
    for (const socket of this.current) {
      socket.send(JSON.stringify({ type: "disconnect", reason }));
      setTimeout(() => socket.close(), 10_000).unref();
    }
  }

  close(): void {
    this.current.clear();
    for (const socket of this.sockets.clients) socket.terminate();
  }
}
