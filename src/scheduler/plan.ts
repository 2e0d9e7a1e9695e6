import { RUN_LABEL, type Standing } from "../domain/run.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Line, LineEntry } from "./entry.ts";
import { entryOf, estimate, MAX_ESTIMATED } from "./estimates.ts";
import { inOrder } from "./order.ts";
import { Pass, type Release } from "./pass.ts";
import { placesIn } from "./places.ts";

/** `held` means that something other than its turn blocks the run, which the diagnosis explains. */
export type Decision = Release | "held" | Standing;

/**
 * Returns a decision for each waiting run, by id. A run is released with all its pods or not at all. The first that
 * finds no room gets nodes reserved, which later runs may use only if their time limit cannot delay it. A run that can
 * never start blocks nobody, and one without GPUs does not wait for those with.
 */
export function plan(line: Line, snapshot: Snapshot): Map<string, Decision> {
  const pass = new Pass(line, snapshot);
  const { placement, turns, unplaced } = pass;
  const decisions = new Map<string, Decision>();
  for (const { id } of line.waiting) decisions.set(id, "held");
  const hopeful = line.waiting.filter((entry) => pass.mightStart(entry));

  const forGpus: LineEntry[] = [];
  const others: LineEntry[] = [];
  const released = new Map<string, LineEntry>();
  const capped = new Set<LineEntry>();
  for (const entry of inOrder(hopeful, line, placement)) {
    const verdict = pass.decide(entry);
    if (verdict === "capped") capped.add(entry);
    if (verdict === "capped" || verdict === "waits") (entry.gpus > 0 ? forGpus : others).push(entry);
    else decisions.set(entry.id, verdict);
    if (typeof verdict === "object") released.set(entry.id, entry);
  }

  const ahead = unplaced.filter((pod) => gpusOf(pod) > 0 && placement.prospects(pod).hosts.length > 0);
  const outsiders = ahead.filter(({ metadata }) => !metadata.labels[RUN_LABEL]).length;
  const places = placesIn(forGpus, placement);
  const near = forGpus.filter((_, index) => (places[index] ?? 0) <= MAX_ESTIMATED);
  const usualFor = (pod: Pod): number | undefined =>
    (line.runOf?.(pod) ?? released.get(pod.metadata.labels[RUN_LABEL] ?? ""))?.usual;
  const times = estimate([...ahead.map(entryOf), ...near], placement, usualFor).slice(ahead.length);
  const estimates = new Map(near.map((entry, index) => [entry, times[index]]));
  const stand = (entry: LineEntry, standing: Standing): void => {
    if (turns.keeps(entry)) standing.keepsTurn = true;
    if (capped.has(entry)) standing.mostGpus = entry.tenant.mostGpus;
    decisions.set(entry.id, Object.assign(standing, estimates.get(entry)));
  };
  forGpus.forEach((entry, index) => stand(entry, { place: places[index] ?? 0, outsiders }));
  others.forEach((entry, index) => stand(entry, { place: index + 1, outsiders: 0 }));
  return decisions;
}
