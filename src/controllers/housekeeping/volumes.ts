import { ensureClaim } from "../../kubernetes/claims.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { grantStorage } from "../../kubernetes/namespaces.ts";
import { lacksRight } from "../../kubernetes/apply.ts";

/** The line holds a run whose claim is missing, so every group gets its claim beforehand. */
export async function keepVolume({ group, cluster }: GroupCluster): Promise<void> {
  const snapshot = cluster.snapshot();
  const isHomeless = snapshot.of("Namespace").covers() && !snapshot.of("Namespace").get(group.namespace);
  if (isHomeless || !snapshot.of("PersistentVolumeClaim").covers(group.namespace)) return;
  await ensureClaim(cluster, group).catch(async (error: unknown) => {
    // A group that was made from chat before it had storage lacks the binding.
    if (!lacksRight(error) || !(await grantStorage(cluster, group.namespace))) throw error;
  });
}
