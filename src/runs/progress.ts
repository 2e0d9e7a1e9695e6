import { hasWorkers, podsAtOnce } from "../domain/pod-set.ts";
import type { Outcome, Run } from "../domain/run.ts";
import { holds, instant } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { Job } from "../snapshot/objects/workloads.ts";
import { deadlineOf, evictionOf, isFinished, mainStatusOf, programStartOf, statusesOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { minBy } from "../util/collections.ts";
import { collectorStatusOf } from "./collector.ts";

/** A `stuck` run cannot start and keeps a GPU from others meanwhile. */
type Progress = "starting" | "stuck" | "running" | { readonly outcome: Outcome };

/** A full quota or a silent webhook is no fault of the run's, and holds no GPU. */
export const passes = (refusal: string): boolean => /exceeded quota|failed calling webhook/.test(refusal);

/** Progress is read from the pod if there is one, since a Job's status lags its pod by a second. */
export function progressOf(job: Job, pod: Pod | undefined, snapshot: Snapshot): Progress {
  // Kueue suspends a Job that it has yet to admit, which deletes its pod.
  if (job.spec.suspend) return "starting";
  if (job.status.conditions.some(({ reason }) => reason === "DeadlineExceeded")) return { outcome: "timed-out" };
  if (!pod) {
    // If a finished Job has no pod, the pod was deleted.
    if (holds(job, "Complete")) return { outcome: "succeeded" };
    if (holds(job, "Failed")) return { outcome: "lost" };
    const refusal = snapshot.eventsAbout(job).find((event) => event.reason === "FailedCreate");
    return refusal && !passes(refusal.message) ? "stuck" : "starting";
  }
  if (pod.metadata.deletionTimestamp) return { outcome: "lost" };
  const { running, terminated } = mainStatusOf(pod)?.state ?? {};
  const deadline = deadlineOf(pod);
  const endedInTime = (instant(terminated?.finishedAt) || Infinity) < (deadline ?? 0);
  if (pod.status.reason === "DeadlineExceeded" && !endedInTime)
    return {
      outcome:
        terminated?.reason === "ContainerStatusUnknown" && !programStartOf(pod) ? "could-not-start" : "timed-out",
    };
  // A proxy or the collector may keep the pod after the program is done, or fail it.
  if (terminated && (endedInTime || deadline === undefined) && pod.status.reason !== "Evicted")
    return { outcome: terminated.exitCode === 0 ? "succeeded" : "failed" };
  // The collector stops a program while the bot is down, and an exit of 0 after that signal is no success.
  if (terminated && collectorStatusOf(pod) && pod.status.reason !== "Evicted") return { outcome: "timed-out" };
  if (isFinished(pod)) return { outcome: pod.status.phase === "Succeeded" ? "succeeded" : "failed" };
  if (running || terminated || pod.status.phase === "Running") return "running";
  return cannotStart(pod, snapshot) ? "stuck" : "starting";
}

/** A run is as far as the first of these that any of its pods is. A failure may have caused the others' ends. */
const PRECEDENCE = ["failed", "lost", "could-not-start", "timed-out", "stuck", "starting", "running", "succeeded"];

const nameOf = (progress: Progress): string => (typeof progress === "object" ? progress.outcome : progress);

export function progressOfRun(run: Run, job: Job, pods: readonly Pod[], snapshot: Snapshot): Progress {
  const ofJob = (): Progress => progressOf(job, undefined, snapshot);
  const each = pods.map((pod) => progressOf(job, pod, snapshot));
  if (!run.spec.pods) return each[0] ?? ofJob();
  // Pods that are stopped at the limit do not all go at once, and the last ones may fail of that.
  if (run.attempt.stopping) return { outcome: "timed-out" };
  if (hasWorkers(run.spec)) return progressOfWorkers(run, ofJob(), pods, each);
  if (pods.length < podsAtOnce(run.spec)) {
    // A rank that is missing has yet to be made, or was deleted.
    if (job.status.failed > 0) each.push({ outcome: "lost" });
    else if (run.attempt.phase !== "running" || pods.length === 0) each.push(ofJob());
  }
  return minBy(each, (progress) => PRECEDENCE.indexOf(nameOf(progress))) ?? ofJob();
}

/** Kubernetes says when workers are done. The bot counts their failures, which leave out what the cluster took away. */
function progressOfWorkers({ spec, attempt }: Run, ofJob: Progress, pods: readonly Pod[], each: Progress[]): Progress {
  const names = each.map(nameOf);
  const failures = pods.filter((pod, at) => names[at] === "failed" && (evictionOf(pod)?.ownDisk ?? true));
  if (failures.length > (spec.pods?.backoffLimit ?? 0)) return { outcome: "failed" };
  if (names.includes("timed-out")) return { outcome: "timed-out" };
  const hasBegun = attempt.phase === "running" || pods.some((pod) => programStartOf(pod));
  // The watch on Jobs may be ahead of the one on pods.
  if (typeof ofJob === "object") return ofJob.outcome === "succeeded" && !pods.every(isFinished) ? "running" : ofJob;
  return hasBegun ? "running" : names.includes("stuck") ? "stuck" : ofJob;
}

/** Other tools put warnings on a pod too, which say nothing about its start. */
const KUBELET_FAILURE =
  /^(Failed(|Mount|AttachVolume|MapVolume|CreatePodSandBox|CreatePodContainer|PrepareDynamicResources)|BackOff|NetworkNotReady)$/;
const KUBELET_PROGRESS = /^(Pulling|Pulled|Created|Started|SuccessfulAttachVolume)$/;
/** These errors mean that the runtime is still unpacking a large image, and the kubelet will try again. */
const SLOW_RUNTIME = /context deadline exceeded|failed to reserve container name/;

export function cannotStart(pod: Pod, snapshot: Snapshot): boolean {
  const waits = statusesOf(pod).flatMap(({ state }) => state.waiting ?? []);
  if (waits.some(({ reason, message = "" }) => reason === "CreateContainerError" && SLOW_RUNTIME.test(message)))
    return false;
  if (waits.some(({ reason }) => reason && reason !== "ContainerCreating" && reason !== "PodInitializing")) return true;
  const latest = snapshot
    .eventsAbout(pod)
    .find(({ reason }) => KUBELET_FAILURE.test(reason) || KUBELET_PROGRESS.test(reason));
  return Boolean(pod.spec.nodeName) && KUBELET_FAILURE.test(latest?.reason ?? "");
}
