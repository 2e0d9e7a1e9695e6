import { hasReached, RUN_LABEL } from "../model/run.ts";
import type { Context } from "./context.ts";

/** Wakes whatever is unfinished, so that no lost wake-up, dead worker or failed request needs handling of its own. */
export async function sweep({ store, clusters }: Context): Promise<void> {
  const strays = clusters.all
    .flatMap(({ cluster }) => cluster.snapshot().of("Job").all())
    .flatMap(({ metadata, spec }) => (spec.suspend && metadata.labels[RUN_LABEL]) || []);
  const open = await store.runs.open();
  for (const id of new Set([...open.filter((run) => hasReached(run, "released")).map((run) => run.id), ...strays]))
    await store.runQueue.wake(id);
  // One that is in line has nothing in the cluster yet, only a card.
  for (const run of open) if (!hasReached(run, "released")) await store.noticeQueue.wake(run.id);
}
