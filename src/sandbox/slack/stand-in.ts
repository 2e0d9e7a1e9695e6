import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { messageOf } from "../../system/log.ts";
import type { ChatStandIn, Fault, MessageView } from "../chat.ts";
import type { Layout } from "../discord/guild.ts";
import { listen, LOOPBACK } from "../net.ts";
import { FileNotReady } from "./content.ts";
import { METHODS } from "./methods.ts";
import type { RateLimits } from "./rate-limits.ts";
import { useResponseUrl } from "./responses.ts";
import { type ApiRequest, needScope } from "./route.ts";
import { SocketMode } from "./socket.ts";
import { viewOf } from "./view.ts";
import { Visitor } from "./visitor.ts";
import { type Channel, type Member, type Message, SlackError, Workspace } from "./workspace.ts";

/** These codes blame the request itself, and not the state of the workspace. */
const MALFORMED = /^(invalid_(?!auth)|unknown_method|no_text|msg_|too_|exchanged_trigger_id|used_url)/;

/** These addresses are outside the Web API. */
const PATHS: Readonly<Record<string, string>> = { respond: "response_url", upload: "upload", files: "download" };

interface Reply {
  readonly status: number;
  readonly body: object | string;
  readonly headers?: Record<string, string>;
}

/** A local Slack: its Web API and Socket Mode on one loopback port. It refuses what Slack refuses. */
export class SlackStandIn implements ChatStandIn {
  readonly service = "slack";
  /** A test can replace a token to revoke it. */
  botToken = `xoxb-${randomBytes(16).toString("hex")}`;
  appToken = `xapp-${randomBytes(16).toString("hex")}`;
  readonly workspace: Workspace;
  readonly malformed: string[] = [];
  /** In place of a fault, this can return one of Slack's error codes. */
  faultFor: (request: ApiRequest) => Fault | { readonly error: string } | undefined = () => undefined;
  /** A test can replace this to delay a request. */
  before = async (_request: ApiRequest): Promise<void> => undefined;
  /** Rate limits are off by default, since they would only slow a test down. */
  limits: RateLimits | undefined;
  private readonly server = createServer((request, response) => void this.serve(request, response));
  readonly socket: SocketMode;
  private port = 0;

  constructor(layout: Layout) {
    this.workspace = new Workspace(layout);
    this.socket = new SocketMode(this.server, this.workspace, this.malformed);
  }

  get origin(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  get environment(): Record<string, string> {
    return { SLACK_BOT_TOKEN: this.botToken, SLACK_APP_TOKEN: this.appToken, SLACK_API_URL: this.apiUrl };
  }

  get messages(): Message[] {
    return this.workspace.messages;
  }

  get channels(): Channel[] {
    return this.workspace.channels;
  }

  get members(): Member[] {
    return this.workspace.members;
  }

  get isConnected(): boolean {
    return this.socket.connected;
  }

  get answerTime(): number {
    return this.workspace.answerTime;
  }

  set answerTime(time: number) {
    this.workspace.answerTime = time;
  }

  async start(): Promise<void> {
    this.port = await listen(this.server);
  }

  visit(member: string, channel: string): Visitor {
    return new Visitor(this, member, channel);
  }

  view(message: Message): MessageView {
    return viewOf(message, this.workspace);
  }

  delete(message: Message): void {
    this.workspace.delete(message);
  }

  deleteChannel(id: string): void {
    this.workspace.deleteChannel(id);
  }

  dropSockets(): void {
    this.socket.close();
  }

  stop(): void {
    this.socket.close();
    this.server.close().closeAllConnections();
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { status, body, headers } = await this.replyTo(incoming);
    const isJson = typeof body === "object" && !Buffer.isBuffer(body);
    response.writeHead(status, { ...(isJson && { "Content-Type": "application/json" }), ...headers });
    response.end(isJson ? JSON.stringify(body) : body);
  }

  private async replyTo(incoming: IncomingMessage): Promise<Reply> {
    const [, area = "", id = ""] = new URL(incoming.url ?? "", this.origin).pathname.split("/");
    const method = PATHS[area] ?? id;
    try {
      const request = { method, args: await readArguments(incoming) };
      await this.before(request);
      const fault = this.faultFor(request);
      if (typeof fault === "object") return refusal(area, new SlackError(fault.error));
      const retryAfter = fault === "limit" ? 1 : this.limits?.judge(request);
      if (retryAfter !== undefined)
        return { status: 429, body: { ok: false, error: "ratelimited" }, headers: { "Retry-After": `${retryAfter}` } };
      const token = incoming.headers.authorization?.replace(/^Bearer /, "") ?? request.args["token"];
      const reply = fault === "fail" ? undefined : this.handle(request, id, token);
      return reply && !fault ? reply : { status: 500, body: "Internal Server Error" };
    } catch (error) {
      const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      const refused = error instanceof SlackError ? error : new SlackError("invalid_arguments", detail);
      if (MALFORMED.test(refused.code) && !(refused instanceof FileNotReady) && !incoming.errored)
        this.malformed.push(`${method}: ${refused.message}`);
      return refusal(area, refused);
    }
  }

  private handle(request: ApiRequest, id: string, token: unknown): Reply {
    const { workspace } = this;
    const file = workspace.files.get(id);
    switch (request.method) {
      case "response_url":
        useResponseUrl(id, request.args, workspace);
        return { status: 200, body: "ok" };
      case "upload":
        if (file?.state !== "reserved") throw new SlackError("file_not_found");
        file.data = z.instanceof(Buffer).parse(request.args["body"]);
        return { status: 200, body: `OK - ${file.data.length}` };
      case "download":
        if (!file?.data) throw new SlackError("file_not_found");
        // Slack answers a download that it does not allow with its login page, as a success.
        return token === this.botToken && workspace.scopes.includes("files:read")
          ? { status: 200, body: file.data, headers: { "Content-Type": "application/octet-stream" } }
          : { status: 200, body: "<!DOCTYPE html><title>Sign in</title>", headers: { "Content-Type": "text/html" } };
      default: {
        const scopes = token === this.appToken ? ["connections:write"] : workspace.scopes;
        const body = { ok: true, ...this.call(request, token) };
        return { status: 200, body, headers: { "X-OAuth-Scopes": scopes.join(",") } };
      }
    }
  }

  private call(request: ApiRequest, token: unknown): object {
    if (!token) throw new SlackError("not_authed");
    if (token !== this.botToken && token !== this.appToken) throw new SlackError("invalid_auth");
    const opensSocket = request.method === "apps.connections.open";
    if (opensSocket !== (token === this.appToken)) throw new SlackError("not_allowed_token_type");
    if (opensSocket) return { url: `ws://${LOOPBACK}:${this.port}${this.socket.ticket()}` };
    const method = METHODS[request.method];
    if (!method) throw new SlackError("unknown_method");
    if (method.scope) needScope(this.workspace, method.scope);
    return method.answer({ ...request, workspace: this.workspace, origin: this.origin });
  }
}

/** Only the Web API refuses with HTTP 200. */
function refusal(area: string, { code, extra }: SlackError): Reply {
  if (area === "api") return { status: 200, body: { ok: false, error: code, ...extra } };
  return { status: /_url$|_not_found$/.test(code) ? 404 : 400, body: code };
}

async function readArguments(incoming: IncomingMessage): Promise<ApiRequest["args"]> {
  const bytes = await buffer(incoming);
  const type = incoming.headers["content-type"] ?? "";
  if (type.startsWith("application/json")) return z.record(z.string(), z.unknown()).parse(JSON.parse(bytes.toString()));
  if (!/form-(data|urlencoded)/.test(type)) return bytes.length > 0 ? { body: bytes } : {};
  const args: Record<string, unknown> = {};
  for (const [name, part] of await new Response(bytes, { headers: { "Content-Type": type } }).formData())
    args[name] = typeof part === "string" ? part : Buffer.from(await part.arrayBuffer());
  return args;
}
