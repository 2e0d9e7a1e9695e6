import { RUN_LABEL } from "../model/run.ts";
import type { Context } from "./context.ts";

/** Wakes whatever is unfinished, so that no lost wake-up, dead worker or failed request needs handling of its own. */
export async function sweep({ store, clusters }: Context): Promise<void> {
  const strays = clusters.all
    .flatMap(({ cluster }) => cluster.snapshot().of("Job").all())
    .flatMap(({ metadata, spec }) => (spec.suspend && metadata.labels[RUN_LABEL]) || []);
  for (const id of new Set([...(await store.runs.openIds()), ...strays])) await store.runQueue.wake(id);
}
