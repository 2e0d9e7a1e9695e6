import { RUN_LABEL } from "../../domain/own-pods.ts";
import { hasReached } from "../../domain/run.ts";
import type { Services } from "../services.ts";
import { cancelOrphans } from "./removed-groups.ts";

/** A waiting run's card needs a diagnosis, so each round refreshes only this many. */
const CARDS_A_ROUND = 50;

/**
 * Wakes every unfinished run, so that lost wake-ups, dead workers and failed requests need no handling of their own.
 */
export async function resync(services: Services, round: number): Promise<void> {
  const { store, clusters } = services;
  const strays = clusters.all
    .flatMap(({ cluster }) => cluster.snapshot().of("Job").all())
    .flatMap(({ metadata, spec }) => (spec.suspend && metadata.labels[RUN_LABEL]) || []);
  const open = await store.runs.open();
  await cancelOrphans(open, services);
  for (const id of new Set([...open.filter((run) => hasReached(run, "released")).map((run) => run.id), ...strays]))
    await store.runQueue.wake(id);
  for (const id of new Set(open.flatMap(({ sweep }) => sweep?.id ?? []))) await store.runQueue.wake(id);
  // A run in line has nothing in the cluster yet, so only its card needs refreshing.
  const inLine = open.filter((run) => !hasReached(run, "released") && !run.sweep);
  const from = (round % Math.ceil(inLine.length / CARDS_A_ROUND)) * CARDS_A_ROUND;
  for (const { id } of inLine.slice(from, from + CARDS_A_ROUND)) await store.noticeQueue.wake(id);
}
