import type { Retention } from "../config/schema.ts";
import { messageKeys, MOST_ATTEMPTS } from "../model/run.ts";
import { OPEN_RUNS, type Runs } from "./runs.ts";
import { key, type Valkey } from "./valkey.ts";

const BATCH = 200;

/** The messages that a run may have had. */
const deliveriesOf = (id: string): string[] => [
  id,
  ...Array.from({ length: MOST_ATTEMPTS }, (_, index) => messageKeys({ id, attempt: { number: index + 1 } })).flatMap(
    (keys) => Object.values(keys),
  ),
];

/** Forgets the settled runs that are too old or too many, also of groups that are gone. All else expires by itself. */
export async function pruneRuns(valkey: Valkey, runs: Runs, { runs: age, runsPerGroup }: Retention): Promise<void> {
  const open = new Set(await valkey.call((client) => client.zrange(OPEN_RUNS, "0", "-1")));
  for (const list of await valkey.keys(key("runs", "of", "*"))) {
    const old = await valkey.call((client) => client.zrangebyscore(list, 0, Date.now() - age));
    const surplus = await valkey.call((client) => client.zrange(list, "0", String(-runsPerGroup - 1)));
    const doomed = (old.length > surplus.length ? old : surplus).filter((id) => !open.has(id));
    while (doomed.length > 0) {
      const ids = doomed.splice(0, BATCH);
      await runs.forgetFiles(ids);
      const names = ids.flatMap((id) => [key("run", id), ...deliveriesOf(id).map((name) => key("delivery", name))]);
      await valkey.call((client) => client.multi().unlink(names).zrem(list, ids).exec());
    }
  }
}
