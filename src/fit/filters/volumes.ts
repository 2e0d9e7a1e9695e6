import { matcher } from "../../snapshot/labels.ts";
import type { Metadata, NodeSelectorTerms } from "../../snapshot/objects/common.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import type { PersistentVolume, StorageClass, VolumeClaim } from "../../snapshot/objects/storage.ts";
import { holdsResources, volumeClaimsOf } from "../../snapshot/pods.ts";
import { amountOf } from "../../snapshot/quantity.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { minBy } from "../../util/collections.ts";
import { allOf, type Filter, type MisfitOf, type NodeCheck } from "../misfit.ts";
import { unmetTerms } from "./selector.ts";

export const SELECTED_NODE = "volume.kubernetes.io/selected-node";

export const volumes: Filter = (pod, snapshot) =>
  snapshot.of("PersistentVolumeClaim").covers(pod.metadata.namespace)
    ? allOf(volumeClaimsOf(pod).map((name) => checkOf(name, pod, snapshot)))
    : undefined;

export function usersOfClaim(name: string, asker: Pick<Metadata, "name" | "namespace">, snapshot: Snapshot): Pod[] {
  return snapshot
    .of("Pod")
    .in(asker.namespace)
    .filter((other) => other.metadata.name !== asker.name && other.spec.nodeName)
    .filter((other) => volumeClaimsOf(other).includes(name));
}

function checkOf(name: string, pod: Pod, snapshot: Snapshot): NodeCheck | undefined {
  const nowhere =
    (state: MisfitOf<"claim">["state"]): NodeCheck =>
    () => [{ reason: "claim", claim: name, state }];
  const claim = snapshot.of("PersistentVolumeClaim").get(name, pod.metadata.namespace);
  if (!claim) return nowhere("missing");
  if (claim.metadata.deletionTimestamp) return nowhere("terminating");
  if (
    claim.spec.accessModes.includes("ReadWriteOncePod") &&
    usersOfClaim(name, pod.metadata, snapshot).some(holdsResources)
  )
    return nowhere("in-use");
  const places = placesOf(claim, snapshot);
  if (places?.length === 0) return nowhere("unbound");
  if (!places || places.includes(undefined)) return undefined;
  return (node) =>
    (
      minBy(
        places.map((terms) => unmetTerms(terms, node)),
        (gaps) => gaps.length,
      ) ?? []
    ).map((gap) => ({
      ...gap,
      reason: "volume",
      claim: name,
    }));
}

/**
 * Returns the alternative places where the claim's volume is or could be, or undefined if that is unknown. An undefined
 * alternative means anywhere.
 */
function placesOf(claim: VolumeClaim, snapshot: Snapshot): (NodeSelectorTerms | undefined)[] | undefined {
  const { volumeName, storageClassName = "" } = claim.spec;
  const all = snapshot.of("PersistentVolume");
  if (volumeName && claim.status.phase === "Bound") return [all.get(volumeName)?.spec.nodeAffinity?.required];
  const classes = snapshot.of("StorageClass");
  if (storageClassName && !volumeName && !classes.covers()) return undefined;
  const storageClass = classes.get(storageClassName);
  if (volumeName || storageClass?.volumeBindingMode !== "WaitForFirstConsumer") return [];

  const chosen = claim.metadata.annotations?.[SELECTED_NODE];
  if (chosen)
    return [{ nodeSelectorTerms: [{ matchFields: [{ key: "metadata.name", operator: "In", values: [chosen] }] }] }];
  const existing = all
    .all()
    .filter((volume) => volume.spec.storageClassName === storageClassName && suits(volume, claim));
  const provisioned = storageClass.provisioner === "kubernetes.io/no-provisioner" ? [] : [topologyOf(storageClass)];
  return [...existing.map((volume) => volume.spec.nodeAffinity?.required), ...provisioned];
}

/** Whether the volume is free for the claim, and right in everything but perhaps its class. */
export function suits({ metadata, spec }: PersistentVolume, claim: VolumeClaim): boolean {
  const { accessModes, resources, selector = {}, volumeMode } = claim.spec;
  const { namespace, name } = claim.metadata;
  return (
    (!spec.claimRef || (spec.claimRef.namespace === namespace && spec.claimRef.name === name)) &&
    amountOf("storage", spec.capacity["storage"]) >= amountOf("storage", resources.requests["storage"]) &&
    accessModes.every((mode) => spec.accessModes.includes(mode)) &&
    spec.volumeMode === volumeMode &&
    matcher(selector)(metadata.labels)
  );
}

function topologyOf({ allowedTopologies }: StorageClass): NodeSelectorTerms | undefined {
  const terms = allowedTopologies?.map(({ matchLabelExpressions }) => ({
    matchExpressions: matchLabelExpressions.map((expression) => ({ ...expression, operator: "In" })),
  }));
  return terms?.length ? { nodeSelectorTerms: terms } : undefined;
}
