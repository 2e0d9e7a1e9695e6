import { firstFitting } from "../fit/fit.ts";
import { gpuTypeOf } from "../snapshot/gpu-type.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy } from "../util/collections.ts";
import { freedAt } from "./entry.ts";
import { ascending, copyOn, seatsFor, seatTimes } from "./seats.ts";

/** A node is kept so that it has `seats` for the pod at the time `at`. */
export interface Reservation {
  readonly node: Node;
  readonly pod: Pod;
  readonly seats: number;
  readonly at: number;
}

/** The search gives up after this many nodes whose GPUs come free and which still have no room. */
const MAX_MISSES = 8;

const asAt = (moment: number, node: Node, world: Snapshot): Snapshot =>
  world.with(
    "Pod",
    [],
    world.podsOn(node).filter((pod) => freedAt(pod, world) <= moment),
  );

/** Whether the reserved pods would still fit if `pod` stayed on their node. */
export function leavesSeats({ node, pod: kept, seats, at }: Reservation, pod: Pod, world: Snapshot): boolean {
  const later = asAt(at, node, world).with("Pod", [copyOn(node, pod, "~staying")]);
  return seatsFor(kept, seats, later, [node]).length === seats;
}

/** The nodes that one pass keeps for the runs that are first in line. */
export class Reservations {
  private readonly all: Reservation[] = [];

  /** Returns those that the pod has to respect. No GPU is kept idle for a run that needs none. */
  binding(pod: Pod): Reservation[] {
    return this.all.filter((kept) => gpusOf(pod) === 0 || gpusOf(kept.pod) > 0);
  }

  /**
   * Keeps the `count` seats that are sure to be free soonest, and returns when the last one is. Nothing is kept idle
   * behind a pod that may never end. Each `gpu-type` gets nodes of its own.
   */
  add(pod: Pod, count: number, hosts: readonly Node[], world: Snapshot, notBefore = 0): number | undefined {
    const rivals = this.all.filter((kept) => gpusOf(kept.pod) > 0 === gpusOf(pod) > 0);
    if (rivals.some((kept) => gpuTypeOf(kept.pod) === gpuTypeOf(pod) && hosts.includes(kept.node))) return undefined;
    const taken = new Set(rivals.map(({ node }) => node));
    const seats = soonestSeats(
      pod,
      count,
      hosts.filter((node) => !taken.has(node)),
      world,
    );
    if (seats.length < count) return undefined;
    const at = Math.max(notBefore, ...seats.map((seat) => seat.at));
    for (const [node, own] of groupBy(seats, (seat) => seat.node)) this.all.push({ node, pod, seats: own.length, at });
    return at;
  }
}

function soonestSeats(pod: Pod, count: number, nodes: readonly Node[], world: Snapshot): { node: Node; at: number }[] {
  const endOf = (other: Pod): number => freedAt(other, world);
  const candidates = nodes
    .flatMap((node) => seatTimes(pod, count, node, world).map((at) => ({ node, at })))
    .filter(({ at }) => at < Infinity)
    .toSorted((a, b) => a.at - b.at);
  const seats: { node: Node; at: number; copy: Pod }[] = [];
  const missed = new Set<Node>();
  for (const { node, at: soonest } of candidates) {
    if (seats.length === count || missed.size >= MAX_MISSES + count - 1) break;
    if (missed.has(node)) continue;
    // The node's CPU and memory may come free later than its GPUs.
    const ends = ascending(world.podsOn(node).map(endOf)).filter((end) => end > soonest && end < Infinity);
    const copies = seats.map(({ copy }) => copy);
    const at = [soonest, ...ends].find((end) => firstFitting(pod, asAt(end, node, world).with("Pod", copies), [node]));
    if (at === undefined) missed.add(node);
    else seats.push({ node, at, copy: copyOn(node, pod, `~kept-${seats.length}`) });
  }
  return seats;
}
