import { type Ending, jobNameOf, type Run, RUN_LABEL } from "../../../domain/run.ts";
import { JOB_COUNT } from "../../../fit/quota.ts";
import { deleteObject, getObject, patchObject } from "../../../kubernetes/objects.ts";
import { isNodeUp, podOf } from "../../../runs/in-cluster.ts";
import { meteredUntil } from "../../../scheduler/fair-share.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { gpusOf, isFinished } from "../../../snapshot/pods.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../util/duration.ts";
import { readFromLog } from "./end.ts";
import { isIncomplete, saveOutput } from "./output.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";

/** Removes an ended run's Job. One that holds no resources stays a little longer, for `kubectl describe`. */
export const clear: ReconcileStep = async (context) => {
  const { run, cluster, snapshot, timing, update } = context;
  // A worker that died just after making a Job can leave it behind, suspended, for a run that has long ended.
  const stray = snapshot.of("Job").get(jobNameOf(run), run.namespace)?.spec.suspend;
  if (run.cleared && !stray) return run;

  const { ending, jobUid } = run.attempt;
  const pod = podOf(run, snapshot);
  const isCounted = snapshot
    .of("ResourceQuota")
    .in(run.namespace)
    .some((quota) => JOB_COUNT in quota.spec.hard);
  if (ending && pod && isFinished(pod)) {
    // A finished Job that a quota counts would keep the group's next run from starting.
    const retryFor = isCounted ? timing.keepFinishedJobs : DAY;
    if (ending.retryAt !== undefined && snapshot.now - ending.at < retryFor) return askAgain(context, ending, pod);
    if (await awaitsMeter(context, ending, pod)) return run;
  }

  const job = await getObject(cluster.api, "Job", run.namespace, jobNameOf(run));
  if (job?.metadata.labels[RUN_LABEL] === run.id) {
    const done =
      job.metadata.uid === jobUid && ending?.outcome !== "cancelled" && ending?.pod && isFinished(ending.pod);
    if (!done || isCounted) await deleteObject(cluster.api, job);
    else
      await patchObject(cluster.api, job, {
        spec: { ttlSecondsAfterFinished: Math.ceil(timing.keepFinishedJobs / SECOND) },
      });
  }
  // A dead node never confirms a deletion, and the pod would keep the group's quota.
  if (pod && !isFinished(pod) && !isNodeUp(pod, snapshot)) await deleteObject(cluster.api, pod, { force: true });
  return update((now) => ({ ...now, cleared: true }));
};

/**
 * Retries, with backoff, the log and results that the node did not give when the run ended. The card then shows them.
 */
async function askAgain(context: Reconciliation, ending: Ending, pod: Pod): Promise<Run> {
  const { run, snapshot, update } = context;
  if (snapshot.now < (ending.retryAt ?? 0)) return run;
  const output = await saveOutput(context, pod);
  const { tail, ...fromLog } = await readFromLog(context, output, ending.outcome);
  const retryAt = isIncomplete(output) ? snapshot.now + Math.min((snapshot.now - ending.at) / 2, HOUR) : undefined;
  const isNews = output.log !== ending.log || output.results?.kept !== ending.results?.kept || !retryAt;
  return update((now) => ({
    ...now,
    told: now.told && !isNews,
    attempt: { ...now.attempt, tail, ending: { ...ending, ...output, ...fromLog, retryAt } },
  }));
}

/** The meter reads pods, so one that ended while the bot was down has to stay until its time is charged. */
async function awaitsMeter({ run, store }: Reconciliation, ending: Ending, pod: Pod): Promise<boolean> {
  return gpusOf(pod) > 0 && ending.at - (meteredUntil(await store.usage.recent(), run.group) || Infinity) > MINUTE;
}
