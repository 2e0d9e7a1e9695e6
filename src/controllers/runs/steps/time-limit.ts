import { hasWorkers } from "../../../domain/pod-set.ts";
import { advance, type Run, willResume, withLimit } from "../../../domain/run.ts";
import { hasStatus } from "../../../kubernetes/api.ts";
import { deleteObject, patchObject } from "../../../kubernetes/objects.ts";
import { OVERTIME_SECONDS } from "../../../runs/clock.ts";
import { startOf } from "../../../runs/pods.ts";
import { instant } from "../../../snapshot/objects/common.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import type { Job } from "../../../snapshot/objects/workloads.ts";
import { deadlineOf, isFinished, programStartOf, runLimitOf, TIME_LIMIT } from "../../../snapshot/pods.ts";
import { present } from "../../../util/collections.ts";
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

/**
 * Holds the running programs to the limit, which counts from the start of the first. Returns the run if it has changed,
 * or its time is up.
 */
export async function keepTime(context: Reconciliation, job: Job, all: readonly Pod[]): Promise<Run | undefined> {
  const { run, group, cluster, snapshot, store, timing, update } = context;
  const { timeLimitSeconds } = run.spec;
  const start = startOf(run, all);
  if (start === undefined) return undefined;
  const end = start + timeLimitSeconds * SECOND;
  // A pod's own limit counts from its own start, so one that started late gets that much less.
  const clocks = all.flatMap((pod) => {
    const own = programStartOf(pod);
    if (own === undefined || isFinished(pod)) return [];
    return [{ pod, late: Math.round((own - start) / SECOND), onPod: runLimitOf(pod) ?? 0 }];
  });
  // A record from a backup or from the Job may lack an extension.
  const asMade = Number(job.spec.template.metadata.annotations?.[TIME_LIMIT]);
  const known = Math.max(...clocks.map(({ late, onPod }) => (onPod === asMade ? 0 : late + onPod)));
  if (known > timeLimitSeconds)
    return update((now) => (now.spec.timeLimitSeconds < known ? withLimit(now, known) : undefined));
  const wrong = clocks.filter(({ late, onPod }) => late + onPod !== timeLimitSeconds && late < timeLimitSeconds);
  await Promise.all(wrong.map(({ pod, late }) => setLimit(context, pod, timeLimitSeconds - late)));

  if (run.attempt.isExtendable || hasWorkers(run.spec)) await setBackstop(context, job, end);
  if (run.attempt.isExtendable) {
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
  const pods = clocks.map(({ pod }) => pod);
  const kubeletWillStopThem = (await Promise.all(pods.map((pod) => setDeadline(context, pod, end)))).every(Boolean);
  if (snapshot.now < Math.min(end, ...(wrong.length > 0 ? [] : present(...pods.map(deadlineOf))))) return undefined;
  if (kubeletWillStopThem) return afterStop(context, timeOut);
  const noted = await timeOut(context);
  await Promise.all(pods.map((pod) => deleteObject(cluster.api, pod)));
  return noted;
}

/** An account that may not patch pods stops them by deleting them, and so has no use for their clocks. */
async function setLimit({ cluster }: Reconciliation, pod: Pod, seconds: number): Promise<void> {
  await patchObject(cluster.api, pod, {}, { annotations: { [TIME_LIMIT]: String(seconds) } }).catch(
    (error: unknown) => {
      if (!hasStatus(error, 403)) throw error;
    },
  );
}

/** A Job's deadline deletes the pod with its log, so it comes only after the time to save and to hand over results. */
async function setBackstop({ cluster, snapshot }: Reconciliation, job: Job, end: number): Promise<void> {
  const began = instant(job.status.startTime);
  if (began === undefined) return;
  const grace = 2 * OVERTIME_SECONDS + (job.spec.template.spec.terminationGracePeriodSeconds ?? 0);
  const activeDeadlineSeconds = Math.ceil((Math.max(end, snapshot.now) - began) / SECOND) + grace;
  if (activeDeadlineSeconds !== job.spec.activeDeadlineSeconds)
    await patchObject(cluster.api, job, { spec: { activeDeadlineSeconds } });
}
