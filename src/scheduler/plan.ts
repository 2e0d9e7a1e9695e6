import { RUN_LABEL } from "../domain/own-pods.ts";
import type { Standing } from "../domain/run.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Line, LineEntry, Steps } from "./entry.ts";
import { entryOf, estimate } from "./estimates.ts";
import { inOrder } from "./order.ts";
import { Pass, type Release } from "./pass.ts";
import { placesIn } from "./places.ts";
import { MAX_EXACT } from "./standing.ts";

/** A run that is in neither map is held by something other than its turn, which the diagnosis explains. */
export interface Plan {
  readonly releases: ReadonlyMap<LineEntry, Release>;
  /** This is worked out apart, so that no free GPU waits for it. */
  readonly standings: () => Steps<ReadonlyMap<LineEntry, Standing>>;
  /** Whether the standings hold a kept turn, which the next pass depends on. */
  readonly hasKeptTurn: boolean;
}

/**
 * Decides whose turn it is. A run is released with all its pods or not at all. The first that finds no room gets nodes
 * reserved, which later runs may use only if their time limit cannot delay it. A run that can never start blocks
 * nobody, and one without GPUs does not wait for those with.
 */
export function* plan(line: Line, snapshot: Snapshot): Steps<Plan> {
  const pass = new Pass(line, snapshot);
  const hopeful: LineEntry[] = [];
  for (const entry of line.waiting) if (pass.mightStart(entry) && hopeful.push(entry) % 100 === 0) yield;

  const releases = new Map<LineEntry, Release>();
  const capped = new Set<LineEntry>();
  const waiting: LineEntry[] = [];
  for (const [index, entry] of (yield* inOrder(hopeful, line, pass.placement)).entries()) {
    if (index % 100 === 0) yield;
    const verdict = pass.decide(entry);
    if (typeof verdict === "object") releases.set(entry, verdict);
    else if (verdict !== "held") waiting.push(entry);
    if (verdict === "capped") capped.add(entry);
  }
  const usualOf = new Map([...releases.keys()].map(({ id, usual }) => [id, usual]));
  const usualFor = (pod: Pod): number | undefined =>
    line.runOf?.(pod)?.usual ?? usualOf.get(pod.metadata.labels[RUN_LABEL] ?? "");
  return { releases, hasKeptTurn: pass.turns.hasNews, standings: () => standingsOf(waiting, capped, pass, usualFor) };
}

/** The runs without GPUs have a line of their own, and no estimates. */
function* standingsOf(
  waiting: readonly LineEntry[],
  capped: ReadonlySet<LineEntry>,
  { placement, turns, unplaced }: Pass,
  usualFor: (pod: Pod) => number | undefined,
): Steps<Map<LineEntry, Standing>> {
  const ahead = unplaced.filter((pod) => gpusOf(pod) > 0 && placement.prospects(pod).hosts.length > 0);
  const outsiders = ahead.filter(({ metadata }) => !metadata.labels[RUN_LABEL]).length;
  const forGpus = waiting.filter(({ gpus }) => gpus > 0);
  const places = placesIn(forGpus, placement);
  const near = forGpus.filter((_, index) => (places[index] ?? 0) <= MAX_EXACT);
  const times = (yield* estimate([...ahead.map(entryOf), ...near], placement, usualFor)).slice(ahead.length);
  const estimates = new Map(near.map((entry, index) => [entry, times[index]]));

  const standings = new Map<LineEntry, Standing>();
  const stand = (entry: LineEntry, standing: Standing): void => {
    if (standing.place > MAX_EXACT) standing.isRough = true;
    else Object.assign(standing, estimates.get(entry), capped.has(entry) && { mostGpus: entry.tenant.mostGpus });
    if (turns.keeps(entry)) standing.keepsTurn = true;
    standings.set(entry, standing);
  };
  forGpus.forEach((entry, index) => stand(entry, { place: places[index] ?? 0, outsiders }));
  waiting.filter(({ gpus }) => gpus === 0).forEach((entry, index) => stand(entry, { place: index + 1, outsiders: 0 }));
  return standings;
}
