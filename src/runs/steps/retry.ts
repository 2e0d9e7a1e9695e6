import { deleteObject, getObject } from "../../kubernetes/objects.ts";
import { jobNameOf } from "../../model/run.ts";
import { podOf } from "../in-cluster.ts";
import type { Step } from "./step.ts";

/** Removes the attempt that the cluster lost, and only then begins the next, so that two never run at once. */
export const retry: Step = async ({ run, cluster, snapshot, update }) => {
  const { disruption, jobUid, number } = run.attempt;
  if (!disruption) return run;
  const job = await getObject(cluster.api, "Job", run.namespace, jobNameOf(run));
  if (job && job.metadata.uid === jobUid) await deleteObject(cluster.api, job);
  // On a dead node it would stay Terminating, and keep the group's quota from the next attempt.
  const pod = podOf(run, snapshot);
  if (pod && disruption.cause === "node-lost") await deleteObject(cluster.api, pod, { force: true });
  return update((now) =>
    now.cancelledBy || now.attempt.ending
      ? undefined
      : {
          ...now,
          lostAttempts: [...(now.lostAttempts ?? []), disruption],
          attempt: { number: number + 1, phase: "queued" },
        },
  );
};
