import { randomBytes } from "node:crypto";
import { key, type Valkey } from "./valkey.ts";

/** A name for the store's contents, under the empty field, and the groups whose runs it is known to be complete for. */
export const EPOCH_KEY = key("epoch");

const NAME = `redis.call('HSETNX', KEYS[1], '', ARGV[1]) return redis.call('HGET', KEYS[1], '')`;
const SETTLE = `if redis.call('HGET', KEYS[1], '') == ARGV[1] then redis.call('HSET', KEYS[1], ARGV[2], 1) end`;

/** One observer's way to notice that Valkey has lost its data. */
export class Epoch {
  /** As last seen. */
  name: string | undefined;
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** Whether the store has been wiped since the last call. */
  async changed(): Promise<boolean> {
    const before = this.name;
    this.name = String(await this.valkey.script(NAME, [EPOCH_KEY], [randomBytes(6).toString("hex")]));
    return before !== undefined && before !== this.name;
  }

  async settledGroups(): Promise<Set<string>> {
    return new Set(await this.valkey.call((client) => client.hkeys(EPOCH_KEY)));
  }

  async settle(group: string): Promise<void> {
    await this.valkey.script(SETTLE, [EPOCH_KEY], [this.name ?? "", group]);
  }
}
