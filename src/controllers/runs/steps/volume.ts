import { hasStatus } from "../../../kubernetes/api.ts";
import { ensureClaim } from "../../../kubernetes/claims.ts";
import type { Reconciliation } from "./step.ts";

/** The leader makes the claims that it sees missing. This is for an account that may not list them. */
export async function prepareVolume({ group, cluster, snapshot }: Reconciliation): Promise<void> {
  if (!group || snapshot.of("PersistentVolumeClaim").covers(group.namespace)) return;
  await ensureClaim(cluster, group).catch((error: unknown) => {
    // A quota or RBAC also refuses a claim that exists. If it does not, the run's card says so.
    if (!hasStatus(error, 403)) throw error;
  });
}
