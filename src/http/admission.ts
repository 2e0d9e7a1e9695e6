import { randomBytes } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Caller } from "../../commands/command.ts";
import type { AppServices } from "../app/services.ts";
import type { Actor } from "../domain/actor.ts";
import { duration, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { Throttle } from "../system/throttle.ts";
import { SECOND } from "../util/duration.ts";
import { Authenticator, type Bearer } from "./authenticator.ts";
import { HttpError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Call } from "./route.ts";
import { terminalFor, wordsFor } from "./wording.ts";

function spend(throttle: Throttle, whose: string): void {
  const wait = throttle.wait(whose, Date.now());
  if (wait === 0) return;
  const values = { max: throttle.perMinute, wait: duration(Math.max(SECOND, wait)) };
  throw new HttpError(429, say("refusal.tooFast", values), wait);
}

/** Lets a request in or refuses it, before its body is read. */
export class Admission {
  private readonly services: AppServices;
  private readonly onHandled: Call["onHandled"];
  private readonly authenticator: Authenticator;
  private readonly throttles: Readonly<Record<"people" | "logins" | "strangers", Throttle>>;
  /** Maps each request that is open to its sender. */
  private readonly open = new Map<AbortController, string>();

  constructor(services: AppServices, onHandled: Call["onHandled"]) {
    this.services = services;
    this.onHandled = onHandled;
    this.authenticator = new Authenticator(services);
    this.throttles = {
      people: new Throttle(services.settings.commandsPerMinute),
      logins: new Throttle(LIMITS.logins),
      strangers: new Throttle(LIMITS.strangers),
    };
  }

  visit({ ip, method }: FastifyRequest): void {
    spend(method === "POST" ? this.throttles.logins : this.throttles.strangers, ip);
  }

  async call(
    request: FastifyRequest,
    reply: FastifyReply,
    { isSocket = false, isAudited = false } = {},
  ): Promise<Call> {
    const { services, onHandled } = this;
    // A whole campus may share an address, so only a request without a good token counts against it.
    const bearer = await this.authenticator.bearerOf(request.headers.authorization).catch((error: unknown) => {
      if (isRefusedToken(error) && error.code !== "api.pending") spend(this.throttles.strangers, request.ip);
      throw error;
    });
    const { token, group } = bearer;
    // A page behind a forwarded port opens dozens of sockets at once, so those are limited by their number alone.
    if (!isSocket || isAudited) spend(this.throttles.people, token.user);
    if ([...this.open.values()].filter((user) => user === token.user).length >= LIMITS.open)
      throw new HttpError(429, say("api.tooManyOpen", { max: LIMITS.open }), SECOND);
    const terminal = terminalFor(request.headers, services.settings.language, group);
    const caller = callerOf(bearer, terminal.language);
    const signal = this.watch(request, isSocket ? request.raw.socket : reply.raw, token.user);
    const words = wordsFor(terminal);
    return { request, reply, services, token, caller, actor: caller.member(), terminal, words, signal, onHandled };
  }

  abortAll(): void {
    for (const controller of this.open.keys()) controller.abort();
  }

  /** A stream goes on through an outage of Valkey or of chat. Only a clear "no" ends it. */
  private watch(request: FastifyRequest, line: NodeJS.EventEmitter, user: string): AbortSignal {
    const controller = new AbortController();
    const recheck = (): void =>
      void this.authenticator.bearerOf(request.headers.authorization).catch((error: unknown) => {
        if (!isRefusedToken(error)) return;
        controller.abort(error);
        // A WebSocket's route closes it, after it has said why.
        if (!request.ws) request.raw.socket.destroy();
      });
    const timer = setInterval(recheck, LIMITS.recheck);
    this.open.set(controller, user);
    controller.signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.open.delete(controller);
    });
    line.once("close", () => controller.abort());
    if (request.raw.socket.destroyed) controller.abort();
    return controller.signal;
  }
}

const isRefusedToken = (error: unknown): error is HttpError => error instanceof HttpError && error.status === 401;

function callerOf({ token: { user }, group }: Bearer, language: Actor["language"]): Caller {
  const request = randomBytes(12).toString("hex");
  return {
    user,
    request,
    group: group.name,
    member: () => ({ user, request, language, group, groups: [group], canNotify: true, hasToken: true }),
    staff() {
      throw new UserError(say("refusal.staffOnly"));
    },
  };
}
