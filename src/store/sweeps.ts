import type { Run } from "../domain/run.ts";
import {
  type MemberSummary,
  memberSummary,
  type Sweep,
  sweepMessageKeys,
  sweepRecord,
} from "../domain/sweep-record.ts";
import type { Runs } from "./runs.ts";
import { key, type Valkey } from "./valkey.ts";

const COMPARE_AND_SET = `
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[2])
  return 1`;

const recordKey = (id: string): string => key("sweep", id);
const endedKey = (id: string): string => key("sweep-ended", id);

export class Sweeps {
  private readonly valkey: Valkey;
  private readonly runs: Runs;

  constructor(valkey: Valkey, runs: Runs) {
    this.valkey = valkey;
    this.runs = runs;
  }

  /** Stores the sweep with all these runs, or nothing. Returns the sweep that has the id, unless a run's id is taken. */
  async insert(sweep: Sweep, members: readonly Run[]): Promise<Sweep | undefined> {
    const taken = await this.runs.insertAll(members, { key: recordKey(sweep.id), value: JSON.stringify(sweep) });
    if (!taken) return sweep;
    return taken.record === undefined ? undefined : sweepRecord.parse(JSON.parse(taken.record));
  }

  get(id: string): Promise<Sweep | undefined> {
    return this.valkey.read(sweepRecord, recordKey(id));
  }

  /** Applies `change` by compare-and-set, retrying after a conflict. Returns the stored sweep. */
  async update(id: string, change: (sweep: Sweep) => Sweep | undefined): Promise<Sweep> {
    for (;;) {
      const before = await this.valkey.call((client) => client.get(recordKey(id)));
      if (before === null) throw new Error(`${id} is no longer in the store`);
      const current = sweepRecord.parse(JSON.parse(before));
      const next = change(current);
      if (!next) return current;
      if (await this.valkey.script(COMPARE_AND_SET, [recordKey(id)], [before, JSON.stringify(next)])) return next;
    }
  }

  async noteEnded(id: string, member: MemberSummary): Promise<void> {
    await this.valkey.call((client) => client.hset(endedKey(id), member.id, JSON.stringify(member)));
  }

  async ended(id: string): Promise<MemberSummary[]> {
    const stored = await this.valkey.call((client) => client.hvals(endedKey(id)));
    return stored.map((json) => memberSummary.parse(JSON.parse(json)));
  }

  /** Forgets the sweeps of which no run is left, so a sweep is kept for as long as its runs are. */
  async prune(): Promise<void> {
    for (const name of await this.valkey.keys(recordKey("*"))) {
      const { id, members } = (await this.valkey.read(sweepRecord, name)) ?? {};
      if (!id || !members || (await this.valkey.call((client) => client.exists(members.map((one) => key("run", one))))))
        continue;
      const deliveries = [id, ...Object.values(sweepMessageKeys(id))].map((one) => key("delivery", one));
      await this.valkey.call((client) => client.unlink(name, endedKey(id), ...deliveries));
    }
  }
}
