import { JOB_COUNT } from "../../fit/quota.ts";
import { deleteObject, getObject, patchObject } from "../../kubernetes/objects.ts";
import { SECOND } from "../../model/duration.ts";
import { isReady } from "../../model/nodes.ts";
import { isFinished } from "../../model/pods.ts";
import { jobNameOf, RUN_LABEL } from "../../model/run.ts";
import { podOf } from "../in-cluster.ts";
import type { Step } from "./step.ts";

/** Removes an ended run's Job: at once if it could hold anything, otherwise a little later, for `kubectl describe`. */
export const clear: Step = async ({ run, cluster, snapshot, timing, update }) => {
  // A worker that died just after making a Job can leave it behind, suspended, for a run that has long ended.
  const stray = snapshot.of("Job").get(jobNameOf(run), run.namespace)?.spec.suspend;
  if (run.cleared && !stray) return run;

  const job = await getObject(cluster.api, "Job", run.namespace, jobNameOf(run));
  if (job?.metadata.labels[RUN_LABEL] === run.id) {
    const { ending, jobUid } = run.attempt;
    const done =
      job.metadata.uid === jobUid && ending?.outcome !== "cancelled" && ending?.pod && isFinished(ending.pod);
    const counted = snapshot
      .of("ResourceQuota")
      .in(run.namespace)
      .some((quota) => JOB_COUNT in quota.spec.hard);
    if (!done || counted) await deleteObject(cluster.api, job);
    else if (ending.log !== "unreadable") {
      await patchObject(cluster.api, job, {
        spec: { ttlSecondsAfterFinished: Math.ceil(timing.keepFinishedJobs / SECOND) },
      });
    }
  }
  const pod = podOf(run, snapshot);
  const node = snapshot.of("Node").get(pod?.spec.nodeName ?? "");
  // A dead node never confirms a deletion, and the pod would keep the group's quota.
  if (pod && !isFinished(pod) && node && !isReady(node)) await deleteObject(cluster.api, pod, { force: true });
  return update((now) => ({ ...now, cleared: true }));
};
