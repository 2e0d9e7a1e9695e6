import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { minBy } from "../util/collections.ts";
import type { LineEntry } from "./entry.ts";
import { type Placement, gpuTimes } from "./placement.ts";

/** Only this many runs get an estimate, since further back it would be mostly noise. */
export const MAX_ESTIMATED = 100;

export interface Durations {
  endOf(holder: Pod): number;
  lengthOf(entry: LineEntry): number;
}

/**
 * Simulates the line in order and returns each run's start time, or Infinity if it waits for a pod with no time limit.
 */
export function startTimes(line: readonly LineEntry[], placement: Placement, durations: Durations): number[] {
  const { world } = placement;
  const nodes = new Map<Node, number[]>();
  const groups = new Map<string, number[]>();
  function timesOn(node: Node): number[] {
    let times = nodes.get(node);
    if (!times) nodes.set(node, (times = gpuTimes(node, world, (pod) => durations.endOf(pod))));
    return times;
  }
  const ascending = (times: readonly number[]): number[] => times.toSorted((a, b) => a - b || 0);

  return line.map((entry) => {
    const { pod, gpus, tenant } = entry;
    const { namespace } = pod.metadata;
    const { hosts, atOnce } = placement.prospects(pod);
    const own =
      groups.get(namespace) ??
      ascending(
        placement
          .holdersIn(namespace)
          .flatMap((holder) => Array.from({ length: gpusOf(holder) }, () => durations.endOf(holder))),
      );
    // The quota's `atOnce` already allows for pods that never end, while the house rule has to count them.
    const excess = Math.max(
      own.filter(Number.isFinite).length + gpus - atOnce * gpus,
      own.length + gpus - tenant.mostGpus,
    );
    const allowedAt = excess > 0 ? (own[excess - 1] ?? Infinity) : world.now;
    const node = minBy(hosts, (host) => timesOn(host)[gpus - 1] ?? Infinity);
    const start = Math.max(allowedAt, (node && timesOn(node)[gpus - 1]) ?? Infinity);
    if (!node || start === Infinity) return Infinity;

    const taken = Array.from({ length: gpus }, () => start + durations.lengthOf(entry));
    // The run takes the GPUs that come free last before its start, and leaves the earlier ones to others.
    const times = timesOn(node);
    const usable = times.findLastIndex((time) => time <= start) + 1;
    nodes.set(node, ascending([...times.slice(0, usable - gpus), ...times.slice(usable), ...taken]));
    groups.set(namespace, ascending([...own, ...taken]));
    return start;
  });
}
