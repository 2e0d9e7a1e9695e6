import { SECOND } from "../../util/duration.ts";
import type { RestRequest } from "./route.ts";

/** Discord publishes only the global limit. The channel limit is the one commonly observed. */
const GLOBAL = { max: 50, window: SECOND };
const CHANNEL = { max: 5, window: 5 * SECOND };

export interface Verdict {
  readonly headers: Record<string, string>;
  /** How many seconds to wait, if the request is refused. */
  readonly retryAfter?: number;
}

/** Discord's buckets, and the headers in which it announces them. Answers to interactions are exempt. */
export class RateLimits {
  /** How many requests came too soon. */
  refused = 0;
  private readonly buckets = new Map<string, { left: number; resetsAt: number }>();

  judge({ method, path }: RestRequest): Verdict {
    if (/^\/(interactions|webhooks)\//.test(path)) return { headers: {} };
    const overall = this.take("global", GLOBAL);
    if (overall.left < 0) return { headers: { "X-RateLimit-Global": "true" }, retryAfter: overall.after };
    const [, channel] = /^\/channels\/(\d+)\/messages/.exec(path) ?? [];
    if (!channel) return { headers: {} };
    const { left, after } = this.take(`${method} ${channel}`, CHANNEL);
    const headers = {
      "X-RateLimit-Bucket": `messages-${method}`,
      "X-RateLimit-Limit": String(CHANNEL.max),
      "X-RateLimit-Remaining": String(Math.max(0, left)),
      "X-RateLimit-Reset-After": String(after),
    };
    return { headers, retryAfter: left < 0 ? after : undefined };
  }

  private take(name: string, { max, window }: typeof GLOBAL): { left: number; after: number } {
    const now = Date.now();
    let bucket = this.buckets.get(name);
    if (!bucket || bucket.resetsAt <= now) this.buckets.set(name, (bucket = { left: max, resetsAt: now + window }));
    if (--bucket.left < 0) this.refused++;
    return { left: bucket.left, after: (bucket.resetsAt - now) / SECOND };
  }
}
