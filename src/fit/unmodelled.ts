import { claimsOf, devicesOn } from "../snapshot/devices.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { usesDefaultScheduler, usesHami, volumeClaimsOf } from "../snapshot/pods.ts";
import { HAMI, sharersAmong } from "../snapshot/shared-cards.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { readSelector, requestsIn } from "./filters/devices.ts";

/** Returns what affects this pod's placement but is not modelled by `fit`. If there is any, a fit is uncertain. */
export function unmodelled(pod: Pod, snapshot: Snapshot): ("scheduler" | "devices" | "provisioning")[] {
  const open = claimsOf(pod, snapshot).filter(({ allocation }) => !allocation);
  const intricate =
    open.some(
      (claim) =>
        claim.spec?.devices.constraints?.length ||
        claim.spec?.devices.requests.some(({ exactly }) => !exactly || exactly.allocationMode === "All") ||
        requestsIn(claim, snapshot).some(({ expressions }) => !expressions.every(readSelector)),
    ) ||
    (open.length > 0 &&
      snapshot.nodes.some(({ metadata }) => devicesOn(metadata.name, snapshot).some((device) => device.partition)));
  const claims = snapshot.of("PersistentVolumeClaim");
  const provisions =
    pod.spec.volumes?.some((volume) => volume.ephemeral) ||
    volumeClaimsOf(pod).some((name) => claims.get(name, pod.metadata.namespace)?.status.phase === "Pending");
  const isKnown = usesDefaultScheduler(pod) || (usesHami(pod) && sharersAmong(snapshot.nodes).has(HAMI));
  return [
    ...(isKnown ? [] : ["scheduler" as const]),
    ...(intricate ? ["devices" as const] : []),
    ...(provisions ? ["provisioning" as const] : []),
  ];
}
