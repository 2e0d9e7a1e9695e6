import { groupReader } from "../../chat/audiences.ts";
import type { CardDelivery } from "../../chat/delivery.ts";
import { nameOf } from "../../diagnosis/names.ts";
import type { Group } from "../../domain/group.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { deleteObject } from "../../kubernetes/objects.ts";
import { atMost, duration, say, time } from "../../locales/phrase.ts";
import { KEEP_LABEL, nearlySwept, warningTime } from "../../scheduler/leftovers.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { refOf, showRef } from "../../snapshot/workloads.ts";
import { note } from "../../views/card.ts";
import { audit } from "../audit.ts";
import type { Context } from "../services.ts";

/** The house rule `sweepAfter`. */
export async function sweepOld(group: Group, cluster: Cluster, courier: CardDelivery, context: Context): Promise<void> {
  for (const workload of await sweepable(group, cluster.snapshot(), courier, context)) {
    await deleteObject(cluster.api, workload);
    audit({ group: group.name, action: "sweepAfter", outcome: "done", answer: showRef(refOf(workload)) }, context);
  }
}

/** Warns of what is nearly due, and returns what is due. Nothing goes before its channel has had the whole warning. */
async function sweepable(
  group: Group,
  snapshot: Snapshot,
  courier: CardDelivery,
  { store }: Context,
): Promise<ReturnType<typeof nearlySwept>> {
  const { sweepAfter } = group.rules;
  if (sweepAfter === Infinity) return [];
  const candidates = await Promise.all(
    nearlySwept(group.namespace, sweepAfter, snapshot).map(async (workload) => ({
      workload,
      warning: await store.warnings.get(workload.metadata.uid),
    })),
  );
  const unwarned = candidates
    .filter(({ warning }) => !warning)
    .slice(0, 20)
    .map(({ workload }) => workload);
  const [first] = unwarned;
  if (first) {
    const dueAt = snapshot.now + warningTime(sweepAfter);
    const card = note(
      "waiting",
      say("sweep.warning", {
        names: atMost(20, unwarned.map(nameOf)),
        at: time(dueAt),
        after: duration(sweepAfter),
        label: KEEP_LABEL,
      }),
    );
    if (
      await courier.deliver({
        key: `sweep:${first.metadata.uid}`,
        channel: group.channel,
        reader: groupReader(group),
        card,
      })
    )
      for (const { metadata } of unwarned) await store.warnings.set(metadata.uid, { format: 1, dueAt });
  }
  return candidates.filter(({ warning }) => warning && warning.dueAt <= snapshot.now).map(({ workload }) => workload);
}
