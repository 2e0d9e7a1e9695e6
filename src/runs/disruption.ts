import { SECOND } from "../model/duration.ts";
import { isReady } from "../model/nodes.ts";
import { conditionOf, instant } from "../model/objects/common.ts";
import type { Pod } from "../model/objects/pod.ts";
import type { Job } from "../model/objects/workloads.ts";
import { evictionOf, isFinished, mainStatusOf, startedAt } from "../model/pods.ts";
import type { Disruption } from "../model/run.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { collectorBlocks } from "./collector.ts";

/** How the cluster took an attempt away, through no fault of its own. A pod that someone deleted is not that. */
export function disruptionOf(
  job: Job,
  pod: Pod | undefined,
  snapshot: Snapshot,
  nodeLost: number,
): Disruption | undefined {
  const seen = { at: snapshot.now, node: pod?.spec.nodeName };
  if (!pod) {
    // The Job's failure policy remembers an eviction whose pod is gone.
    return job.status.conditions.some(({ reason }) => reason === "PodFailurePolicy")
      ? { ...seen, cause: "evicted" }
      : undefined;
  }
  if (pod.status.reason === "DeadlineExceeded") return undefined;
  if (collectorBlocks(pod)) return { ...seen, cause: "no-shell" };
  const node = snapshot.of("Node").get(pod.spec.nodeName ?? "");
  const downSince = node && !isReady(node) ? (instant(conditionOf(node, "Ready")?.lastTransitionTime) ?? 0) : undefined;
  // The watch on nodes may lag behind the one on pods, so a new node gets a moment to show.
  const vanished =
    pod.spec.nodeName !== undefined &&
    !node &&
    snapshot.of("Node").covers() &&
    snapshot.now - startedAt(pod) > 10 * SECOND &&
    pod.status.startTime;
  const hasResult = isFinished(pod) || mainStatusOf(pod)?.state.terminated;
  if (!hasResult && (vanished || snapshot.now - (downSince ?? Infinity) >= nodeLost))
    return { ...seen, cause: "node-lost" };
  const eviction = evictionOf(pod);
  // The mark alone can be withdrawn, where a disruption budget refuses the eviction.
  const carriedOut = pod.metadata.deletionTimestamp ?? pod.status.phase === "Failed";
  return eviction && carriedOut && !eviction.ownDisk
    ? { ...seen, cause: downSince === undefined ? "evicted" : "node-lost" }
    : undefined;
}
