import { hasWorkers, podsAtOnce } from "../domain/pod-set.ts";
import type { Run } from "../domain/run.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { holdsResources } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Index } from "../snapshot/table.ts";

const byOwner: Index<Pod> = ({ metadata }) => metadata.ownerReferences?.[0]?.uid;

/** Counts the pods that a released run's Job is about to make: its first ones, or the next of its `completions`. */
export function missingPodsOf({ spec, attempt, cancelledBy }: Run, snapshot: Snapshot): number {
  const pods = attempt.jobUid ? snapshot.of("Pod").where(byOwner, attempt.jobUid) : [];
  if (pods.length > 0 && (cancelledBy ?? attempt.stopping ?? attempt.disruption)) return 0;
  if (!hasWorkers(spec)) return Math.max(0, podsAtOnce(spec) - pods.length);
  const done = pods.filter(({ status }) => status.phase === "Succeeded").length;
  // Without `completions`, Kubernetes replaces failed workers until one has succeeded.
  const left = (spec.pods?.completions ?? (done > 0 ? 0 : Infinity)) - done;
  return Math.max(0, Math.min(podsAtOnce(spec), left) - pods.filter(holdsResources).length);
}
