import { readChain, settledAs } from "../../controllers/chains.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Group } from "../../domain/group.ts";
import { outcome, type Run } from "../../domain/run.ts";
import type { RunSpec } from "../../domain/run-spec.ts";
import type { Sweep } from "../../domain/sweep-record.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { failureLine } from "../../runs/chain.ts";
import type { Stage } from "../../runs/report.ts";
import { awaitsPredecessor, type Chain, linkIdOf } from "../../scheduler/chains.ts";
import { groupBy } from "../../util/collections.ts";
import { sweepOrTarget } from "../sweeps/find.ts";
import { type Suggested, withSweeps } from "../sweeps/suggest.ts";
import { Targets } from "../targets.ts";
import type { Submission } from "./submit.ts";

/** The copy of a predecessor is looked for among this many of the group's latest runs. */
const RECENT_RUNS = 200;
/** The status lists no more live runs than this. */
const MAX_ESTIMATED = 10;

const HOPELESS = new Set<Stage>(["cancelling", ...outcome.exclude(["succeeded"]).options]);

type Chained = Pick<Submission, "spec" | "after" | "gates">;

const refusal = (...reasons: Text[]): UserError => new UserError(...reasons, say("run.nothingQueued"));

/** Finds what the option `after` names, and gates the run until that has succeeded. Throws if it never will. */
export async function chained(
  actor: Actor,
  { spec, repeatOf }: Pick<Submission, "spec" | "repeatOf">,
  group: Group,
  services: Services,
): Promise<Chained> {
  if (!spec.after) return { spec };
  const named = await find({ ...actor, groups: [group] }, spec.after, services);
  const settled = await settledAs(named.id, services.store);
  if (!settled?.broken) return behind(named.id, settled, spec);
  // Whoever mends a broken chain runs its links again in order, so each copy follows the copy of the link before.
  for (const id of repeatOf ? await copiesOf(named, actor, services) : []) {
    const copy = await settledAs(id, services.store);
    if (!copy?.broken) return behind(id, copy, spec);
  }
  throw refusal(
    say("chain.refused", { why: failureLine(settled.broken) }),
    repeatOf ? say("chain.againFirst", { id: named.id }) : say("chain.nameAnother"),
  );
}

const behind = (id: string, succeeded: Run["after"], spec: RunSpec): Chained => ({
  spec: { ...spec, after: id },
  after: succeeded ?? { id },
  gates: succeeded ? undefined : ["after"],
});

async function find(actor: Actor, name: string, services: Services): Promise<Run | Sweep> {
  const target = await sweepOrTarget(actor, name, services).catch((error: unknown) => {
    const isUnknown = error instanceof UserError && error.code === "refusal.notFound";
    throw isUnknown ? refusal(say("chain.unknown", { name }), say("chain.nameAnother")) : error;
  });
  if ("workload" in target) throw refusal(say("chain.notARun", { name }), say("chain.nameAnother"));
  return "run" in target ? target.run : target.sweep;
}

/** Returns the ids of its copies and theirs, newest first. A copy of part of a sweep cannot stand for the whole. */
async function copiesOf(original: Run | Sweep, { user }: Actor, { store }: Services): Promise<string[]> {
  const size = "members" in original ? original.members.length : 1;
  const ids = new Set([original.id]);
  const recent = await store.runs.recent(original.group, RECENT_RUNS);
  for (const run of recent.toSorted((a, b) => a.submittedAt - b.submittedAt))
    if (ids.has(run.repeatOf ?? "") && [user, original.author].includes(run.author) && (run.sweep?.size ?? 1) >= size)
      ids.add(linkIdOf(run));
  return [...ids].slice(1).toReversed();
}

/** Returns what matches the typed text and may yet succeed, or has. */
export async function listPredecessors(actor: Actor, typed: string, services: Services): Promise<Suggested[]> {
  const { runs } = await new Targets(actor, services).suggest(typed);
  return (await withSweeps(runs, typed, services.store)).filter(({ stage }) => !HOPELESS.has(stage));
}

/** Returns when the oldest runs and sweeps that wait for another will start, by their ids. */
export async function chainStarts(
  runs: readonly { run: Run }[],
  { store, clusters }: Services,
): Promise<Map<string, Chain["start"]>> {
  const waiting = groupBy(runs.map(({ run }) => run).filter(awaitsPredecessor), linkIdOf);
  const starts = [...waiting].slice(-MAX_ESTIMATED).map(async ([id, [run]]) => {
    const home = clusters.find(run.group);
    return [id, (home && (await readChain(run, home.group, store)))?.start ?? {}] as const;
  });
  return new Map(await Promise.all(starts));
}
