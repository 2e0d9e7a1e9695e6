import { atMost, code, joined, say, type Text } from "../locales/phrase.ts";
import { bySize, type GpuKind, kindOf, sizesOf } from "../snapshot/gpu-kinds.ts";
import { kindsMeeting } from "../snapshot/gpu-type.ts";
import { NVIDIA, vendorOf } from "../snapshot/gpu-vendors.ts";
import { type Labels, tolerates } from "../snapshot/labels.ts";
import type { Taint } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod, PodSpec } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { amountOf, isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, unique } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import type { LargerGpu } from "./finding.ts";
import { futureNodes } from "./future-nodes.ts";
import { isAutomaticTaint } from "./node-fits.ts";

/** A kind of card that a group may ask for. */
export interface GpuOffer extends GpuKind {
  /** The most that one node has. It is 0 where only the autoscaler could add a node. */
  readonly perNode: number;
}

type Reach = Pick<PodSpec, "nodeSelector" | "tolerations">;

/** A node that is down still counts, and one that is set aside for others does not. */
const isOpen = (taints: readonly Taint[], { tolerations }: Reach): boolean =>
  taints.every(
    (taint) =>
      taint.effect === "PreferNoSchedule" ||
      isGpu(taint.key) ||
      isAutomaticTaint(taint) ||
      tolerates(tolerations, taint),
  );

const isSelected = (labels: Labels, { nodeSelector = {} }: Reach): boolean =>
  Object.entries(nodeSelector).every(([key, value]) => labels[key] === value);

const known = memoize<readonly Node[], Map<string, GpuOffer[]>>(() => new Map());

/** The kinds on today's nodes are worked out once for all the groups that reach the same nodes. */
export function presentOffers(reach: Reach, { nodes }: Snapshot): GpuOffer[] {
  const key = JSON.stringify([reach.nodeSelector, reach.tolerations]);
  const seen = known(nodes).get(key);
  if (seen) return seen;
  const found = nodes.flatMap((node) => {
    const kind = isSelected(node.metadata.labels, reach) && isOpen(node.spec.taints, reach) && kindOf(node);
    return kind ? { ...kind, perNode: amountOf(kind.resource, node.status.capacity[kind.resource]) || 1 } : [];
  });
  const offers = [...groupBy(found, ({ labels, resource }) => JSON.stringify([labels, resource])).values()].map(
    (same) => ({ ...same[0], perNode: Math.max(...same.map(({ perNode }) => perNode)) }),
  );
  known(nodes).set(key, offers);
  return offers;
}

/** Returns the kinds that are there or can be made, smallest first. */
export function gpuOffers(reach: Reach, snapshot: Snapshot): GpuOffer[] {
  const future = futureNodes(snapshot).filter(
    ({ taints, mayHave }) => isOpen(taints, reach) && Object.entries(reach.nodeSelector ?? {}).every(mayHave),
  );
  return [...presentOffers(reach, snapshot), ...future.map(({ kind }) => ({ ...kind, perNode: 0 }))].toSorted(bySize);
}

/** Lists the offers as in "`T4` (16 GB) and `A100` (80 GB)". */
export function offerList(offers: readonly GpuKind[]): Text {
  const distinct = [...groupBy(offers, ({ name, size }) => `${name}/${size}`).values()];
  return atMost(
    10,
    distinct.map(([{ name, size }]) =>
      size ? joined("", code(name), " (", say("gpuType.size", { size }), ")") : code(name),
    ),
  );
}

/** A program is built for one vendor's cards, so no other's is offered. */
export function largerGpu(pod: Pod, node: Node | undefined, snapshot: Snapshot): LargerGpu | undefined {
  const had = node && kindOf(node);
  if (!had?.size) return undefined;
  const vendor = vendorOf(had.resource) ?? NVIDIA;
  const offers = gpuOffers(pod.spec, snapshot);
  const usable = offers.filter(
    ({ resource, perNode }) => vendorOf(resource) === vendor && (perNode === 0 || perNode >= gpusOf(pod)),
  );
  const hasSeveralVendors = unique(offers.map(({ resource }) => vendorOf(resource))).length > 1;
  return sizesOf(usable)
    .map((size) => ({ size, type: `${hasSeveralVendors ? `${vendor.name.toUpperCase()} ` : ""}${size}GB` }))
    .find(({ type }) => kindsMeeting(type, [had]).length === 0 && kindsMeeting(type, usable).length > 0);
}
