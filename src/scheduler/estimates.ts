import type { Standing } from "../domain/run.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, isTerminating, programStartOf, startedAt, timeLimitOf } from "../snapshot/pods.ts";
import { median } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { allGpusOf, freedAt, HANDOVER, type LineEntry, type Steps } from "./entry.ts";
import type { Placement } from "./placement.ts";
import { ascending, gpuTimes, seatsOnEmpty } from "./seats.ts";

interface Durations {
  endOf(holder: Pod): number;
  lengthOf(entry: LineEntry): number;
}

/**
 * Simulates the line in order and returns each run's start time, or Infinity if it waits for a pod with no time limit.
 */
function* startTimes(line: readonly LineEntry[], placement: Placement, durations: Durations): Steps<number[]> {
  const { world } = placement;
  const nodes = new Map<Node, number[]>();
  const groups = new Map<string, number[]>();
  function timesOn(node: Node): number[] {
    let times = nodes.get(node);
    if (!times) nodes.set(node, (times = gpuTimes(node, world, (pod) => durations.endOf(pod))));
    return times;
  }
  /** Returns the run's soonest seats, in order. */
  function seatsOf({ pods, gpus }: LineEntry, hosts: readonly Node[]): { node: Node; at: number }[] {
    const seats: { node: Node; at: number }[] = [];
    for (const node of hosts) {
      const times = timesOn(node);
      for (let last = gpus - 1; last < times.length; last += gpus) {
        const at = times[last] ?? Infinity;
        if (at >= (seats[pods - 1]?.at ?? Infinity)) break;
        seats.splice(seats.findLastIndex((seat) => seat.at <= at) + 1, 0, { node, at });
      }
    }
    return seats.slice(0, pods);
  }

  function startOf(entry: LineEntry): number {
    const { pod, pods, gpus, tenant } = entry;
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
      own.filter(Number.isFinite).length + allGpusOf(entry) - atOnce * gpus,
      own.length + allGpusOf(entry) - tenant.mostGpus,
    );
    const allowedAt = excess > 0 ? (own[excess - 1] ?? Infinity) : world.now;
    const seats = seatsOf(entry, hosts);
    const start = Math.max(allowedAt, seats[pods - 1]?.at ?? Infinity);
    if (start === Infinity) return Infinity;

    const taken = Array.from({ length: gpus }, () => start + Math.max(1, durations.lengthOf(entry)));
    for (const { node } of seats) {
      // A pod takes the GPUs that come free last before its start, and leaves the earlier ones to others.
      const times = timesOn(node);
      const usable = times.findLastIndex((time) => time <= start) + 1;
      nodes.set(node, ascending([...times.toSpliced(usable - gpus, gpus), ...taken]));
    }
    groups.set(namespace, ascending([...own, ...seats.flatMap(() => taken)]));
    return start;
  }

  for (const hosts of new Set(line.map(({ pod }) => placement.prospects(pod).hosts)))
    for (const [index, node] of hosts.entries()) {
      timesOn(node);
      if (index % 100 === 0) yield;
    }
  const starts: number[] = [];
  for (const entry of line) if (starts.push(startOf(entry)) % 10 === 0) yield;
  return starts;
}

/** A pod that is already Pending goes ahead of the whole line, and counts only against its own namespace. */
export function entryOf(pod: Pod): LineEntry {
  const limit = (timeLimitOf(pod) ?? Infinity) * SECOND;
  const outside = { ...pod, metadata: { ...pod.metadata, namespace: "" } };
  return {
    id: pod.metadata.name,
    tenant: { name: "", weight: 1, mostGpus: Infinity },
    pod: outside,
    pods: 1,
    gpus: gpusOf(pod),
    limit,
  };
}

export function* estimate(
  line: readonly LineEntry[],
  placement: Placement,
  usualFor: (pod: Pod) => number | undefined,
): Steps<Pick<Standing, "by" | "probably" | "openEnded">[]> {
  const { world } = placement;
  const latest = yield* startTimes(line, placement, {
    endOf: (pod) => freedAt(pod, world),
    lengthOf: ({ limit }) => limit + HANDOVER,
  });
  // A run with no history is assumed to use the same share of its limit as the others in line.
  const share = median(line.flatMap(({ usual, limit }) => (usual === undefined ? [] : usual / limit))) ?? Infinity;
  const likely = yield* startTimes(line, placement, {
    endOf(pod) {
      const usual = isTerminating(pod) ? undefined : usualFor(pod);
      const start = programStartOf(pod) ?? (pod.status.phase === "Running" ? startedAt(pod) : world.now);
      // A run that has taken 1.5 times the usual length is assumed to use its whole limit.
      return usual === undefined || world.now > start + 1.5 * usual
        ? freedAt(pod, world)
        : Math.min(Math.max(world.now + HANDOVER, start + usual), freedAt(pod, world));
    },
    lengthOf: ({ limit, usual = limit * share }) => Math.min(usual, limit + HANDOVER),
  });
  return latest.map((by, index) => {
    const probably = likely[index] ?? Infinity;
    return {
      by: by < Infinity ? by : undefined,
      probably: probably < by ? probably : undefined,
      openEnded: by === Infinity && line.slice(index, index + 1).some((entry) => fitsHosts(entry, placement)),
    };
  });
}

const fitsHosts = ({ pod, pods }: LineEntry, { prospects }: Placement): boolean =>
  seatsOnEmpty(pod, prospects(pod).hosts) >= pods;
