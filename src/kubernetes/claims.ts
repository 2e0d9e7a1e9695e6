import type { Group } from "../domain/group.ts";
import { claimManifest, growsTo, requestFor, whyNoClass } from "../roster/volume-claim.ts";
import { hasStatus } from "./api.ts";
import type { Cluster } from "./cluster.ts";
import { createObject, patchObject } from "./objects.ts";

/** Makes the group's claim if it is missing, and enlarges it if its class allows that. */
export async function ensureClaim(
  cluster: Cluster,
  { namespace, storage }: Pick<Group, "namespace" | "storage">,
): Promise<void> {
  if (!storage?.size) return;
  const snapshot = cluster.snapshot();
  const claim = snapshot.of("PersistentVolumeClaim").get(storage.claim, namespace);
  if (claim) {
    if (claim.status.phase === "Bound" && growsTo(storage.size, claim, snapshot))
      await patchObject(cluster.api, claim, { spec: requestFor(storage.size) });
  } else if (!whyNoClass(storage, snapshot)) {
    const manifest = claimManifest(storage, storage.size, snapshot);
    await createObject(cluster.api, "PersistentVolumeClaim", namespace, manifest).catch((error: unknown) => {
      if (!hasStatus(error, 409)) throw error;
    });
  }
}
