import { fullNameOf } from "../../diagnosis/names.ts";
import { RUN_LABEL } from "../../domain/own-pods.ts";
import { hasReached } from "../../domain/run.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { gpusOf, isTerminating, startedAt } from "../../snapshot/pods.ts";
import { rootOf } from "../../snapshot/workloads.ts";
import type { Notifier } from "../notifier.ts";
import type { Services } from "../services.ts";

/** A GPU counts as idle below this utilisation, in percent. */
const IDLE = 5;

/** Tells a group, once, of a pod whose GPUs do nothing while others wait. */
export async function nudgeIdle(
  { group, cluster }: GroupCluster,
  { store, metrics, settings: { timing } }: Services,
  notifier: Notifier,
): Promise<void> {
  const snapshot = cluster.snapshot();
  const idle = snapshot
    .of("Pod")
    .in(group.namespace)
    .filter(
      (pod) =>
        pod.status.phase === "Running" &&
        gpusOf(pod) > 0 &&
        !isTerminating(pod) &&
        snapshot.now - startedAt(pod) >= timing.idleAfter,
    )
    .filter((pod) => (metrics.of(pod.metadata)?.peak ?? IDLE) < IDLE);
  if (idle.length === 0) return;
  const runs = await store.runs.open();
  const waiting =
    runs.filter(
      (run) => run.group !== group.name && run.spec.gpus > 0 && run.attempt.standing && !hasReached(run, "released"),
    ).length +
    snapshot.podsWithoutNode.filter((pod) => pod.metadata.namespace !== group.namespace && gpusOf(pod) > 0).length;
  for (const pod of waiting > 0 ? idle : []) {
    const { author, sweep } =
      runs.find(({ id, group: owner }) => id === pod.metadata.labels[RUN_LABEL] && owner === group.name) ?? {};
    const name = fullNameOf(rootOf(pod, snapshot));
    await notifier.tell(group, {
      kind: "idle-gpu",
      // One reminder does for a whole sweep.
      key: `idle:${sweep?.id ?? pod.metadata.uid}`,
      name,
      author,
      idleFor: timing.idleAfter,
      waiting,
    });
  }
}
