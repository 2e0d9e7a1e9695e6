import { z } from "zod";
import { Buckets } from "./buckets.ts";
import { key, type Valkey } from "./valkey.ts";
import { Windows } from "./windows.ts";

/** KEYS hold the time when the lane is next free, and the asker's ticket. */
const TAKE = `
  local time = redis.call('TIME')
  local now, gap, burst = time[1] * 1000 + math.floor(time[2] / 1000), tonumber(ARGV[1]), tonumber(ARGV[2])
  local turn = tonumber(redis.call('GET', KEYS[2]))
  if not turn then
    turn = math.max(now - (burst - 1) * gap, tonumber(redis.call('GET', KEYS[1]) or 0))
    redis.call('SET', KEYS[1], turn + gap, 'PX', turn - now + (burst + 1) * gap)
    redis.call('SET', KEYS[2], turn, 'PX', math.max(0, turn - now) + 60000)
  end
  if turn <= now and ARGV[3] == '0' then redis.call('DEL', KEYS[2]) end
  return math.max(0, turn - now)`;

/** Hands out slots at a steady rate, first come, first served. All workers share it. */
export class RateLimiter {
  /** The chat service's own limits, below which the slots stay. */
  readonly buckets: Buckets;
  readonly windows: Windows;
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.buckets = new Buckets(valkey);
    this.windows = new Windows(valkey);
    this.valkey = valkey;
  }

  /** Returns how long the asker has to wait. Asking again keeps its place, and a result of 0 uses up the slot, unless the asker only `reserves` it. */
  async take(
    lane: string,
    asker: string,
    { gap, burst }: { gap: number; burst: number },
    reserves = false,
  ): Promise<number> {
    const keys = [key("turns", lane), key("turns", lane, asker)];
    return z.number().parse(await this.valkey.script(TAKE, keys, [Math.ceil(gap), burst, Number(reserves)]));
  }
}
