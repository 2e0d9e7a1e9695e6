import { SECOND } from "../model/duration.ts";
import { holds, instant } from "../model/objects/common.ts";
import type { Pod } from "../model/objects/pod.ts";
import type { Job } from "../model/objects/workloads.ts";
import { isFinished, mainStatusOf, statusesOf } from "../model/pods.ts";
import type { Ending } from "../model/run.ts";
import type { Snapshot } from "../model/snapshot.ts";

/** `stuck`: it cannot start as things are, and keeps a GPU from others meanwhile. */
export type Progress = "starting" | "stuck" | "running" | { readonly outcome: Ending["outcome"] };

const LOST_AFTER = 30 * SECOND;

/** A full quota or a silent webhook is no fault of the run's, and holds no GPU. */
export const passes = (refusal: string): boolean => /exceeded quota|failed calling webhook/.test(refusal);

/** Read from the pod where there is one, since a Job's status lags its pod by a second. */
export function progressOf(job: Job, pod: Pod | undefined, snapshot: Snapshot): Progress {
  if (!pod) {
    // A Job that is done and has no pod had it deleted.
    if (holds(job, "Complete")) return { outcome: "succeeded" };
    if (holds(job, "Failed")) return { outcome: "lost" };
    const refusal = snapshot.eventsAbout(job).find((event) => event.reason === "FailedCreate");
    return refusal && !passes(refusal.message) ? "stuck" : "starting";
  }
  const { running, terminated } = mainStatusOf(pod)?.state ?? {};
  const deletedAt = instant(pod.metadata.deletionTimestamp);
  if (pod.status.reason === "DeadlineExceeded") return { outcome: "timed-out" };
  // On a dead node a deleted pod stays Terminating for good.
  if (deletedAt && (isFinished(pod) || snapshot.now > deletedAt + LOST_AFTER)) return { outcome: "lost" };
  if (isFinished(pod)) return { outcome: pod.status.phase === "Succeeded" ? "succeeded" : "failed" };
  // An injected proxy keeps the pod, and its GPU, after the program is done.
  if (terminated && pod.spec.containers.length > 1)
    return { outcome: terminated.exitCode === 0 ? "succeeded" : "failed" };
  if (running || terminated || pod.status.phase === "Running") return "running";
  return cannotStart(pod, snapshot) ? "stuck" : "starting";
}

function cannotStart(pod: Pod, snapshot: Snapshot): boolean {
  const reasons = statusesOf(pod).flatMap(({ state }) => state.waiting?.reason ?? []);
  if (reasons.some((reason) => reason !== "ContainerCreating" && reason !== "PodInitializing")) return true;
  const [latest] = snapshot.eventsAbout(pod);
  return Boolean(pod.spec.nodeName) && latest?.type === "Warning" && latest.reason !== "FailedScheduling";
}
