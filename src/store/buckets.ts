import { z } from "zod";
import { DAY } from "../util/duration.ts";
import { key, type Valkey } from "./valkey.ts";

const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** KEYS are the buckets. ARGV holds the part that must be left, and the limit and window of the first bucket. */
const TAKE = `${NOW}
  local wait, found = 0, {}
  for at, name in ipairs(KEYS) do
    local stored = redis.call('HMGET', name, 'limit', 'window', 'left', 'resetsAt')
    local limit, window = tonumber(at == 1 and ARGV[2] or stored[1]), tonumber(at == 1 and ARGV[3] or stored[2])
    local left, resetsAt = tonumber(stored[3]), tonumber(stored[4] or 0)
    if limit then
      if resetsAt <= now then left, resetsAt = limit, now + window end
      if left <= math.floor(limit * ARGV[1]) then wait = math.max(wait, resetsAt - now) end
      found[name] = {left - 1, resetsAt}
    end
  end
  if wait > 0 then return wait end
  for name, bucket in pairs(found) do redis.call('HSET', name, 'left', bucket[1], 'resetsAt', bucket[2]) end
  return 0`;

/** An answer knows nothing of the requests that are still on their way, so it can only make a bucket stricter. */
const REPORT = `${NOW}
  local limit, left, after = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
  local stored = redis.call('HMGET', KEYS[1], 'window', 'left', 'resetsAt')
  local window, resetsAt = left == limit - 1 and after or stored[1] or after, tonumber(stored[3] or 0)
  if resetsAt > now then left = math.min(left, tonumber(stored[2])) end
  redis.call('HSET', KEYS[1], 'limit', limit, 'window', window, 'left', left, 'resetsAt', math.max(resetsAt, now + after))
  redis.call('PEXPIRE', KEYS[1], ${DAY})`;

/** What a service says of a bucket in its answer. */
export interface BucketState {
  readonly limit: number;
  readonly left: number;
  readonly resetsAfter: number;
}

export interface OverallLimit {
  readonly limit: number;
  readonly window: number;
}

const keyOf = (bucket: string): string => key("turns", "bucket", bucket);

/** Counts the requests of all processes against a service's rate limits, which it learns from the service's answers. */
export class Buckets {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /**
   * Counts a request against its bucket and the overall limit, or returns how long to wait before asking again. The
   * part `reserve` of each is left to others. A bucket that nobody has reported on sets no limit.
   */
  async take(bucket: string, { limit, window }: OverallLimit, reserve = 0): Promise<number> {
    return z.number().parse(await this.valkey.script(TAKE, [keyOf(""), keyOf(bucket)], [reserve, limit, window]));
  }

  async report(bucket: string, { limit, left, resetsAfter }: BucketState): Promise<void> {
    await this.valkey.script(REPORT, [keyOf(bucket)], [limit, left, Math.ceil(resetsAfter)]);
  }
}
