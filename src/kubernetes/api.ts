import { type IncomingMessage, request as plainRequest } from "node:http";
import { Agent, request as secureRequest } from "node:https";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { type Kind, KINDS } from "../snapshot/objects/kinds.ts";
import { messageOf } from "../system/log.ts";
import type { Credentials } from "./credentials.ts";

export class ApiError extends Error {
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is ApiError =>
  error instanceof ApiError && statuses.includes(error.status);

export interface Call {
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** For PATCH, the body is a JSON merge patch unless `contentType` says otherwise. */
  readonly body?: unknown;
  readonly contentType?: string;
  readonly accept?: string;
  /** The timeout covers the whole response, since a dead server leaves sockets open and silent. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

export function pathOf(kind: Kind, namespace?: string, name?: string, apiVersion = KINDS[kind].apiVersion): string {
  const { plural, namespaced } = KINDS[kind];
  return resourcePath({ apiVersion, plural }, namespaced ? namespace : undefined, name);
}

/** Returns the API path of any resource, including kinds that no snapshot holds. */
export function resourcePath(
  { apiVersion, plural }: { apiVersion: string; plural: string },
  namespace?: string,
  name?: string,
): string {
  const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
  const scope = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${root}${scope}/${plural}${name ? `/${encodeURIComponent(name)}` : ""}`;
}

const failure = z.object({ message: z.string() });

/**
 * Sends raw JSON over kept-alive sockets, since the library's typed calls drop and rename fields and take no deadline.
 */
export class Api {
  readonly credentials: Credentials;
  private readonly agent = new Agent({ keepAlive: true });

  constructor(credentials: Credentials) {
    this.credentials = credentials;
  }

  /** Throws an `ApiError` unless the status is a success. The caller must consume the response. */
  async open(path: string, call: Call = {}): Promise<IncomingMessage> {
    const response = await this.send(path, call).catch((error: unknown) => {
      throw unanswered(error);
    });
    const status = response.statusCode ?? 0;
    if (status < 300) return response;
    const body = await text(response).catch(() => "");
    throw new ApiError(status, failure.safeParse(tryJson(body)).data?.message ?? (body.trim() || `HTTP ${status}`));
  }

  async text(path: string, call?: Call): Promise<string> {
    return text(await this.open(path, call)).catch((error: unknown) => {
      throw unanswered(error);
    });
  }

  async json<T>(schema: z.ZodType<T>, path: string, call?: Call): Promise<T> {
    return schema.parse(JSON.parse(await this.text(path, call)));
  }

  /** Drops every socket, open watches included. */
  disconnect(): void {
    this.agent.destroy();
  }

  private async send(path: string, call: Call): Promise<IncomingMessage> {
    const { method = "GET", query = {}, body, accept, timeout = 10_000, signal } = call;
    const url = new URL(this.credentials.server + path);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));
    const secure = url.protocol === "https:";
    const options = await this.credentials.requestOptions();
    const payload = body === undefined ? undefined : JSON.stringify(body);
    const deadline = AbortSignal.timeout(timeout);
    return new Promise((resolve, reject) => {
      const request = (secure ? secureRequest : plainRequest)(url, {
        ...options,
        method,
        agent: secure && !this.credentials.usesProxy ? this.agent : options.agent,
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      });
      if (accept) request.setHeader("Accept", accept);
      if (payload !== undefined) {
        const usual = method === "PATCH" ? "application/merge-patch+json" : "application/json";
        request.setHeader("Content-Type", call.contentType ?? usual);
        request.setHeader("Content-Length", Buffer.byteLength(payload));
      }
      request.on("response", resolve).on("error", (error) => {
        reject(deadline.aborted ? new Error(`no answer within ${timeout / 1000} s`) : error);
      });
      request.end(payload);
    });
  }
}

const unanswered = (error: unknown): ApiError => new ApiError(0, messageOf(error), { cause: error });

function tryJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** Use this in a `catch` to turn any failed or unanswered request into undefined. */
export function unlessApiError(error: unknown): undefined {
  if (!(error instanceof ApiError)) throw error;
}

export function unless404(error: unknown): undefined {
  if (!hasStatus(error, 404)) throw error;
}
