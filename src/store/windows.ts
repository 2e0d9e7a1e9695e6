import { randomUUID } from "node:crypto";
import { z } from "zod";
import { key, type Valkey } from "./valkey.ts";

/**
 * KEYS[1] exists while the service asks for a pause, and the others hold the times of recent requests. ARGV[1] names
 * this request, and a limit and a length follow for each window.
 */
const TAKE = `
  local time = redis.call('TIME')
  local now, wait = time[1] * 1000 + math.floor(time[2] / 1000), math.max(0, redis.call('PTTL', KEYS[1]))
  for at = 2, #KEYS do
    local limit, length = tonumber(ARGV[2 * at - 2]), tonumber(ARGV[2 * at - 1])
    redis.call('ZREMRANGEBYSCORE', KEYS[at], 0, now - length)
    local oldest = redis.call('ZRANGE', KEYS[at], -limit, -limit, 'WITHSCORES')[2]
    if oldest then wait = math.max(wait, oldest + length - now) end
  end
  if wait > 0 then return wait end
  for at = 2, #KEYS do
    redis.call('ZADD', KEYS[at], now, ARGV[1])
    redis.call('PEXPIRE', KEYS[at], ARGV[2 * at - 1])
  end
  return 0`;

/** A request may go if fewer than `limit` have gone under this name in the last `length` milliseconds. */
export interface Window {
  readonly name: string;
  readonly limit: number;
  readonly length: number;
}

/** Counts the requests of all processes against limits that a service publishes, but does not state in its answers. */
export class Windows {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** Counts a request in all the windows, or returns how long to wait before asking again. */
  async take(lane: string, windows: readonly Window[]): Promise<number> {
    const keys = [key("turns", "pause", lane), ...windows.map(({ name }) => key("turns", "window", name))];
    const sizes = windows.flatMap(({ limit, length }) => [limit, Math.ceil(length)]);
    return z.number().parse(await this.valkey.script(TAKE, keys, [randomUUID(), ...sizes]));
  }

  async pause(lane: string, length: number): Promise<void> {
    await this.valkey.call((client) => client.set(key("turns", "pause", lane), 1, "PX", Math.ceil(length) + 1));
  }
}
