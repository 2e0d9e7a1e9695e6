import { MINUTE, SECOND } from "../../util/duration.ts";
import { METHODS } from "./methods.ts";
import type { ApiRequest } from "./route.ts";

/** Slack allows a channel one message a second, and short bursts whose size it does not publish. */
const CHANNEL = { max: 10, window: 10 * SECOND };

/** Slack's limits, each for one method in the whole workspace. */
export class RateLimits {
  /** How many requests came too soon. */
  refused = 0;
  private readonly recent = new Map<string, number[]>();

  /** Returns how many seconds to wait, if the request is refused. */
  judge({ method, args }: ApiRequest): number | undefined {
    const max = METHODS[method]?.perMinute;
    if (max === undefined) return undefined;
    const inChannel = method === "chat.postMessage" ? this.take(String(args["channel"]), CHANNEL) : undefined;
    return inChannel ?? this.take(method, { max, window: MINUTE });
  }

  private take(name: string, { max, window }: typeof CHANNEL): number | undefined {
    const now = Date.now();
    const times = (this.recent.get(name) ?? []).filter((at) => at > now - window);
    this.recent.set(name, times);
    if (times.length < max) return void times.push(now);
    this.refused++;
    return Math.ceil((Math.min(...times) + window - now) / SECOND);
  }
}
