import { hasWorkers, podsAtOnce } from "../../../domain/pod-set.ts";
import { RUN_LABEL } from "../../../domain/own-pods.ts";
import type { Ending, Run } from "../../../domain/run.ts";
import { jobNameOf } from "../../../domain/run-keys.ts";
import { JOB_COUNT } from "../../../fit/quota.ts";
import { deleteObject, getObject, patchObject } from "../../../kubernetes/objects.ts";
import { isNodeUp } from "../../../runs/in-cluster.ts";
import { podsOfRun } from "../../../runs/pods.ts";
import { meteredUntil } from "../../../scheduler/fair-share.ts";
import { holds } from "../../../snapshot/objects/common.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import { gpusOf, isFinished } from "../../../snapshot/pods.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../util/duration.ts";
import { readFromLog } from "./end.ts";
import { isIncomplete } from "./output.ts";
import { partKeysOf, saveOutput } from "./parts.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";

/** Removes an ended run's Job. One that holds no resources stays a little longer, for `kubectl describe`. */
export const clear: ReconcileStep = async (context) => {
  const { run, cluster, snapshot, timing, update } = context;
  // A worker that died just after making a Job can leave it behind, suspended, for a run that has long ended.
  const stray = snapshot.of("Job").get(jobNameOf(run), run.namespace)?.spec.suspend;
  if (run.cleared && !stray) return run;

  const { ending, jobUid } = run.attempt;
  const pods = podsOfRun(run, snapshot);
  const isCounted = snapshot
    .of("ResourceQuota")
    .in(run.namespace)
    .some((quota) => JOB_COUNT in quota.spec.hard);
  if (ending && pods.length > 0 && pods.every(isFinished)) {
    // A finished Job that a quota counts would keep the group's next run from starting.
    const retryFor = isCounted ? timing.keepFinishedJobs : DAY;
    if (ending.retryAt !== undefined && snapshot.now - ending.at < retryFor) return askAgain(context, ending);
    if (await awaitsMeter(context, ending, pods)) return run;
  }

  const job = await getObject(cluster.api, "Job", run.namespace, jobNameOf(run));
  if (job?.metadata.labels[RUN_LABEL] === run.id) {
    // A Job of several pods may still be making more, and would then never be finished and collected.
    const isOver = run.spec.pods
      ? pods.every(isFinished) && (hasWorkers(run.spec) ? holds(job, "Complete") : pods.length === podsAtOnce(run.spec))
      : ending?.pod && isFinished(ending.pod);
    const done = job.metadata.uid === jobUid && ending?.outcome !== "cancelled" && isOver;
    if (!done || isCounted) await deleteObject(cluster.api, job);
    else
      await patchObject(cluster.api, job, {
        spec: { ttlSecondsAfterFinished: Math.ceil(timing.keepFinishedJobs / SECOND) },
      });
  }
  // A dead node never confirms a deletion, and the pod would keep the group's quota.
  for (const pod of pods)
    if (!isFinished(pod) && !isNodeUp(pod, snapshot)) await deleteObject(cluster.api, pod, { force: true });
  const cleared = await update((now) => ({ ...now, cleared: true, attempt: { ...now.attempt, parts: undefined } }));
  const partKeys = partKeysOf(run);
  if (partKeys) await context.store.runs.forgetOutputs(partKeys);
  return cleared;
};

/**
 * Retries, with backoff, the log and results that the node did not give when the run ended. The card then shows them.
 */
async function askAgain(context: Reconciliation, ending: Ending): Promise<Run> {
  const { run, snapshot, update } = context;
  if (snapshot.now < (ending.retryAt ?? 0)) return run;
  const saved = await saveOutput(context, ending.outcome);
  const { output } = saved;
  const { tail, ...fromLog } = await readFromLog(context, saved, ending.outcome);
  const retryAt = isIncomplete(output) ? snapshot.now + Math.min((snapshot.now - ending.at) / 2, HOUR) : undefined;
  const isNews = output.log !== ending.log || output.results?.kept !== ending.results?.kept || !retryAt;
  return update((now) =>
    now.cleared
      ? undefined
      : {
          ...now,
          told: now.told && !isNews,
          attempt: { ...now.attempt, tail, ending: { ...ending, ...output, ...fromLog, retryAt } },
        },
  );
}

/** The meter reads pods, so one that ended while the bot was down has to stay until its time is charged. */
async function awaitsMeter({ run, store }: Reconciliation, ending: Ending, pods: readonly Pod[]): Promise<boolean> {
  return (
    pods.some((pod) => gpusOf(pod) > 0) &&
    ending.at - (meteredUntil(await store.usage.recent(), run.group) || Infinity) > MINUTE
  );
}
