import { seatedOn } from "../diagnosis/remedies/what-if.ts";
import { firstFitting } from "../fit/fit.ts";
import { cardLoadsOn } from "../snapshot/card-loads.ts";
import { gpuResourceAmong, gpuResourcesOf } from "../snapshot/gpu-hardware.ts";
import { allocatableOf } from "../snapshot/nodes.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, requestsOf } from "../snapshot/pods.ts";
import { sharedCardsOf } from "../snapshot/shared-cards.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { sum } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { freedAt } from "./entry.ts";

// A seat is room for one pod on a node.

type EndOf = (pod: Pod) => number;

export const ascending = (times: readonly number[]): number[] => times.toSorted((a, b) => a - b || 0);

export const copyOn = (node: Node | undefined, pod: Pod, name: string): Pod =>
  seatedOn(node?.metadata.name, { ...pod, metadata: { ...pod.metadata, name } });

/** Returns a node for each of `count` copies of the pod, or for as many as fit. */
export function seatsFor(pod: Pod, count: number, snapshot: Snapshot, nodes: readonly Node[]): Node[] {
  const seats: Node[] = [];
  const copies: Pod[] = [];
  for (let left = nodes; seats.length < count;) {
    const node = firstFitting(pod, snapshot.with("Pod", [...copies]), left);
    if (!node) break;
    copies.push(copyOn(node, pod, `~seat-${seats.push(node)}`));
    // The nodes that had no room are tried last, since only a rule on spreading can give them any.
    const at = left.indexOf(node);
    left = [...left.slice(at), ...left.slice(0, at)];
  }
  return seats;
}

/** When each of the node's GPUs comes free, soonest first. */
export function gpuTimes(node: Node, snapshot: Snapshot, endOf: EndOf): number[] {
  // A run takes whole cards, so a shared one comes free when its last pod ends.
  if (sharedCardsOf(node).length > 0)
    return ascending(
      cardLoadsOn(node)(snapshot.podsOn(node))
        .filter(({ card }) => card.healthy)
        .map(({ uses }) => Math.max(snapshot.now, ...uses.map(({ pod }) => endOf(pod)))),
    );
  const held: number[] = [];
  const resource = gpuResourceAmong(gpuResourcesOf(node));
  for (const pod of snapshot.podsOn(node))
    for (let gpus = requestsOf(pod)[resource] ?? 0; gpus > 0; gpus--) held.push(endOf(pod));
  const offered = allocatableOf(node)[resource] ?? 0;
  held.sort((a, b) => a - b || 0);
  while (held.length < offered) held.unshift(snapshot.now);
  return held.slice(-offered || Infinity);
}

/** The same, if every pod takes all its time. Each waiting group asks this of every node. */
const gpuTimesAtLatest = memoize((snapshot: Snapshot) =>
  memoize((node: Node): readonly number[] => gpuTimes(node, snapshot, (pod) => freedAt(pod, snapshot))),
);

/** How many copies of the pod the node's resources allow beside `others`. */
export function copiesBeside(others: readonly Pod[], pod: Pod, node: Node): number {
  const offered = allocatableOf(node);
  const left = Object.entries(requestsOf(pod)).map(([resource, asked]) => {
    const free = others.reduce((rest, other) => rest - (requestsOf(other)[resource] ?? 0), offered[resource] ?? 0);
    return asked > 0 ? Math.floor(free / asked) : Infinity;
  });
  return Math.max(0, Math.min((offered["pods"] ?? 0) - others.length, ...left));
}

/** At most how many copies of the pod its hosts could hold if nothing else ran. */
export const seatsOnEmpty = (pod: Pod, hosts: readonly Node[]): number =>
  sum(hosts, (node) => Math.max(1, copiesBeside([], pod, node)));

/** Returns the earliest times at which the node may have the first `count` seats for the pod. */
export function seatTimes(pod: Pod, count: number, node: Node, snapshot: Snapshot): readonly number[] {
  const gpus = gpusOf(pod);
  if (gpus > 0)
    return gpuTimesAtLatest(snapshot)(node).filter((_, index) => (index + 1) % gpus === 0 && index < count * gpus);
  const endOf = memoize((other: Pod) => freedAt(other, snapshot));
  const others = snapshot.podsOn(node).toSorted((a, b) => endOf(a) - endOf(b) || 0);
  const times: number[] = [];
  for (const [gone, at] of [snapshot.now, ...others.map(endOf)].entries()) {
    const seats = Math.min(count, copiesBeside(others.slice(gone), pod, node));
    while (times.length < seats) times.push(at);
    if (seats === count) break;
  }
  return times;
}
