import type { NodeFit } from "../fit/fit.ts";
import { code, say, type Text } from "../locales/phrase.ts";
import { claimsOf } from "../snapshot/devices.ts";
import { allocatableOf } from "../snapshot/nodes.ts";
import { conditionOf } from "../snapshot/objects/common.ts";
import { type Kind, KINDS } from "../snapshot/objects/kinds.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { requestsOf, volumeClaimsOf } from "../snapshot/pods.ts";
import { isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Subject } from "./subject.ts";

// A group's kubeconfig, or a dump of one namespace, shows only part of the cluster.

/** The pod's condition, unlike its events, has the message of the scheduler's last attempt. */
export function schedulersWords(pod: Pod): string {
  const condition = conditionOf(pod, "PodScheduled");
  return condition?.status === "False" ? (condition.message ?? "") : "";
}

/**
 * Where pods are out of view, a node that seems to have room may have none. If the scheduler counts more nodes short
 * of a resource than can be seen to be, those that seem to fit are taken to be the rest.
 */
export function withUnseenPods(fits: readonly NodeFit[], pod: Pod, snapshot: Snapshot): readonly NodeFit[] {
  if (snapshot.of("Pod").covers()) return fits;
  const seenShort = (resource: string): number =>
    fits.filter(
      ({ misfits }) =>
        misfits[0]?.reason === "resource" &&
        misfits.some((misfit) => misfit.reason === "resource" && misfit.resource === resource),
    ).length;
  const short = [...schedulersWords(pod).matchAll(/(\d+) (?:Insufficient (\S+?)|Too many pods)[,.](?: |$)/g)]
    .map(([, count, resource = "pods"]) => ({ count: Number(count), resource }))
    .filter(({ count, resource }) => count > seenShort(resource));
  const resource = (short.find((one) => isGpu(one.resource)) ?? short[0])?.resource;
  if (!resource) return fits;
  const requested = requestsOf(pod)[resource] ?? 1;
  return fits.map(({ node, misfits }) => ({
    node,
    misfits:
      misfits.length > 0
        ? misfits
        : [{ reason: "resource", resource, requested, free: 0, allocatable: allocatableOf(node)[resource] ?? 0 }],
  }));
}

/** Returns what this pod's placement depends on and the snapshot cannot see. */
export function unseenForPlacing(pod: Pod, snapshot: Snapshot): Text[] {
  const kinds: Kind[] = [
    "Node",
    ...(volumeClaimsOf(pod).length > 0 ? (["PersistentVolumeClaim", "PersistentVolume"] as const) : []),
    ...claimsOf(pod, snapshot).flatMap(({ kind }) => [kind, "ResourceSlice"] as const),
  ];
  return [...unseen(kinds, pod, snapshot), ...(snapshot.of("Pod").covers() ? [] : [say("unseen.otherPods")])];
}

/**
 * Returns what would have made the answer surer. Most clusters lack many kinds, so only those that matter here are
 * named.
 */
export function unseenFor({ pod, stage, refusal }: Subject, snapshot: Snapshot): Text[] {
  const kinds: Kind[] = stage === "admission" ? ["Pod", "Event"] : ["Event"];
  if (refusal?.includes(" quota: ")) kinds.push("ResourceQuota");
  const placing = stage === "admission" || stage === "scheduling";
  return [...unseen(kinds, pod, snapshot), ...(placing ? unseenForPlacing(pod, snapshot) : [])];
}

function unseen(kinds: readonly Kind[], { metadata }: Pod, snapshot: Snapshot): Text[] {
  return [...new Set(kinds)]
    .filter((kind) => !snapshot.of(kind).covers(metadata.namespace))
    .map((kind) => code(KINDS[kind].plural));
}
