import { type ClientRequest, type IncomingMessage, request as plainRequest } from "node:http";
import { request as tlsRequest } from "node:https";
import { text } from "node:stream/consumers";
import * as z from "zod/mini";
import { say } from "../locales/phrase.ts";
import { SECOND } from "../util/duration.ts";
import { isLoopback } from "../util/loopback.ts";
import { codeOf, Failure, Refusal, Unreachable } from "./failure.ts";
import { timeZone } from "./time-zone.ts";
import { locale } from "./words.ts";

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export interface RequestOptions {
  readonly query?: Query;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
}

const CONNECT_TIMEOUT = 15 * SECOND;

const refusal = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

function parsed<T>(schema: z.ZodMiniType<T>, body: string): T | undefined {
  try {
    return schema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** Speaks to one bot. It follows no redirect, which could take the token elsewhere. */
export class Connection {
  readonly url: string;
  private readonly token: string | undefined;

  constructor(address: string, token?: string) {
    const spelt = address.includes("://") ? address : `https://${address}`;
    const url = URL.canParse(spelt) ? new URL(spelt) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username) throw new Failure(say("client.badUrl"));
    if (url.protocol === "http:" && !isLoopback(url.hostname))
      throw new Failure(say("client.plainHttp", { host: url.host }));
    if (token !== undefined && !/^[!-~]+$/.test(token)) throw new Failure(say("api.badToken"));
    this.url = url.origin + url.pathname.replace(/\/+$/, "");
    this.token = token;
  }

  get headers(): Record<string, string> {
    return {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(locale && { "accept-language": locale }),
      "time-zone": timeZone(),
    };
  }

  urlOf(path: string, query: Query = {}): string {
    const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
      value === undefined ? [] : [[name, String(value)]],
    );
    return `${this.url}${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ""}`;
  }

  /** The caller writes the body and ends the request. `response` rejects unless the bot says yes. */
  open(
    method: string,
    path: string,
    { query, headers, signal }: RequestOptions = {},
  ): { request: ClientRequest; response: Promise<IncomingMessage> } {
    const send = this.url.startsWith("https:") ? tlsRequest : plainRequest;
    const request = send(this.urlOf(path, query), { method, signal, headers: { ...this.headers, ...headers } });
    request.once("socket", (socket) => {
      socket.setKeepAlive(true, 30 * SECOND);
      if (!socket.connecting) return;
      const timer = setTimeout(() => request.destroy(new Error("ETIMEDOUT")), CONNECT_TIMEOUT).unref();
      socket.once("connect", () => clearTimeout(timer));
    });
    const response = new Promise<IncomingMessage>((resolve, reject) => {
      request.on("error", (error) => reject(signal?.aborted ? error : this.unreachable(error)));
      request.on("response", (answer) => {
        if (answer.statusCode === 200) resolve(answer);
        else this.refusalIn(answer).then(reject, reject);
      });
    });
    return { request, response };
  }

  async json<T>(
    method: string,
    path: string,
    schema: z.ZodMiniType<T>,
    { body, ...options }: RequestOptions & { readonly body?: object } = {},
  ): Promise<T> {
    const headers = { ...options.headers, ...(body && { "content-type": "application/json" }) };
    const { request, response } = this.open(method, path, { ...options, headers });
    request.end(body && JSON.stringify(body));
    const answer = await text(await response).catch((error: unknown) => Promise.reject(this.unreachable(error)));
    const result = parsed(schema, answer);
    if (result === undefined) throw new Failure(say("client.notGpubot", { url: this.url, status: 200 }));
    return result;
  }

  async refusalIn(response: IncomingMessage): Promise<Failure> {
    const { statusCode: status = 0, headers } = response;
    const error = parsed(refusal, await text(response).catch(() => ""))?.error;
    if (error)
      return new Refusal(status, error.code, error.message, Number(headers["retry-after"]) * SECOND || undefined);
    // A proxy answers so while the bot restarts.
    if (status >= 502 && status <= 504) return this.unreachable(`HTTP ${status}`);
    return new Failure(say("client.notGpubot", { url: this.url, status }));
  }

  /** A certificate that is not trusted does not pass with time. */
  unreachable(error: unknown): Failure {
    const values = { url: this.url, detail: codeOf(error) };
    return /CERT|UNABLE_TO_VERIFY/.test(values.detail)
      ? new Failure(say("client.untrusted", values))
      : new Unreachable(say("client.unreachable", values));
  }
}
