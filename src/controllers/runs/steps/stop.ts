import { hasWorkers } from "../../../domain/pod-set.ts";
import { advance, type Outcome, type Output, type Run } from "../../../domain/run.ts";
import { hasStatus } from "../../../kubernetes/api.ts";
import { deleteObject, patchObject } from "../../../kubernetes/objects.ts";
import { hasLog } from "../../../kubernetes/pod-logs.ts";
import { fetchResults, printedResults, releaseCollector } from "../../../kubernetes/results.ts";
import { collectorStatusOf } from "../../../runs/collector.ts";
import { isNodeUp, jobOf } from "../../../runs/in-cluster.ts";
import { podsOfRun, programEndOf } from "../../../runs/pods.ts";
import { holds } from "../../../snapshot/objects/common.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { isFinished, isTerminating, startedAt } from "../../../snapshot/pods.ts";
import { SECOND } from "../../../util/duration.ts";
import { end } from "./end.ts";
import { isWhole, saveLog, saveResults, UNREAD, withOutput } from "./output.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";

/** A pod counts as stuck once it is this far past its grace period. */
const STUCK_AFTER = 30 * SECOND;
/** The rank that failed first may still be printing its error when a partner exits. */
const LAST_WORDS = 5 * SECOND;

/**
 * Has the kubelet stop the pod at that time, which unlike a deletion keeps its log and works while the bot is down.
 * Returns false if the account lacks the right, as a group's own kubeconfig may.
 */
export async function setDeadline({ cluster }: Reconciliation, pod: Pod, at: number): Promise<boolean> {
  const activeDeadlineSeconds = Math.max(1, Math.ceil((at - startedAt(pod)) / SECOND));
  if (activeDeadlineSeconds >= (pod.spec.activeDeadlineSeconds ?? Infinity)) return true;
  try {
    await patchObject(cluster.api, pod, { spec: { activeDeadlineSeconds } });
    return true;
  } catch (error) {
    // Another worker has already set an earlier deadline.
    if (hasStatus(error, 422)) return true;
    if (hasStatus(error, 403)) return false;
    throw error;
  }
}

/** Waits for the programs to save and for the pods to hand over their results, and then takes the `next` step. */
export async function afterStop(context: Reconciliation, next: ReconcileStep, outcome?: Outcome): Promise<Run> {
  const { run, snapshot, store, update } = context;
  const { stopping } = run.attempt;
  const since = stopping?.since ?? snapshot.now;
  const live = podsOfRun(run, snapshot).filter((pod) => !isFinished(pod) && hasLog(pod));
  if (hasWorkers(run.spec)) await limitWorkers(context, live.length);
  const pods = live.filter((pod) => {
    const grace = (pod.spec.terminationGracePeriodSeconds ?? 30) * SECOND;
    return isNodeUp(pod, snapshot) && snapshot.now - since <= grace + STUCK_AFTER;
  });
  if (pods.length === 0) return next(context);

  const stopAt = (pod: Pod): number | undefined => {
    if (run.cancelledBy) return 0;
    const finishedAt = programEndOf(pod);
    // A proxy sidecar would keep the pod and its GPU for ever.
    if (finishedAt) return pod.spec.containers.length > 1 ? finishedAt + SECOND : undefined;
    return run.spec.pods && since + (run.spec.pods.isGang && outcome === "failed" ? LAST_WORDS : 0);
  };
  await Promise.all(pods.map((pod) => stop(context, pod, stopAt(pod))));
  if (stopping && (stopping.outcome || !outcome)) return takeOutputs(context, pods);

  const noted = await update((now) => advance(now, now.attempt.phase, { stopping: { since, outcome } }));
  // A worker does the rest, since the user who cancelled is waiting for an answer.
  await store.runQueue.wake(run.id, { urgent: true });
  return noted;
}

export const finish = (context: Reconciliation, outcome: Outcome): Promise<Run> =>
  afterStop(context, () => end(context, outcome), outcome);

async function stop(context: Reconciliation, pod: Pod, at: number | undefined): Promise<void> {
  if (at === undefined || isTerminating(pod)) return;
  if (!(await setDeadline(context, pod, at))) await deleteObject(context.cluster.api, pod);
}

/** Keeps Kubernetes from replacing the workers that stop. With fewer than are live, it would delete some. */
async function limitWorkers({ run, cluster, snapshot }: Reconciliation, parallelism: number): Promise<void> {
  const job = jobOf(run, snapshot);
  if (!job || holds(job, "Complete") || parallelism >= (job.spec.parallelism ?? 1)) return;
  await patchObject(cluster.api, job, { spec: { parallelism } }).catch((error: unknown) => {
    // A webhook may forbid the change, and the replacements are then stopped in their turn.
    if (!hasStatus(error, 400, 403, 422)) throw error;
  });
}

/** Takes the log and the results of pods whose programs have ended or are about to, so that the pods may go. */
export async function takeOutputs(context: Reconciliation, pods: readonly Pod[]): Promise<Run> {
  const runs = await Promise.all(pods.map((pod) => takeOutput(context, pod)));
  return runs.findLast((run) => run !== context.run) ?? context.run;
}

async function takeOutput(context: Reconciliation, pod: Pod): Promise<Run> {
  const { run, cluster, store, update } = context;
  if (isWhole(run, pod)) return run;

  // A deleted pod's log vanishes moments after the program's last line, so it is followed to its end now.
  const hasLastLine = isTerminating(pod) && (await saveLog(context, pod, { follow: true, timeout: 5 * SECOND }));
  if (isTerminating(pod) && !hasLastLine) await saveLog(context, pod);
  const hasCollector = collectorStatusOf(pod) !== undefined;
  const fetched = hasCollector ? await fetchResults(cluster.api, pod) : undefined;
  if (fetched === "not-ready") {
    await store.runQueue.wake(run.id);
    return run;
  }
  if (!fetched && !hasLastLine) return run;

  const packed = fetched ?? (hasCollector ? await printedResults(cluster.api, pod) : undefined);
  const output: Output = {
    results: packed ? await saveResults(context, pod, packed) : hasCollector ? UNREAD : undefined,
    log: hasLastLine || (await saveLog(context, pod)) ? "saved" : "unreadable",
  };
  const recorded = await update((now) => withOutput(now, pod, output));
  if (fetched) await releaseCollector(cluster.api, pod);
  return recorded;
}
