import { hasWorkers, podsAtOnce } from "../domain/pod-set.ts";
import type { Disruption, Run } from "../domain/run.ts";
import { isReady, isReclaimed } from "../snapshot/nodes.ts";
import { conditionOf, holds, instant } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { Job } from "../snapshot/objects/workloads.ts";
import { evictionOf, isFinished, mainStatusOf, startedAt } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import { lacksShell } from "./collector.ts";

/**
 * Returns how the cluster took an attempt away through no fault of the run. A pod that someone deleted does not count.
 */
export function disruptionOf(
  job: Job,
  pod: Pod | undefined,
  snapshot: Snapshot,
  nodeLost: number,
  lastNode = "",
): Disruption | undefined {
  const seen = { at: snapshot.now, node: pod?.spec.nodeName };
  if (!pod) {
    const last = snapshot.of("Node").get(lastNode);
    if (last && isReclaimed(last) && !holds(job, "Complete")) return { ...seen, node: lastNode, cause: "node-lost" };
    // The Job's failure policy remembers an eviction whose pod is gone.
    return job.status.conditions.some(({ reason }) => reason === "PodFailurePolicy")
      ? { ...seen, cause: "evicted" }
      : undefined;
  }
  if (pod.status.reason === "DeadlineExceeded") return undefined;
  if (lacksShell(pod)) return { ...seen, cause: "no-shell" };
  const node = snapshot.of("Node").get(pod.spec.nodeName ?? "");
  if (diedInReboot(pod, node) || (node && isReclaimed(node) && wasCutShort(pod)))
    return { ...seen, cause: "node-lost" };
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
  // The eviction condition alone is not enough, since it is withdrawn if a disruption budget refuses the eviction.
  const carriedOut = pod.metadata.deletionTimestamp ?? pod.status.phase === "Failed";
  return eviction && carriedOut && !eviction.ownDisk
    ? { ...seen, cause: downSince === undefined ? "evicted" : "node-lost" }
    : undefined;
}

/** A run loses its attempt with any of its pods, unless they are workers, which Kubernetes replaces one by one. */
export function disruptionOfRun(
  { spec, attempt }: Run,
  job: Job,
  pods: readonly Pod[],
  snapshot: Snapshot,
  nodeLost: number,
): Disruption | undefined {
  const found = pods.map((pod) => disruptionOf(job, pod, snapshot, nodeLost));
  if (hasWorkers(spec)) return found.find((one) => one?.cause === "no-shell");
  const lastNodes = pods.length < podsAtOnce(spec) ? (attempt.pods?.nodes ?? [attempt.node]) : [];
  return [...found, ...lastNodes.map((node) => disruptionOf(job, undefined, snapshot, nodeLost, node))].find(Boolean);
}

/** A termination handler deletes a pod, and a node shutdown signals its program, without marking it as evicted. */
function wasCutShort(pod: Pod): boolean {
  const exitCode = mainStatusOf(pod)?.state.terminated?.exitCode;
  return pod.metadata.deletionTimestamp !== undefined || exitCode === 137 || exitCode === 143;
}

/** Whether the node rebooted too quickly to be reported down, and lost the container. */
function diedInReboot(pod: Pod, node: Node | undefined): boolean {
  const { exitCode, reason, finishedAt } = mainStatusOf(pod)?.state.terminated ?? {};
  if (pod.metadata.deletionTimestamp || evictionOf(pod)) return false;
  // containerd reports this for a task that it no longer finds.
  if (exitCode === 255 && reason === "Unknown") return true;
  // A pod that ran already is admitted once more, and refused if the device plugin is not back yet.
  if (
    pod.status.reason === "UnexpectedAdmissionError" &&
    pod.status.conditions.some(({ type }) => type === "ContainersReady")
  )
    return true;
  const wasKilled =
    (exitCode === 137 || exitCode === 143) && (reason === "Error" || reason === "ContainerStatusUnknown");
  const changedAt = node && instant(conditionOf(node, "Ready")?.lastTransitionTime);
  const gap = (changedAt ?? Infinity) - (instant(finishedAt) ?? 0);
  return wasKilled && gap >= 0 && gap < 10 * MINUTE;
}

/** K3s ships the RuntimeClass `nvidia` whether or not the node has that runtime, or needs it. */
export const lacksRuntime = (pod: Pod, snapshot: Snapshot): boolean =>
  pod.status.phase === "Pending" &&
  pod.spec.runtimeClassName !== undefined &&
  snapshot
    .eventsAbout(pod)
    .some(({ message }) => /no runtime for ".+" is configured|find runtime handler/.test(message));
