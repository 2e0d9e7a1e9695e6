import { randomBytes } from "node:crypto";
import { key, type Valkey } from "./valkey.ts";

/**
 * In this hash, the empty field identifies the store's contents. Each group's field names the start of Valkey in which
 * the group was last checked.
 */
export const EPOCH_KEY = key("epoch");

const NAME = `redis.call('HSETNX', KEYS[1], '', ARGV[1]) return redis.call('HGET', KEYS[1], '')`;
const SETTLE = `if redis.call('HGET', KEYS[1], '') == ARGV[1] then redis.call('HSET', KEYS[1], ARGV[2], ARGV[3]) end`;

export interface Checks {
  /** Identifies the current start of Valkey. */
  readonly boot: string;
  /** The groups whose runs have been compared with the cluster and their channel since Valkey started. */
  readonly checked: ReadonlySet<string>;
  readonly hasPast: boolean;
}

/** Detects that Valkey has lost its data. Each observer needs its own instance. */
export class Epoch {
  /** The epoch's name when it was last read. */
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

  /**
   * A restarted Valkey may have lost its last writes, so a check holds only until the next restart. `hasPast` is true
   * for a restarted or restored store, and false for a new or wiped one.
   */
  async checks(): Promise<Checks> {
    const [info, fields] = await this.valkey.call((client) =>
      Promise.all([client.info("server"), client.hgetall(EPOCH_KEY)]),
    );
    const boot = /^run_id:(\w+)/m.exec(info)?.[1] ?? "1";
    const groups = Object.keys(fields).filter(Boolean);
    const checked = new Set(groups.filter((group) => fields[group] === boot));
    return { boot, checked, hasPast: checked.size < groups.length };
  }

  async noteChecked(group: string, { boot }: Checks): Promise<void> {
    await this.valkey.script(SETTLE, [EPOCH_KEY], [this.name ?? "", group, boot]);
  }
}
