import type { WebSocket } from "@fastify/websocket";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Caller } from "../../commands/command.ts";
import type { Handled } from "../../commands/execute.ts";
import type { AppServices } from "../app/services.ts";
import type { Actor } from "../domain/actor.ts";
import type { Token } from "../domain/token.ts";
import type { Words } from "../views/json/json.ts";
import type { Terminal } from "../views/terminal.ts";

/** A request that needs no token. */
export interface Visit {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  readonly services: AppServices;
}

/** A request whose token has been checked. */
export interface Call extends Visit {
  readonly token: Token;
  readonly caller: Caller;
  readonly actor: Actor;
  readonly terminal: Terminal;
  readonly words: Words;
  /** This aborts when the client goes, the bot stops, or the token stops working. */
  readonly signal: AbortSignal;
  readonly onHandled: (handled: Handled) => void;
}

interface Description<Input> {
  readonly method: "GET" | "POST" | "PUT" | "DELETE";
  /** A step such as `:run` is a part of the input. */
  readonly path: string;
  readonly summary: string;
  /** The path's steps, with the JSON body of a POST or else the query. */
  readonly input: z.ZodType<Input> & Pick<z.ZodObject, "shape">;
  /** The schema of a JSON answer, or the media type of a stream. */
  readonly answer?: z.ZodType | string;
  /** The body is `request.raw`, unread and of any size, and the route has to limit it. */
  readonly takesBytes?: boolean;
  /** The largest JSON body, if it is not the usual one. */
  readonly maxBytes?: number;
}

interface Definition<Input, Result> extends Description<Input> {
  /** Returns what the audit says was done. Without this, the route is not audited. */
  readonly audit?: (input: Input) => string;
  /** A thrown `UserError` becomes the answer, as long as nothing has been sent. */
  readonly handle: (input: Input, call: Call) => Promise<Result>;
}

/** Takes over the socket once the connection is upgraded. */
export type Session = (socket: WebSocket) => void;

export type Bound<Result> = (given: unknown) => { action?: string; handle: (call: Call) => Promise<Result> };

export type Route = Description<unknown> &
  (
    | { readonly kind: "public"; readonly handle: (given: unknown, visit: Visit) => Promise<unknown> }
    | { readonly kind: "plain"; readonly bind: Bound<unknown> }
    | { readonly kind: "socket"; readonly bind: Bound<Session> }
  );

const bound =
  <Input, Result>({ input: schema, audit, handle }: Omit<Definition<Input, Result>, "method">): Bound<Result> =>
  (given) => {
    const input = schema.parse(given);
    return { action: audit?.(input), handle: (call) => handle(input, call) };
  };

/** `handle` returns JSON, or a stream. */
export const defineRoute = <Input>(definition: Definition<Input, unknown>): Route => ({
  ...definition,
  kind: "plain",
  bind: bound(definition),
});

/** Defines a WebSocket. `handle` runs before the upgrade, so its refusals are ordinary answers. */
export const defineSocket = <Input>(definition: Omit<Definition<Input, Session>, "method">): Route => ({
  ...definition,
  kind: "socket",
  method: "GET",
  bind: bound(definition),
});

export const definePublicRoute = <Input>(
  definition: Description<Input> & { readonly handle: (input: Input, visit: Visit) => Promise<unknown> },
): Route => ({
  ...definition,
  kind: "public",
  handle: (given, visit) => definition.handle(definition.input.parse(given), visit),
});
