import type { Group } from "../domain/group.ts";
import { podsAtOnce, totalGpus } from "../domain/pod-set.ts";
import type { Defaults, RunSpec } from "../domain/run-spec.ts";
import { type DataVolume, HOSTNAME, VOLUME_LABEL } from "../domain/storage.ts";
import { unmetTerms } from "../fit/filters/selector.ts";
import { SELECTED_NODE, usersOfClaim } from "../fit/filters/volumes.ts";
import { say, type Text } from "../locales/phrase.ts";
import { accessModeFor } from "../roster/volume-claim.ts";
import { matcher, tolerates } from "../snapshot/labels.ts";
import { freeGpusOn, isReady, offeredGpus } from "../snapshot/nodes.ts";
import type { Node } from "../snapshot/objects/node.ts";
import { holdsResources, isPlaced } from "../snapshot/pods.ts";
import { isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { unique } from "../util/collections.ts";
import { withNodeRequirements, withPodTerm } from "./affinity.ts";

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

/** Returns the GPU nodes to which the group's volume can be attached. */
function hostsOf(claim: string, namespace: string, reach: Reach, snapshot: Snapshot): Node[] {
  const { volumeName = "" } = snapshot.of("PersistentVolumeClaim").get(claim, namespace)?.spec ?? {};
  const terms = snapshot.of("PersistentVolume").get(volumeName)?.spec.nodeAffinity?.required;
  return gpuNodesIn(reach, snapshot).filter((node) => unmetTerms(terms, node).length === 0);
}

/** Returns why the group's volume can never serve all the run's pods at once. */
export function whyVolumeKeepsOut(spec: RunSpec, group: Group, reach: Reach, snapshot: Snapshot): Text[] {
  const [pods, gpus] = [podsAtOnce(spec), totalGpus(spec)];
  const { data } = pods > 1 ? volumeFor(group, spec.gpus, reach, snapshot) : {};
  if (!data?.together) return [];
  const claim = snapshot.of("PersistentVolumeClaim").get(data.claim, group.namespace);
  if (claim?.spec.accessModes.includes("ReadWriteOncePod")) return [say("nodes.onePodVolume", { pods })];
  const hosts = hostsOf(data.claim, group.namespace, reach, snapshot);
  // Where there is no such node now, one may yet come.
  const isTooLarge = hosts.length > 0 && hosts.every((node) => offeredGpus(node) < gpus);
  return isTooLarge ? [say("nodes.oneNodeVolume", { pods, gpus })] : [];
}

/** The first pod draws the others to its node, so it may go only to one that has GPUs for them all. */
export function withRoomForAll(
  data: DataVolume | undefined,
  spec: RunSpec,
  { namespace }: Group,
  reach: Reach,
  snapshot: Snapshot,
): DataVolume | undefined {
  if (!data?.together || data.hosts || podsAtOnce(spec) === 1 || spec.gpus === 0) return data;
  const gpus = totalGpus(spec);
  const inUse = usersOfClaim(data.claim, { name: "", namespace }, snapshot).filter(isPlaced);
  // The pods' affinity already leads them to a node that has the volume.
  if (inUse.length > 0) return data;
  const large = hostsOf(data.claim, namespace, reach, snapshot).filter((node) => offeredGpus(node) >= gpus);
  const free = large.filter((node) => freeGpusOn(node, snapshot) >= gpus);
  const hosts = (free.length > 0 ? free : large).flatMap(({ metadata }) => metadata.labels[HOSTNAME] ?? []);
  return hosts.length > 0 ? { ...data, hosts: hosts.slice(0, MAX_NODES) } : data;
}

/** The pods that share a volume find one another by this label. */
export const volumeLabels = (data: DataVolume | undefined): object | undefined =>
  data?.together ? { [VOLUME_LABEL]: "data" } : undefined;

/** Adds the volume's rules to a pod's affinity. */
export function nearVolume(data: DataVolume | undefined, affinity: unknown): unknown {
  const placed = data?.hosts
    ? withNodeRequirements(affinity, "matchExpressions", [{ key: HOSTNAME, operator: "In", values: data.hosts }])
    : affinity;
  return data?.together
    ? withPodTerm(placed, { labelSelector: { matchLabels: volumeLabels(data) }, topologyKey: HOSTNAME })
    : placed;
}
