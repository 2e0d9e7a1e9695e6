import { nameOf } from "../../diagnosis/names.ts";
import type { Group } from "../../domain/group.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { deleteObject } from "../../kubernetes/objects.ts";
import { nearlySwept, warningTime } from "../../scheduler/leftovers.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { refOf, showRef } from "../../snapshot/workloads.ts";
import { audit } from "../audit.ts";
import type { Notifier } from "../notifier.ts";
import type { Services } from "../services.ts";

/** Enforces the house rule `sweepAfter`. */
export async function sweepOld(
  { group, cluster }: GroupCluster,
  services: Services,
  notifier: Notifier,
): Promise<void> {
  for (const workload of await sweepable(group, cluster.snapshot(), services, notifier)) {
    await deleteObject(cluster.api, workload);
    audit({ group: group.name, action: "sweepAfter", outcome: "done", answer: showRef(refOf(workload)) }, services);
  }
}

/** Warns of workloads that are nearly due for deletion, and returns those whose full warning period has passed. */
async function sweepable(
  group: Group,
  snapshot: Snapshot,
  { store }: Services,
  notifier: Notifier,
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
    const key = `sweep:${first.metadata.uid}`;
    if (
      await notifier.tell(group, { kind: "sweep-warning", key, names: unwarned.map(nameOf), dueAt, maxAge: sweepAfter })
    )
      for (const { metadata } of unwarned) await store.warnings.set(metadata.uid, { format: 1, dueAt });
  }
  return candidates.filter(({ warning }) => warning && warning.dueAt <= snapshot.now).map(({ workload }) => workload);
}
