import { cancel } from "../../controllers/runs/cancel.ts";
import type { Site } from "../../controllers/services.ts";
import type { RunChanges } from "../../diagnosis/remedies/fix.ts";
import { hasReached, type Run } from "../../domain/run.ts";
import { submit } from "./submit.ts";

/** Changes a waiting run where it stands in line. One that has its Job already is replaced by a new run. */
export async function amend(run: Run, options: RunChanges, site: Site): Promise<Run> {
  const { store, group, cluster, user, request } = site;
  const spec = { ...run.spec, ...options };
  const stored = await store.runs.update(run.id, (now) => (hasReached(now, "released") ? undefined : { ...now, spec }));
  if (stored.spec.gpus === spec.gpus && stored.spec.cpu === spec.cpu && stored.spec.memory === spec.memory) {
    await store.runQueue.wake(run.id);
    return stored;
  }
  const successor = await submit({ request, author: run.author, spec }, group, cluster.snapshot(), store);
  await cancel(run.id, user, site);
  return successor;
}
