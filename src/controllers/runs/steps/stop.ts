import { advance, type Outcome, type Output, type Run } from "../../../domain/run.ts";
import { hasStatus } from "../../../kubernetes/api.ts";
import { deleteObject, patchObject } from "../../../kubernetes/objects.ts";
import { hasLog } from "../../../kubernetes/pod-logs.ts";
import { fetchResults, printedResults, releaseCollector } from "../../../kubernetes/results.ts";
import { collectorStatusOf } from "../../../runs/collector.ts";
import { isNodeUp, podOf } from "../../../runs/in-cluster.ts";
import { instant } from "../../../snapshot/objects/common.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { isFinished, isTerminating, mainStatusOf, startedAt } from "../../../snapshot/pods.ts";
import { SECOND } from "../../../util/duration.ts";
import { end } from "./end.ts";
import { isIncomplete, saveLog, saveResults, UNREAD } from "./output.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";

/** A pod counts as stuck once it is this far past its grace period. */
const STUCK_AFTER = 30 * SECOND;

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

/** Waits for the program to save and for the pod to hand over its results, and then takes the `next` step. */
export async function afterStop(context: Reconciliation, next: ReconcileStep, outcome?: Outcome): Promise<Run> {
  const { run, snapshot, store, update } = context;
  const { stopping } = run.attempt;
  const pod = podOf(run, snapshot);
  const grace = (pod?.spec.terminationGracePeriodSeconds ?? 30) * SECOND;
  const isStuck = snapshot.now - (stopping?.since ?? Infinity) > grace + STUCK_AFTER;
  if (!pod || isFinished(pod) || !hasLog(pod) || !isNodeUp(pod, snapshot) || isStuck) return next(context);

  if (run.cancelledBy) await stop(context, pod, 0);
  // A proxy sidecar would keep the pod and its GPU for ever.
  const finishedAt = instant(mainStatusOf(pod)?.state.terminated?.finishedAt);
  if (finishedAt && pod.spec.containers.length > 1) await stop(context, pod, finishedAt + SECOND);
  if (stopping && (stopping.outcome || !outcome)) return takeOutput(context, pod);

  const since = stopping?.since ?? snapshot.now;
  const noted = await update((now) => advance(now, now.attempt.phase, { stopping: { since, outcome } }));
  // A worker does the rest, since the user who cancelled is waiting for an answer.
  await store.runQueue.wake(run.id, { urgent: true });
  return noted;
}

export const finish = (context: Reconciliation, outcome: Outcome): Promise<Run> =>
  afterStop(context, () => end(context, outcome), outcome);

async function stop(context: Reconciliation, pod: Pod, at: number): Promise<void> {
  if (!isTerminating(pod) && !(await setDeadline(context, pod, at))) await deleteObject(context.cluster.api, pod);
}

async function takeOutput(context: Reconciliation, pod: Pod): Promise<Run> {
  const { run, cluster, store, update } = context;
  const isWhole = ({ attempt: { output } }: Run): boolean => output !== undefined && !isIncomplete(output);
  if (isWhole(run)) return run;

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
    results: packed ? await saveResults(context, packed) : hasCollector ? UNREAD : undefined,
    log: hasLastLine || (await saveLog(context, pod)) ? "saved" : "unreadable",
  };
  const recorded = await update((now) => (isWhole(now) ? undefined : advance(now, now.attempt.phase, { output })));
  if (fetched) await releaseCollector(cluster.api, pod);
  return recorded;
}
