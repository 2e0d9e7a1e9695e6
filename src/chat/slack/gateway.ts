import { z } from "zod";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { pause, until } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import type { ChatGateway, Listening } from "../service.ts";
import { codeOf, isBadToken, retryAfterOf, type SlackApi } from "./api.ts";
import { Interactions } from "./interactions.ts";
import { Socket } from "./socket.ts";

const identity = z.object({ user: z.string().optional(), user_id: z.string(), team_id: z.string() });

/** A connection that ends sooner counts as a failure, so that a flapping one is not reopened in a tight loop. */
const STEADY = 10 * SECOND;
/** Slack closes a connection ten seconds after its warning. */
const OVERLAP = 15 * SECOND;

/** An acknowledgement that carries errors or suggestions waits `ackDeadline` for them, of Slack's three seconds. */
export const listenToSlack = (api: SlackApi, listening: Listening, ackDeadline = 2 * SECOND): ChatGateway =>
  new Gateway(api, listening, ackDeadline);

/** Keeps a connection to Slack open. It waits for Slack rather than exit, unless a token is refused. */
class Gateway implements ChatGateway {
  private readonly api: SlackApi;
  private readonly listening: Listening;
  private readonly stopped = new AbortController();
  private readonly sockets = new Set<Socket>();
  private readonly inHand = new Set<Promise<void>>();
  private failures = 0;

  constructor(api: SlackApi, listening: Listening, ackDeadline: number) {
    this.api = api;
    this.listening = listening;
    if (api.access.appToken) void this.run(ackDeadline);
    else listening.onFatal(new UserError(say("slackGateway.noAppToken")));
  }

  get isConnected(): boolean {
    return [...this.sockets].some(({ isOpen }) => isOpen);
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    // Commands that arrive during shutdown are answered too, since no other process would.
    await until("the commands in hand", () => this.inHand.size === 0, { timeout: 20 * SECOND }).catch(() => undefined);
    await Promise.all([...this.sockets].map((socket) => this.close(socket)));
  }

  private async run(ackDeadline: number): Promise<void> {
    const { log, settings } = this.listening.services;
    const bot = await this.persist("slackGateway.badBotToken", () => this.api.call("auth.test", {}, identity));
    if (!bot) return;
    if (bot.team_id !== settings.server)
      log.warn({ team: bot.team_id }, "the token is of another workspace than slack.team, so every command is refused");
    const interactions = new Interactions(this.api, this.listening, bot.user_id, ackDeadline);
    for (let count = 0; ; count++) {
      const socket = await this.persist("slackGateway.badAppToken", () => this.connect(interactions));
      if (!socket) return;
      log.info({ user: bot.user }, count === 0 ? "ready" : "connected to Slack again");
      const since = performance.now();
      await socket.ended;
      setTimeout(() => void this.close(socket), OVERLAP).unref();
      if (performance.now() - since > STEADY) this.failures = 0;
      else await this.backOff();
    }
  }

  private async connect(interactions: Interactions): Promise<Socket> {
    const { log } = this.listening.services;
    const socket = new Socket(this.api.access, log, (envelope) => {
      const work = interactions
        .answer(envelope)
        .catch((err: unknown) => log.warn({ err }, "cannot answer an interaction"));
      this.inHand.add(work);
      void work.then(() => this.inHand.delete(work));
    });
    this.sockets.add(socket);
    try {
      await socket.open();
      return socket;
    } catch (error) {
      await this.close(socket);
      throw error;
    }
  }

  private async close(socket: Socket): Promise<void> {
    if (this.sockets.delete(socket)) await socket.disconnect();
  }

  private async persist<T>(
    ifRefused: "slackGateway.badBotToken" | "slackGateway.badAppToken",
    attempt: () => Promise<T>,
  ): Promise<T | undefined> {
    const { services, onFatal } = this.listening;
    while (!this.stopped.signal.aborted) {
      try {
        return await attempt();
      } catch (error) {
        if (this.stopped.signal.aborted) break;
        const code = codeOf(error) ?? "";
        if (isBadToken(error) || code === "not_allowed_token_type" || code === "missing_scope") {
          onFatal(new UserError(say(ifRefused, { code })));
          break;
        }
        services.log.warn({ err: error }, "cannot connect to Slack; trying again");
        await this.backOff(retryAfterOf(error));
      }
    }
    return undefined;
  }

  private backOff(atLeast = 0): Promise<void> {
    return pause(Math.max(atLeast, Math.min(100 * 2 ** this.failures++, 30 * SECOND)), this.stopped.signal);
  }
}
