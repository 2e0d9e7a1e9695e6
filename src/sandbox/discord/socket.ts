import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { type Guild, snowflake } from "./guild.ts";
import { botMember } from "./permissions.ts";
import { gatewayChannelJson, rolesJson } from "./wire.ts";

const Op = { Dispatch: 0, Heartbeat: 1, Identify: 2, Resume: 6, Hello: 10, HeartbeatAck: 11 };
const frame = z.object({ op: z.number(), d: z.unknown() });
const credentials = z.object({ token: z.string() });

/** Implements enough of Discord's gateway for an unmodified discord.js. */
export class GatewaySocket {
  /** Discord resets the token of a bot that logs in 1,000 times in a day. Resuming is free. */
  logins = 0;
  private readonly sockets: WebSocketServer;
  private readonly identified = new Set<WebSocket>();
  private sequence = 0;

  constructor(server: Server, guild: Guild, token: string, url: () => string) {
    this.sockets = new WebSocketServer({ server });
    this.sockets.on("connection", (socket) => {
      socket.on("error", () => socket.terminate()).on("close", () => this.identified.delete(socket));
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
      socket.on("message", (data: Buffer) => {
        const { op, d } = readFrame(data) ?? {};
        if (op === undefined) return socket.close(4002, "Error while decoding payload.");
        if (op === Op.Heartbeat) return socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
        if (op !== Op.Identify && op !== Op.Resume) return;
        if (credentials.safeParse(d).data?.token !== token) return socket.close(4004, "Authentication failed.");
        this.identified.add(socket);
        if (op === Op.Resume) return this.send(socket, "RESUMED", {});
        this.logins++;
        const { id, bot } = guild;
        this.send(socket, "READY", {
          v: 10,
          user: bot,
          application: { id: bot.id, flags: 0 },
          guilds: [{ id, unavailable: true }],
          session_id: snowflake(),
          resume_gateway_url: url(),
        });
        const channels = guild.channels
          .filter(({ parent }) => !parent)
          .map((channel) => gatewayChannelJson(channel, guild));
        this.send(socket, "GUILD_CREATE", {
          id,
          name: "sandbox",
          unavailable: false,
          roles: rolesJson(guild),
          channels,
          members: [{ user: bot, roles: botMember(guild).roles }],
          emojis: [],
        });
      });
    });
  }

  get connected(): boolean {
    return this.identified.size > 0;
  }

  dispatch(event: string, data: object): void {
    for (const socket of this.identified) this.send(socket, event, data);
  }

  close(): void {
    this.identified.clear();
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private send(socket: WebSocket, event: string, data: object): void {
    socket.send(JSON.stringify({ op: Op.Dispatch, t: event, s: ++this.sequence, d: data }));
  }
}

function readFrame(data: Buffer): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
