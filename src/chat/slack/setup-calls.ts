import type { z } from "zod";
import { pause } from "../../system/time.ts";
import { MINUTE } from "../../util/duration.ts";
import { retryAfterOf, type SlackApi } from "./api.ts";

/** How many calls a minute Slack allows of each method. */
const PER_MINUTE = {
  "conversations.list": 20,
  "conversations.create": 20,
  "conversations.setTopic": 20,
  "conversations.archive": 20,
  "conversations.info": 50,
  "conversations.invite": 50,
  "users.lookupByEmail": 50,
};
type Method = keyof typeof PER_MINUTE;

const MAX_TRIES = 5;

/** Makes the calls of a setup, which may be hundreds, no faster than Slack allows. */
export class SetupCalls {
  private readonly api: Pick<SlackApi, "call">;
  private readonly clock: { now(): number; pause(ms: number): Promise<void> };
  /** When each method's latest calls were sent, or will be. */
  private readonly turns = new Map<Method, number[]>();

  constructor(api: SetupCalls["api"], clock: SetupCalls["clock"] = { now: Date.now, pause }) {
    this.api = api;
    this.clock = clock;
  }

  /** Another process may use up the allowance, so a 429 is waited out as well. */
  async call<T>(method: Method, options: Record<string, unknown>, answer: z.ZodType<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      await this.clock.pause(this.takeTurn(method));
      try {
        return await this.api.call(method, options, answer);
      } catch (error) {
        const wait = retryAfterOf(error);
        if (wait === undefined || tries === MAX_TRIES) throw error;
        await this.clock.pause(wait);
      }
    }
  }

  /** Returns how long the call has to wait. */
  private takeTurn(method: Method): number {
    const now = this.clock.now();
    const turns = this.turns.get(method) ?? [];
    const at = Math.max(now, (turns.at(-PER_MINUTE[method]) ?? -Infinity) + MINUTE);
    this.turns.set(method, [...turns, at].slice(-PER_MINUTE[method]));
    return at - now;
  }
}
