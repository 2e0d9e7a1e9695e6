import { randomUUID } from "node:crypto";
import { key, type Valkey } from "./valkey.ts";

// A lock library checks the holder in the client, and our writes have to check it inside Valkey.

export const LEASE_KEY = key("leader");

const TAKE_OR_RENEW = `
  local holder = redis.call('GET', KEYS[1])
  if holder and holder ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return 1`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** This Lua ends a script with -1 if the lease in ARGV[1] is no longer the one in KEYS[1]. */
export const REQUIRE_LEASE = `if ARGV[1] ~= '' and redis.call('GET', KEYS[1]) ~= ARGV[1] then return -1 end`;

export class LeaseLost extends Error {}

/**
 * The leader-election lease. The leader's writes check it inside Valkey, so a frozen leader that wakes changes nothing.
 */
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
