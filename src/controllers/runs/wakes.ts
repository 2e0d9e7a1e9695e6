import { RUN_LABEL } from "../../domain/own-pods.ts";
import type { ChangeEvent } from "../../kubernetes/cluster.ts";
import { isFinished, isTerminating, mainStatusOf } from "../../snapshot/pods.ts";
import { reporter } from "../loops.ts";
import type { Services } from "../services.ts";

/** A run's start and its end are each half a dozen changes within this many milliseconds. */
const GATHER = 250;

/** A pod that is going takes its log along, and one whose program has ended holds its GPU until it is relieved. */
function cannotWait(...[, object, isGone]: ChangeEvent): boolean {
  if (object?.kind !== "Pod" || isGone) return Boolean(isGone);
  return isTerminating(object) || (!isFinished(object) && mainStatusOf(object)?.state.terminated !== undefined);
}

/** Has a run reconciled when its Job or a pod changes, once for each burst of changes. */
export function wakeOnChanges(services: Pick<Services, "store" | "clusters" | "log">): void {
  const due = new Set<string>();
  const wake = (id: string): void =>
    void services.store.runQueue.wake(id, { urgent: true }).catch(reporter(services, "waking a run"));
  services.clusters.on("change", (...change) => {
    const id = change[1]?.metadata.labels[RUN_LABEL];
    if (!id) return;
    if (cannotWait(...change)) return wake(id);
    if (due.has(id)) return;
    due.add(id);
    // If this process dies first, the resync wakes the run.
    setTimeout(() => due.delete(id) && wake(id), GATHER).unref();
  });
}
