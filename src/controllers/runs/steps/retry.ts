import { jobNameOf } from "../../../domain/run-keys.ts";
import { deleteObject, getObject } from "../../../kubernetes/objects.ts";
import { isNodeUp } from "../../../runs/in-cluster.ts";
import { podsOfRun } from "../../../runs/pods.ts";
import { paused } from "../../../training/scan.ts";
import { saveOutput } from "./parts.ts";
import type { ReconcileStep } from "./step.ts";

/** Removes the attempt that was cut short, and only then begins the next, so that two never run at once. */
export const retry: ReconcileStep = async (context) => {
  const { run, cluster, snapshot, update } = context;
  const { disruption, jobUid, number, startedAt } = run.attempt;
  if (!disruption) return run;
  const { output, partKeys } = await saveOutput(context);
  const job = await getObject(cluster.api, "Job", run.namespace, jobNameOf(run));
  if (job && job.metadata.uid === jobUid) await deleteObject(cluster.api, job);
  // On a dead node the pod would stay Terminating and use up the quota that the next attempt needs.
  for (const pod of disruption.cause === "node-lost" ? podsOfRun(run, snapshot) : [])
    if (pod.spec.nodeName === disruption.node || !isNodeUp(pod, snapshot))
      await deleteObject(cluster.api, pod, { force: true });
  const next = await update((now) =>
    now.cancelledBy || now.attempt.ending
      ? undefined
      : {
          ...now,
          lostAttempts: [...(now.lostAttempts ?? []), { ...disruption, startedAt, output }],
          attempt: {
            number: number + 1,
            phase: "queued",
            training: now.spec.resume && now.attempt.training ? paused(now.attempt.training) : undefined,
          },
        },
  );
  if (partKeys && next.attempt.number > number) await context.store.runs.forgetOutputs(partKeys);
  return next;
};
