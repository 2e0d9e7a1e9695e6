import type { Retention } from "../config/schema.ts";
import { OPEN_RUNS, type Runs } from "./runs.ts";
import { key, type Valkey } from "./valkey.ts";

/** Forgets the settled runs that are too old or too many, also of groups that are gone. All else expires by itself. */
export async function pruneRuns(valkey: Valkey, runs: Runs, { runs: age, runsPerGroup }: Retention): Promise<void> {
  const open = new Set(await valkey.call((client) => client.zrange(OPEN_RUNS, "0", "-1")));
  for (const list of await valkey.keys(key("runs", "of", "*"))) {
    const old = await valkey.call((client) => client.zrangebyscore(list, 0, Date.now() - age));
    const surplus = await valkey.call((client) => client.zrange(list, "0", String(-runsPerGroup - 1)));
    const doomed = (old.length > surplus.length ? old : surplus).filter((id) => !open.has(id));
    await runs.forget(list.slice(key("runs", "of", "").length), doomed);
  }
  // Each extension gives the time warning a new key, which cannot be worked out from the run's id.
  for (const name of await valkey.keys(key("delivery", "run-*", "warning", "*"))) {
    const [id = ""] = /run-\w+/.exec(name) ?? [];
    if (!(await runs.get(id))) await valkey.call((client) => client.unlink(name));
  }
}
