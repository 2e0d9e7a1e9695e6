import { groupReader } from "../../chat/audiences.ts";
import type { CardDelivery } from "../../chat/delivery.ts";
import { fullNameOf } from "../../diagnosis/names.ts";
import type { Group } from "../../domain/group.ts";
import { hasReached, RUN_LABEL } from "../../domain/run.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { duration, say, user } from "../../locales/phrase.ts";
import { gpusOf, isTerminating, startedAt } from "../../snapshot/pods.ts";
import { rootOf } from "../../snapshot/workloads.ts";
import { note } from "../../views/card.ts";
import type { Context } from "../services.ts";

/** Below this, in percent, a GPU is doing nothing. */
const IDLE = 5;

/** Tells a group, once, of a pod whose GPUs do nothing while others wait. */
export async function nudgeIdle(
  group: Group,
  cluster: Cluster,
  courier: CardDelivery,
  { store, metrics, timing }: Context,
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
    runs.filter((run) => run.group !== group.name && run.attempt.standing && !hasReached(run, "released")).length +
    snapshot.podsWithoutNode.filter((pod) => pod.metadata.namespace !== group.namespace && gpusOf(pod) > 0).length;
  for (const pod of waiting > 0 ? idle : []) {
    const key = `idle:${pod.metadata.uid}`;
    if (await courier.wasSent(key)) continue;
    const author = runs.find(
      ({ id, group: owner }) => id === pod.metadata.labels[RUN_LABEL] && owner === group.name,
    )?.author;
    const line = say("idle.nudge", {
      who: author ? user(author) : "",
      name: fullNameOf(rootOf(pod, snapshot)),
      idle: duration(timing.idleAfter),
      waiting,
    });
    await courier.deliver({
      key,
      channel: group.channel,
      reader: groupReader(group),
      card: { ...note("waiting", line), ping: author },
    });
  }
}
