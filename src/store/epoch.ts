import { randomBytes } from "node:crypto";
import { key, type Valkey } from "./valkey.ts";

/** A name for the store's contents, under the empty field, and for each group the start of Valkey in which it was last checked. */
export const EPOCH_KEY = key("epoch");

const NAME = `redis.call('HSETNX', KEYS[1], '', ARGV[1]) return redis.call('HGET', KEYS[1], '')`;
const SETTLE = `if redis.call('HGET', KEYS[1], '') == ARGV[1] then redis.call('HSET', KEYS[1], ARGV[2], ARGV[3]) end`;

export interface Checks {
  /** Names this start of Valkey. */
  readonly boot: string;
  /** The groups whose runs have been compared with the cluster and their channel since. */
  readonly checked: ReadonlySet<string>;
  readonly hasPast: boolean;
}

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

  /**
   * A Valkey that has restarted may have lost its last writes, so a check holds only until then. `hasPast` tells such a
   * store, or a restored one, from one that is new or was wiped.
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
