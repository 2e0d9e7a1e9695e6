import { advance, type Run, willResume, withLimit } from "../../../domain/run.ts";
import { deleteObject, patchObject } from "../../../kubernetes/objects.ts";
import { OVERTIME_SECONDS } from "../../../runs/clock.ts";
import { instant } from "../../../snapshot/objects/common.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import type { Job } from "../../../snapshot/objects/workloads.ts";
import { deadlineOf, programStartOf, runLimitOf, TIME_LIMIT } from "../../../snapshot/pods.ts";
import { SECOND } from "../../../util/duration.ts";
import type { Reconciliation } from "./step.ts";
import { afterStop, finish, setDeadline } from "./stop.ts";

// A pod's deadline can never be raised. So it is set only just before the limit, and until then the run can be extended.
// If the bot is down by then, the collector stops the program, and the Job's deadline stands behind that.

const LEAD = SECOND;

/** Ends an attempt that met its limit. */
export function timeOut(context: Reconciliation): Promise<Run> {
  const { run, snapshot, update } = context;
  if (!willResume(run)) return finish(context, "timed-out");
  const disruption = { cause: "time-limit", node: run.attempt.node, at: snapshot.now } as const;
  return update((now) => advance(now, now.attempt.phase, { disruption }));
}

/** Holds a running program to its limit, which counts from its start. Returns the run if it has changed, or its time is up. */
export async function keepTime(context: Reconciliation, job: Job, pod: Pod): Promise<Run | undefined> {
  const { run, group, cluster, snapshot, store, timing, update } = context;
  const { timeLimitSeconds } = run.spec;
  const start = programStartOf(pod);
  if (start === undefined) return undefined;
  const end = start + timeLimitSeconds * SECOND;
  const onPod = runLimitOf(pod) ?? 0;
  // A record from a backup or from the Job may lack an extension.
  if (onPod > timeLimitSeconds)
    return update((now) => (now.spec.timeLimitSeconds < onPod ? withLimit(now, onPod) : undefined));
  const isRaised = onPod < timeLimitSeconds;
  if (isRaised) await patchObject(cluster.api, pod, {}, { annotations: { [TIME_LIMIT]: String(timeLimitSeconds) } });

  if (run.attempt.isExtendable) {
    await setBackstop(context, job, pod, end);
    if (snapshot.now < end - LEAD && timeLimitSeconds * SECOND < (group?.rules.longestTime ?? 0)) {
      if (end - snapshot.now < 2 * timing.sweep) await store.runQueue.wakeAt(run.id, end - LEAD);
      return undefined;
    }
    const closed = await update((now) =>
      now.spec.timeLimitSeconds === timeLimitSeconds
        ? advance(now, now.attempt.phase, { isExtendable: undefined })
        : undefined,
    );
    if (closed.attempt.isExtendable) return undefined;
  }
  const kubeletWillStopIt = await setDeadline(context, pod, end);
  if (snapshot.now < (isRaised ? end : (deadlineOf(pod) ?? end))) return undefined;
  if (kubeletWillStopIt) return afterStop(context, timeOut);
  const noted = await timeOut(context);
  await deleteObject(cluster.api, pod);
  return noted;
}

/** A Job's deadline deletes the pod with its log, so it comes only after the time to save and to hand over results. */
async function setBackstop({ cluster, snapshot }: Reconciliation, job: Job, pod: Pod, end: number): Promise<void> {
  const began = instant(job.status.startTime);
  if (began === undefined) return;
  const grace = 2 * OVERTIME_SECONDS + (pod.spec.terminationGracePeriodSeconds ?? 0);
  const activeDeadlineSeconds = Math.ceil((Math.max(end, snapshot.now) - began) / SECOND) + grace;
  if (activeDeadlineSeconds > (job.spec.activeDeadlineSeconds ?? 0))
    await patchObject(cluster.api, job, { spec: { activeDeadlineSeconds } });
}
