import { randomUUID } from "node:crypto";
import { key, type Valkey } from "./valkey.ts";

export const LEASE_KEY = key("leader");

const TAKE_OR_RENEW = `
  local holder = redis.call('GET', KEYS[1])
  if holder and holder ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return 1`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** Lua that ends a script with -1 if ARGV[1] is a lease that KEYS[1] no longer names. */
export const REQUIRE_LEASE = `if ARGV[1] ~= '' and redis.call('GET', KEYS[1]) ~= ARGV[1] then return -1 end`;

export class LeaseLost extends Error {}

/** The right to lead. The leader's writes check it inside Valkey, so a frozen leader that wakes up changes nothing. */
export class Lease {
  readonly token = randomUUID();
  held = false;
  private readonly valkey: Valkey;
  private readonly lifetime: number;

  constructor(valkey: Valkey, lifetime: number) {
    this.valkey = valkey;
    this.lifetime = lifetime;
  }

  async takeOrRenew(): Promise<void> {
    try {
      this.held = (await this.valkey.script(TAKE_OR_RENEW, [LEASE_KEY], [this.token, this.lifetime])) === 1;
    } catch (error) {
      this.held = false;
      throw error;
    }
  }

  async release(): Promise<void> {
    this.held = false;
    await this.valkey.script(RELEASE, [LEASE_KEY], [this.token]);
  }
}
