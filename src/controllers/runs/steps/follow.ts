import { isDeepStrictEqual } from "node:util";
import { MAX_PARTIAL_STARTS, podsAtOnce } from "../../../domain/pod-set.ts";
import { advance, type Disruption, type Outcome, type Run } from "../../../domain/run.ts";
import { jobNameOf } from "../../../domain/run-keys.ts";
import { hasStatus } from "../../../kubernetes/api.ts";
import { deleteObject, getObject, patchObject } from "../../../kubernetes/objects.ts";
import { hasLog } from "../../../kubernetes/pod-logs.ts";
import { hasReachedBarrier, isPartialStart, OPEN, partialStartsOf } from "../../../runs/barrier.ts";
import { disruptionOf, disruptionOfRun, lacksRuntime } from "../../../runs/disruption.ts";
import { isNodeUp, jobOf, whereabouts } from "../../../runs/in-cluster.ts";
import { imageDigestOf } from "../../../runs/image-digest.ts";
import { podsOfRun, programEndOf, shownAmong, statusOfPods } from "../../../runs/pods.ts";
import { progressOfRun } from "../../../runs/progress.ts";
import { checkoutOf } from "../../../runs/repo.ts";
import type { Pod } from "../../../snapshot/objects/pod.ts";
import type { Job } from "../../../snapshot/objects/workloads.ts";
import { holdsResources, isFinished, isLive } from "../../../snapshot/pods.ts";
import { present } from "../../../util/collections.ts";
import { outputOf } from "./output.ts";
import { savePart } from "./parts.ts";
import { refreshLog } from "./refresh-log.ts";
import { giveUp } from "./start.ts";
import type { ReconcileStep, Reconciliation } from "./step.ts";
import { finish, takeOutputs } from "./stop.ts";
import { keepTime, timeOut } from "./time-limit.ts";

/** Brings the record of a started run up to date with its pods. */
export const follow: ReconcileStep = async (context) => {
  const { run, group, cluster, snapshot, timing, update } = context;
  const pods = podsOfRun(run, snapshot);
  const seen = jobOf(run, snapshot);
  // The snapshot may lag. A Job that is really gone was deleted by someone, and is never made again.
  const mayLag = !seen || pods.some(({ metadata }) => metadata.deletionTimestamp);
  const job = mayLag ? await getObject(cluster.api, "Job", run.namespace, jobNameOf(run)) : seen;
  if (!job || job.metadata.uid !== run.attempt.jobUid) return finish(context, "lost");

  const [checkout, ...others] = present(...pods.map(checkoutOf));
  if (checkout && !run.checkout) await update((now) => ({ checkout, ...now }));

  const disruption = disruptionOfRun(run, job, pods, snapshot, timing.nodeLost);
  if (disruption) return lose(context, disruption);
  // Kueue evicts a Job by suspending it.
  if (job.spec.suspend && run.attempt.phase === "running") return lose(context, { cause: "evicted" });
  if (group?.runtimeClass === "auto" && !run.spec.template && pods.some((pod) => lacksRuntime(pod, snapshot)))
    return lose(context, { cause: "no-runtime" });
  // The next attempt clones the commit that is now on record.
  if (others.some(({ commit }) => commit !== checkout?.commit)) return lose(context, { cause: "mixed-commits" });
  if (run.attempt.phase === "starting" && isPartialStart(run, pods, snapshot, timing.startTimeout))
    return partialStartsOf(run) + 1 < MAX_PARTIAL_STARTS
      ? lose(context, { cause: "partial-start" })
      : finish(context, "could-not-start");

  const progress = progressOfRun(run, job, pods, snapshot);
  if (typeof progress === "object")
    return progress.outcome === "timed-out" ? timeOut(context) : conclude(context, progress.outcome);
  const shown = shownAmong(run, pods);
  if (progress === "running") return followPrograms(context, job, pods, shown);
  if (pods.length === podsAtOnce(run.spec) && pods.every(hasReachedBarrier)) return openBarrier(context, pods);

  const stuckSince = progress === "stuck" ? (run.attempt.stuckSince ?? snapshot.now) : undefined;
  if (stuckSince !== undefined && snapshot.now - stuckSince >= timing.startTimeout)
    return finish(context, "could-not-start");
  return stuckSince === run.attempt.stuckSince ? run : update((now) => advance(now, "starting", { stuckSince }));
};

const lose = ({ run, snapshot, update }: Reconciliation, { cause, node }: Omit<Disruption, "at">): Promise<Run> =>
  update((now) =>
    advance(now, now.attempt.phase, { disruption: { cause, node: node ?? run.attempt.node, at: snapshot.now } }),
  );

/** A rank fails as soon as its partner's node is gone, and Kubernetes takes most of a minute to say that it is. */
export function conclude(context: Reconciliation, outcome: Outcome): Promise<Run> {
  const { run, snapshot } = context;
  const job = outcome === "failed" && run.spec.pods?.isGang && jobOf(run, snapshot);
  const disruption = job && disruptionOfRun(run, job, podsOfRun(run, snapshot), snapshot, 0);
  return disruption ? lose(context, disruption) : finish(context, outcome);
}

async function openBarrier(context: Reconciliation, pods: readonly Pod[]): Promise<Run> {
  const { run, cluster } = context;
  const closed = pods.filter(({ metadata }) => !metadata.annotations?.[OPEN]);
  try {
    await Promise.all(closed.map((pod) => patchObject(cluster.api, pod, {}, { annotations: { [OPEN]: "true" } })));
    return run;
  } catch (error) {
    if (!hasStatus(error, 403) || !run.attempt.defaults) throw error;
    return giveUp(context, run.attempt.defaults, error);
  }
}

async function followPrograms(context: Reconciliation, job: Job, pods: Pod[], shown: Pod | undefined): Promise<Run> {
  const { run, snapshot, update } = context;
  if (shown && run.attempt.phase !== "running") {
    const start = { ...whereabouts(run, shown, pods, snapshot), imageDigest: imageDigestOf(shown) };
    return update((now) => advance(now, "running", { ...start, stuckSince: undefined }));
  }
  const changed = await keepTime(context, job, pods);
  if (changed) return changed;
  const tended = run.spec.pods ? await tendPods(context, job, pods, shown) : run;
  return shown && hasLog(shown) ? refreshLog({ ...context, run: tended }, shown) : tended;
}

/** Deals with the pods that are over while the run goes on. */
async function tendPods(context: Reconciliation, job: Job, pods: Pod[], shown: Pod | undefined): Promise<Run> {
  const { run, cluster, snapshot, timing, update } = context;
  const over = pods.filter((pod) => hasLog(pod) && (!isLive(pod) || programEndOf(pod)) && isNodeUp(pod, snapshot));
  await takeOutputs(context, over.filter(holdsResources));
  await Promise.all(over.filter((pod) => isFinished(pod) && !outputOf(run, pod)).map((pod) => savePart(context, pod)));
  // Kubernetes replaces a worker only once it is gone, which a dead node never confirms.
  for (const pod of pods.filter(holdsResources))
    if (disruptionOf(job, pod, snapshot, timing.nodeLost)?.cause === "node-lost")
      await deleteObject(cluster.api, pod, { force: true });
  const status = statusOfPods(run, pods, shown);
  return isDeepStrictEqual(status, run.attempt.pods) ? run : update((now) => advance(now, "running", { pods: status }));
}
