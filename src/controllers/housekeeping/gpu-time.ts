import { GPUS_UNTIL } from "../../diagnosis/holders.ts";
import { nameOf } from "../../diagnosis/names.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { deleteObject, patchObject } from "../../kubernetes/objects.ts";
import {
  appliedIn,
  gpusClaimedBy,
  heldSince,
  holdsGpus,
  stopFor,
  STOPPED,
  stopRule,
} from "../../manifests/gpu-time.ts";
import { podsOf, refOf, showRef } from "../../snapshot/workloads.ts";
import { audit } from "../audit.ts";
import type { Notifier } from "../notifier.ts";
import type { Services } from "../services.ts";

/** Scales to zero the applied workloads whose GPU time is up. The annotation that this leaves triggers the notice. */
export async function stopOverdue(
  { group, cluster }: GroupCluster,
  services: Services,
  notifier: Notifier,
): Promise<void> {
  const snapshot = cluster.snapshot();
  const applied = appliedIn(group.namespace, snapshot);
  const holders = applied.filter((workload) => gpusClaimedBy(workload, snapshot) > 0);
  const windows = holders.length > 0 ? await services.store.maintenance.all() : [];
  for (const workload of holders) {
    const since = heldSince(workload);
    const { at, rule } = stopFor(since, group, windows, snapshot.now);
    if (at > snapshot.now) {
      // The end time goes on the workload, since the scheduler and the diagnosis read it only from the cluster.
      const until = new Date(at).toISOString();
      if (workload.metadata.annotations?.[GPUS_UNTIL] !== until)
        await patchObject(cluster.api, workload, {}, { annotations: { [GPUS_UNTIL]: until } });
      continue;
    }
    await patchObject(
      cluster.api,
      workload,
      { spec: { replicas: 0 } },
      { annotations: { [STOPPED]: `${since} ${rule}`, [GPUS_UNTIL]: null } },
    );
    audit({ group: group.name, action: rule, outcome: "done", answer: showRef(refOf(workload)) }, services);
  }

  for (const workload of applied.filter(({ spec }) => spec.replicas === 0)) {
    const [since, why] = workload.metadata.annotations?.[STOPPED]?.split(" ") ?? [];
    const rule = stopRule.safeParse(why).data;
    if (!rule || Number(since) !== heldSince(workload)) continue;
    // A StatefulSet stops its pods one by one, and not at all while some are unhealthy.
    if (workload.kind === "StatefulSet")
      for (const pod of podsOf(workload, snapshot).filter(holdsGpus)) await deleteObject(cluster.api, pod);
    const key = `stopped:${workload.metadata.uid}:${since}`;
    await notifier.tell(group, { kind: "scaled-down", key, name: nameOf(workload), rule });
  }
}
