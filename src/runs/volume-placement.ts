import { z } from "zod";
import type { Group } from "../domain/group.ts";
import type { Defaults } from "../domain/run.ts";
import { type DataVolume, HOSTNAME, VOLUME_LABEL } from "../domain/storage.ts";
import { SELECTED_NODE, usersOfClaim } from "../fit/filters/volumes.ts";
import { accessModeFor } from "../roster/volume-claim.ts";
import { matcher, tolerates } from "../snapshot/labels.ts";
import { isReady, offeredGpus } from "../snapshot/nodes.ts";
import { nodeSelectorTerms } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import { holdsResources } from "../snapshot/pods.ts";
import { isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { unique } from "../util/collections.ts";

// The scheduler does not know that a ReadWriteOnce disk is attached elsewhere, so a pod would take a GPU there and hang.
// Nor does it know that the first pod's node keeps a local volume for good. These rules tell it.

type Reach = Pick<Defaults, "nodeSelector" | "tolerations">;

/** This many nodes are enough to choose from, and keep a manifest short. */
const MAX_NODES = 20;

export function gpuNodesIn({ nodeSelector, tolerations }: Reach, snapshot: Snapshot): Node[] {
  const isInPool = matcher({ matchLabels: nodeSelector });
  return snapshot.nodes.filter(
    (node) =>
      offeredGpus(node) > 0 &&
      isReady(node) &&
      isInPool(node.metadata.labels) &&
      node.spec.taints.every(
        (taint) => taint.effect === "PreferNoSchedule" || isGpu(taint.key) || tolerates(tolerations, taint),
      ),
  );
}

/** Returns how a pod mounts the group's volume, and whether that volume may keep it on a GPU node. */
export function volumeFor(
  { storage, namespace }: Group,
  gpus: number,
  reach: Reach,
  snapshot: Snapshot,
): { data?: DataVolume; isTied?: boolean } {
  if (!storage) return {};
  const claim = snapshot.of("PersistentVolumeClaim").get(storage.claim, namespace);
  if ((claim?.spec.accessModes ?? [accessModeFor(storage, snapshot)]).includes("ReadWriteMany")) {
    const volume = snapshot.of("PersistentVolume").get(claim?.spec.volumeName ?? "");
    return {
      data: { claim: storage.claim, keepsOwners: !storage.size || undefined },
      isTied: Boolean(volume?.spec.nodeAffinity),
    };
  }
  const others = usersOfClaim(storage.claim, { name: "", namespace }, snapshot)
    .filter((pod) => holdsResources(pod) && !(VOLUME_LABEL in pod.metadata.labels))
    .flatMap(({ spec }) => snapshot.of("Node").get(spec.nodeName ?? "") ?? []);
  const isFirstUse =
    gpus === 0 &&
    (claim ? claim.status.phase === "Pending" && !claim.metadata.annotations?.[SELECTED_NODE] : storage.size);
  const hosts = (isFirstUse ? gpuNodesIn(reach, snapshot) : others).flatMap(
    ({ metadata }) => metadata.labels[HOSTNAME] ?? [],
  );
  return {
    data: {
      claim: storage.claim,
      together: true,
      hosts: hosts.length > 0 ? unique(hosts).slice(0, MAX_NODES) : undefined,
    },
    isTied: true,
  };
}

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const anyAffinity = z
  .looseObject({
    nodeAffinity: z.looseObject({ [REQUIRED]: nodeSelectorTerms.optional() }).optional(),
    podAffinity: z.looseObject({ [REQUIRED]: z.array(z.unknown()).optional() }).optional(),
  })
  .nullish();

/** The pods that share a volume find one another by this label. */
export const volumeLabels = (data: DataVolume | undefined): object | undefined =>
  data?.together ? { [VOLUME_LABEL]: "data" } : undefined;

/** Adds the volume's rules to a pod's affinity. */
export function nearVolume(data: DataVolume | undefined, affinity: unknown): unknown {
  if (!data?.together && !data?.hosts) return affinity;
  const own = anyAffinity.parse(affinity) ?? {};
  if (data.hosts) {
    const onHost = { key: HOSTNAME, operator: "In", values: data.hosts };
    const terms = (own.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? [{}]).map((term) => ({
      ...term,
      matchExpressions: [...(term.matchExpressions ?? []), onHost],
    }));
    own.nodeAffinity = { ...own.nodeAffinity, [REQUIRED]: { nodeSelectorTerms: terms } };
  }
  if (data.together) {
    const beside = { labelSelector: { matchLabels: volumeLabels(data) }, topologyKey: HOSTNAME };
    own.podAffinity = { ...own.podAffinity, [REQUIRED]: [...(own.podAffinity?.[REQUIRED] ?? []), beside] };
  }
  return own;
}
