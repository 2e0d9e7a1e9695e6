import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { messageOf } from "../../system/log.ts";
import type { ChatStandIn, Fault, MessageView, Upload } from "../chat.ts";
import { listen, LOOPBACK } from "../net.ts";
import { type Channel, DiscordError, Guild, type Layout, type Member, type Message } from "./guild.ts";
import { openApiChecker } from "./openapi.ts";
import type { RateLimits } from "./rate-limits.ts";
import type { RestRequest } from "./route.ts";
import { route } from "./routes.ts";
import { GatewaySocket } from "./socket.ts";
import { viewOf } from "./view.ts";
import { Visitor } from "./visitor.ts";

/** These error codes have the status 400, but come from the server's setup and not from a malformed request. */
const WELL_FORMED = new Set([40058, 160002, 160004, 200000]);

/** A local Discord: its REST API and gateway on one loopback port. It refuses what Discord refuses. */
export class DiscordStandIn implements ChatStandIn {
  readonly service = "discord";
  readonly token = randomBytes(24).toString("base64url");
  readonly guild: Guild;
  /** The requests that were malformed, by Discord's limits or by its OpenAPI description. */
  readonly malformed: string[] = [];
  faultFor: (request: RestRequest) => Fault | undefined = () => undefined;
  /** Rate limits are off by default, since they would only slow a test down. */
  limits: RateLimits | undefined;
  /** A test can replace this to delay an attachment's download. */
  beforeDownload = async (): Promise<void> => undefined;
  /**
   * A test can replace this to delay an upload, as a slow link does. The request is dropped if the bot gives up
   * meanwhile.
   */
  beforeUpload = async (): Promise<void> => undefined;
  private readonly server = createServer((request, response) => void this.serve(request, response));
  readonly socket: GatewaySocket;
  private readonly checkSchema = process.env["DISCORD_OPENAPI"]
    ? openApiChecker(process.env["DISCORD_OPENAPI"])
    : undefined;
  private port = 0;

  constructor(layout: Layout) {
    this.guild = new Guild(layout);
    this.socket = new GatewaySocket(this.server, this.guild, this.token, () => this.gatewayUrl);
  }

  get apiUrl(): string {
    return `http://${LOOPBACK}:${this.port}/api`;
  }

  get environment(): Record<string, string> {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: this.apiUrl };
  }

  get messages(): Message[] {
    return this.guild.messages;
  }

  get channels(): Channel[] {
    return this.guild.channels;
  }

  get members(): Member[] {
    return this.guild.members;
  }

  get isConnected(): boolean {
    return this.socket.connected;
  }

  get answerTime(): number {
    return this.guild.answerTime;
  }

  set answerTime(time: number) {
    this.guild.answerTime = time;
  }

  private get gatewayUrl(): string {
    return `ws://${LOOPBACK}:${this.port}`;
  }

  async start(): Promise<void> {
    this.port = await listen(this.server);
  }

  visit(member: string, channel: string): Visitor {
    return new Visitor(
      { guild: this.guild, socket: this.socket, origin: new URL(this.apiUrl).origin },
      member,
      channel,
    );
  }

  view(message: Message): MessageView {
    return viewOf(message, this.guild);
  }

  delete(message: Message): void {
    this.guild.delete(message);
  }

  deleteChannel(id: string): void {
    this.guild.deleteChannel(id);
  }

  dropSockets(): void {
    this.socket.close();
  }

  stop(): void {
    this.socket.close();
    this.server.close().closeAllConnections();
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = (status: number, body: unknown): void => {
      if (body === undefined) response.writeHead(204).end();
      else response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    };
    // As on Discord's CDN, knowing the address is enough.
    const attachment = this.guild.attachments.get(/^\/attachments\/(\d+)\//.exec(incoming.url ?? "")?.[1] ?? "");
    if (attachment) return this.beforeDownload().then(() => void response.end(attachment.data));
    try {
      const request = await readRequest(incoming);
      if (request.files.length > 0) await this.beforeUpload();
      if (request.files.length > 0 && response.destroyed) return;
      const fault = this.faultFor(request);
      const { headers = {}, retryAfter = fault === "limit" ? 1 : undefined } = this.limits?.judge(request) ?? {};
      response.setHeaders(new Headers(headers));
      if (retryAfter === undefined) return answer(200, this.handle(request, incoming.headers.authorization, fault));
      response.setHeader("Retry-After", Math.ceil(retryAfter));
      answer(429, {
        message: "You are being rate limited.",
        retry_after: retryAfter,
        global: "X-RateLimit-Global" in headers,
      });
    } catch (error) {
      const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      const { status, code, message } =
        error instanceof DiscordError ? error : new DiscordError(400, 50035, `Invalid Form Body: ${detail}`);
      if (status === 400 && !WELL_FORMED.has(code) && !incoming.errored)
        this.malformed.push(`${incoming.method} ${incoming.url}: ${message}`);
      answer(status, { code, message });
    }
  }

  private handle(request: RestRequest, authorization: string | undefined, fault: Fault | undefined): unknown {
    // These routes carry the interaction's own token in their path.
    const open = /^\/(interactions|webhooks)\//.test(request.path);
    if (!open && authorization !== `Bot ${this.token}`) throw new DiscordError(401, 0, "401: Unauthorized");
    const complaint = this.checkSchema?.(request);
    if (complaint) throw new Error(complaint);
    const result = fault === "fail" ? undefined : route({ ...request, guild: this.guild, gatewayUrl: this.gatewayUrl });
    if (fault) throw new DiscordError(500, 0, "500: Internal Server Error");
    return result;
  }
}

async function readRequest(incoming: IncomingMessage): Promise<RestRequest> {
  const url = new URL(incoming.url ?? "", "http://discord.invalid");
  const request = {
    method: incoming.method ?? "",
    path: decodeURIComponent(url.pathname).replace(/^\/api\/v10/, ""),
    query: url.searchParams,
  };
  const bytes = await buffer(incoming);
  const type = incoming.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/"))
    return { ...request, body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, files: [] };

  const form = await new Response(bytes, { headers: { "Content-Type": type } }).formData();
  const files: Upload[] = [];
  for (const part of form.values())
    if (typeof part !== "string") files.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  return { ...request, body: JSON.parse(z.string().parse(form.get("payload_json"))), files };
}
