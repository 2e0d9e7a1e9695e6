import type { z } from "zod";
import type { Window, Windows } from "../../store/windows.ts";
import { pause } from "../../system/time.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import { impatient } from "../impatient.ts";
import { type CardChange, MessageRefused, Postponed } from "../platform.ts";
import { codeOf, isBadToken, retryAfterOf, type SlackApi } from "./api.ts";

/** A workspace's calls a minute. Other methods are allowed 100, of which half are left to replies to commands. */
const PER_MINUTE: Readonly<Record<string, number>> = { "chat.postMessage": 300 };
const USUAL = 50;
/** Slack allows a channel one post a second, and short bursts whose size it does not publish. */
const POSTS_IN_CHANNEL = { limit: 2, length: 2 * SECOND };
/** A request reaches Slack a little after it is counted, so each window is this much longer. */
const MARGIN = 1.04;
/** A live card may go only while less than this part of a limit is used. The rest is kept for results and alerts. */
const SHARE: Readonly<Record<CardChange, number>> = { post: 0.7, stage: 0.8, progress: 0.6 };
/** The limits shrink in time with a `timing.cardPace` below this one. */
const USUAL_PACE = 2 * SECOND;

/** Slack refuses nothing with these codes: it has failed, perhaps after doing what was asked. */
const FAILURES = /^(internal_error|fatal_error|service_unavailable|request_timeout|ratelimited|team_added_to_org)$/;

export type SlackCalls = Pick<SlackApi, "call">;

/**
 * Keeps all workers together within Slack's limits, each method by itself. A call whose turn is far off is `Postponed`,
 * so that it holds up no worker.
 */
export class LimitedApi {
  private readonly api: SlackCalls;
  private readonly windows: Windows;
  private readonly scale: number;
  private readonly onBadToken: (code: string) => void;
  private readonly ask = impatient();
  /** A 429 is also remembered here, for when Valkey is down. */
  private readonly pausedUntil = new Map<string, number>();

  constructor(api: SlackCalls, windows: Windows, cardPace: number, onBadToken: (code: string) => void) {
    this.api = api;
    this.windows = windows;
    this.scale = MARGIN * Math.min(1, cardPace / USUAL_PACE);
    this.onBadToken = onBadToken;
  }

  /** `live` is the change that the call makes to a live card. A refusal's message is Slack's code. */
  async call<T>(method: string, options: Record<string, unknown>, answer: z.ZodType<T>, live?: CardChange): Promise<T> {
    const lane = method === "chat.postMessage" ? `${method}:${String(options.channel)}` : method;
    // A result or an alert waits for its channel's turn, which is never far off.
    const patientUntil = live || lane === method ? 0 : Date.now() + POSTS_IN_CHANNEL.length * MARGIN + SECOND;
    for (let wait; (wait = await this.take(method, lane, live ? SHARE[live] : 1));) {
      if (Date.now() + wait > patientUntil) throw new Postponed(wait);
      await pause(wait);
    }
    try {
      return await this.api.call(method, options, answer);
    } catch (error) {
      const [wait, code] = [retryAfterOf(error), codeOf(error)];
      if (code && isBadToken(error)) this.onBadToken(code);
      if (wait === undefined) throw code && !FAILURES.test(code) ? new MessageRefused(code) : error;
      this.pausedUntil.set(lane, Date.now() + wait);
      await this.ask(() => this.windows.pause(lane, wait));
      throw new Postponed(wait);
    }
  }

  private async take(method: string, lane: string, share: number): Promise<number> {
    const paused = (this.pausedUntil.get(lane) ?? 0) - Date.now();
    if (paused > 0) return paused;
    const windows: Window[] = [
      { name: method, limit: PER_MINUTE[method] ?? USUAL, length: MINUTE },
      ...(lane === method ? [] : [{ name: lane, ...POSTS_IN_CHANNEL }]),
    ].map(({ name, limit, length }) => ({ name, limit: Math.floor(limit * share), length: length * this.scale }));
    return (await this.ask(() => this.windows.take(lane, windows))) ?? 0;
  }
}
