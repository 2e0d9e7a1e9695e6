import { RUN_LABEL, type Standing } from "../domain/run.ts";
import { firstFitting } from "../fit/fit.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { awaitsScheduler, gpusOf, isTerminating, programStartOf, startedAt, timeLimitOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { median, sum } from "../util/collections.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import { type LineEntry, freedAt, HANDOVER } from "./entry.ts";
import { MAX_ESTIMATED, startTimes } from "./estimates.ts";
import { fairOrder, memberKey, type RecentUse } from "./fair-share.ts";
import { firstNodesFor, mightGetNode, moreNodesFor } from "./growth.ts";
import { KeptTurns } from "./kept-turns.ts";
import { Placement } from "./placement.ts";
import { placesIn } from "./places.ts";

/**
 * `avoid` releases the run, away from nodes reserved for runs ahead of it. `held` means that something other than its
 * turn blocks it, which the diagnosis explains. A run that goes ahead of its turn must have ended by `promisedBy`.
 */
export type Decision = { readonly avoid: readonly string[]; readonly promisedBy?: number } | "held" | Standing;

export interface Line {
  /** Released runs whose pods the snapshot does not show yet. */
  readonly released: readonly Pod[];
  /** The waiting runs, oldest first. */
  readonly waiting: readonly LineEntry[];
  /** Each group's recent usage. Without it, the line is first come, first served. */
  readonly use?: RecentUse["groups"];
  readonly useOfMembers?: RecentUse["members"];
  /** Returns whose run this pod is. */
  readonly authorOf?: (pod: Pod) => string | undefined;
  /** Returns how long runs similar to this pod's took. */
  readonly usualFor?: (pod: Pod) => number | undefined;
}

/** A GPU that was only just assigned counts as this much usage, so that tied groups take turns. */
const JUST_GIVEN = MINUTE;
/** One pass releases at most this many runs. The next pass follows at once. */
const MAX_RELEASED = 50;

/**
 * Returns a decision for each waiting run, by id. The first run that finds no room gets a node reserved, which later
 * runs may use only if their time limit cannot delay it. A run that can never start blocks nobody, and one without GPUs
 * does not wait.
 */
export function plan(line: Line, snapshot: Snapshot): Map<string, Decision> {
  const { released, waiting, use, usualFor } = line;
  const placement = new Placement(snapshot);
  // Kubernetes will place these before any run that is released now.
  const pending = snapshot.podsWithoutNode.filter(awaitsScheduler).toSorted((a, b) => createdAt(a) - createdAt(b));
  const unplaced = [...pending, ...released].filter((pod) => {
    const node = firstFitting(pod, placement.world, placement.prospects(pod).roomy);
    if (node || !pending.includes(pod)) placement.seat(pod, node);
    return !node;
  });

  const decisions = new Map<string, Decision>(waiting.map(({ id }) => [id, "held"]));
  const blind = !snapshot.of("Node").covers();
  const isScalable = mightGetNode(snapshot);
  const hopeful = waiting.filter(
    ({ pod }) =>
      !placement.prospects(pod).exceedsQuota && (blind || placement.prospects(pod).hosts.length > 0 || isScalable(pod)),
  );

  const inLine: LineEntry[] = [];
  const capped = new Set<LineEntry>();
  const reserved = new Set<Pod>();
  /** Maps each group whose oldest run waits for its own quota to the earliest time when that may have room. */
  const quotaKeptUntil = new Map<string, number>();
  const turns = new KeptTurns(placement);
  const mayGrow = moreNodesFor(unplaced, snapshot);
  const mayAskForNode = firstNodesFor(unplaced);
  let count = 0;
  for (const entry of inOrder(hopeful, line, placement)) {
    const { id, pod, gpus, limit, tenant } = entry;
    const { namespace } = pod.metadata;
    const { hosts, atOnce } = placement.prospects(pod);
    const finish = snapshot.now + limit + HANDOVER;
    if (gpus > 0 && tenant.mostGpus < Infinity && sum(placement.holdersIn(namespace), gpusOf) + gpus > tenant.mostGpus)
      capped.add(entry);
    if (capped.has(entry) || !placement.quotaAdmits(pod)) {
      if (gpus === 0 || atOnce < 1 || hosts.length === 0) continue;
      inLine.push(entry);
      if (!quotaKeptUntil.has(namespace))
        quotaKeptUntil.set(
          namespace,
          Math.min(...placement.holdersIn(namespace).map((holder) => freedAt(holder, snapshot))),
        );
      continue;
    }

    const openings = placement.openingsFor(pod);
    const opening = openings.find(({ until }) => finish <= until);
    const mayGo =
      count < MAX_RELEASED &&
      (gpus === 0 || (finish <= (quotaKeptUntil.get(namespace) ?? Infinity) && turns.leavesRoom(entry, finish)));
    // An autoscaler adds a node only for a pod that it sees Pending.
    if (mayGo && (opening ?? (blind || (hosts.length === 0 ? mayAskForNode(pod) : isScalable(pod) && mayGrow(pod))))) {
      const promisedBy = Math.min(opening?.until ?? Infinity, (gpus > 0 && quotaKeptUntil.get(namespace)) || Infinity);
      decisions.set(id, {
        ...(promisedBy < Infinity && { promisedBy }),
        avoid: openings.filter(({ until }) => finish > until).map(({ node }) => node.metadata.name),
      });
      placement.release(entry, opening?.node);
      if (gpus > 0) turns.pass();
      count++;
    } else if (gpus > 0) {
      inLine.push(entry);
      if (mayGo && !reserved.has(pod)) turns.waits(entry, placement.reserveFor(entry));
      if (mayGo) reserved.add(pod);
    }
  }

  const ahead = unplaced.filter((pod) => gpusOf(pod) > 0 && placement.prospects(pod).hosts.length > 0);
  const outsiders = ahead.filter(({ metadata }) => !metadata.labels[RUN_LABEL]).length;
  const places = placesIn(inLine, placement);
  const near = inLine.filter((_, index) => (places[index] ?? 0) <= MAX_ESTIMATED);
  const times = estimate([...ahead.map(entryOf), ...near], placement, usualFor).slice(ahead.length);
  const estimates = new Map(near.map((entry, index) => [entry, times[index]]));
  for (const [index, entry] of inLine.entries())
    decisions.set(entry.id, {
      place: places[index] ?? 0,
      outsiders,
      ...estimates.get(entry),
      ...(use && turns.keeps(entry) && { keepsTurn: true }),
      ...(capped.has(entry) && { mostGpus: entry.tenant.mostGpus }),
    });
  return decisions;
}

/** The runs that have had their turn come first. */
function inOrder(
  waiting: readonly LineEntry[],
  { use, useOfMembers, authorOf }: Line,
  placement: Placement,
): LineEntry[] {
  const isFirst = ({ front, keepsTurn }: LineEntry): boolean => Boolean(front || (use && keepsTurn));
  const [first, rest] = [waiting.filter(isFirst), waiting.filter((entry) => !isFirst(entry))];
  if (!use) return [...first, ...rest];
  const holders = ({ pod }: LineEntry): readonly Pod[] => placement.holdersIn(pod.metadata.namespace);
  const shares = {
    ofGroup: (entry: LineEntry) => (use[entry.tenant.name] ?? 0) + JUST_GIVEN * sum(holders(entry), gpusOf),
    ofMember: (entry: LineEntry) =>
      (useOfMembers?.[memberKey(entry.tenant.name, entry.author ?? "")] ?? 0) +
      JUST_GIVEN * sum(holders(entry), (pod) => (authorOf?.(pod) === entry.author ? gpusOf(pod) : 0)),
    costOf: ({ pod, gpus, usual, limit }: LineEntry) => gpus * (usual ?? limit) * placement.prospects(pod).rate,
  };
  return [...first, ...fairOrder(rest, shares)];
}

/** A pod that is already Pending goes ahead of the whole line, and counts only against its own namespace. */
function entryOf(pod: Pod): LineEntry {
  const limit = (timeLimitOf(pod) ?? Infinity) * SECOND;
  const outside = { ...pod, metadata: { ...pod.metadata, namespace: "" } };
  return {
    id: pod.metadata.name,
    tenant: { name: "", weight: 1, mostGpus: Infinity },
    pod: outside,
    gpus: gpusOf(pod),
    limit,
  };
}

function estimate(
  line: readonly LineEntry[],
  placement: Placement,
  usualFor: Line["usualFor"],
): Pick<Standing, "by" | "probably" | "openEnded">[] {
  const { world } = placement;
  const latest = startTimes(line, placement, {
    endOf: (pod) => freedAt(pod, world),
    lengthOf: ({ limit }) => limit + HANDOVER,
  });
  // A run with no history is assumed to use the same share of its limit as the others in line.
  const share = median(line.flatMap(({ usual, limit }) => (usual === undefined ? [] : usual / limit))) ?? Infinity;
  const likely = startTimes(line, placement, {
    endOf(pod) {
      const usual = isTerminating(pod) ? undefined : usualFor?.(pod);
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
      openEnded:
        by === Infinity && line.slice(index, index + 1).some(({ pod }) => placement.prospects(pod).hosts.length > 0),
    };
  });
}
