import type { Group } from "../domain/group.ts";
import { hasEnded, hasReached, maxTriesOf, type Run, type Standing, triesOf } from "../domain/run.ts";
import { groupBy, sum } from "../util/collections.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import { closureFor, type Maintenance } from "./closures.ts";
import { HANDOVER } from "./entry.ts";

/** A run or a sweep that others wait for, with those of its runs that have yet to end. */
export interface Link {
  readonly id: string;
  readonly runs: readonly [Run, ...Run[]];
}

/** What a run with `after` waits for. */
export interface Chain {
  /** The first link waits for no other, and the last is the run's predecessor. There is none if that has just ended. */
  readonly links: readonly Link[];
  /** When the run starts, if neither it nor a later link has to wait for a GPU. */
  readonly start: Pick<Standing, "by" | "probably">;
}

export interface ChainFacts {
  readonly group: Group;
  readonly windows: readonly Maintenance[];
  /** How long similar runs took, by run id. */
  readonly usual: ReadonlyMap<string, number>;
  readonly now: number;
}

/** In a chain, a sweep stands for its runs. */
export const linkIdOf = ({ sweep, id }: Run): string => sweep?.id ?? id;

export const awaitsPredecessor = (run: Run): boolean =>
  Boolean(run.gates?.includes("after")) && !hasReached(run, "released");

/** Returns the links before a run, the furthest first. */
export function linksBefore(last: Run, open: readonly Run[]): Link[] {
  const live = open.filter((run) => !hasEnded(run));
  const byId = new Map([...groupBy(live, ({ id }) => id), ...groupBy(live, linkIdOf)]);
  const links: Link[] = [];
  for (let run: Run | undefined = last; run?.after && awaitsPredecessor(run);) {
    const id: string = run.after.id;
    const runs: Link["runs"] | undefined = byId.get(id);
    if (runs) links.push({ id, runs });
    run = runs?.[0];
  }
  return links.toReversed();
}

/** One way to foresee a run: at its latest, or as is likely. Infinity stands for "unknown". */
interface Forecast {
  startInLine(standing: Standing): number;
  lengthOf(run: Run): number;
  endOf(run: Run, startedAt: number): number;
}

const limitOf = ({ spec }: Run): number => spec.timeLimitSeconds * SECOND;

/** A run that resumes may use all the attempts that it has left. */
const longestOf = (run: Run): number =>
  (limitOf(run) + HANDOVER) * (run.spec.resume ? maxTriesOf(run) - triesOf(run) + 1 : 1);

const LATEST: Forecast = {
  startInLine: ({ by = Infinity }) => by,
  lengthOf: longestOf,
  endOf: (run, startedAt) => startedAt + longestOf(run),
};

function likely({ usual, now }: ChainFacts): Forecast {
  const lengthOf = (run: Run): number => Math.min(usual.get(run.id) ?? Infinity, longestOf(run));
  return {
    startInLine: ({ by = Infinity, probably = by }) => probably,
    lengthOf,
    endOf(run, startedAt) {
      const { scope, endsAt } = run.attempt.training?.progress ?? {};
      if (endsAt && scope === "training") return Math.min(endsAt, startedAt + longestOf(run));
      // As in the line, a run that has taken 1.5 times the usual length is assumed to use its whole limit.
      return startedAt + (now > startedAt + 1.5 * lengthOf(run) ? longestOf(run) : lengthOf(run));
    },
  };
}

function startAfter(run: Run, [first, ...later]: readonly Link[], facts: ChainFacts, forecast: Forecast): number {
  const { group, windows, now } = facts;
  const opening = ({ spec }: Run, at: number): number =>
    at < Infinity ? (closureFor(spec, group, windows, Math.max(at, now))?.until ?? Math.max(at, now)) : at;
  const endOf = (one: Run): number => {
    const { startedAt, standing, closed } = one.attempt;
    if (startedAt !== undefined) return forecast.endOf(one, startedAt);
    const start = hasReached(one, "released") ? now : standing ? forecast.startInLine(standing) : closed?.until;
    return (start ?? Infinity) + forecast.lengthOf(one);
  };
  // Nobody knows how many GPUs a sweep will get, so its runs are taken to go one at a time.
  const end = later.reduce(
    (at, { runs }) => opening(runs[0], at) + sum(runs, (one) => forecast.lengthOf(one)),
    first ? Math.max(...first.runs.map(endOf)) : Infinity,
  );
  // Every change edits a card, so the time moves only once a minute.
  return Math.ceil(opening(run, end) / MINUTE) * MINUTE;
}

/** Works a run's start out from the first link's standing in the line, and the lengths of all the links. */
export function chainOf(run: Run, links: readonly Link[], facts: ChainFacts): Chain {
  const by = startAfter(run, links, facts, LATEST);
  const probably = startAfter(run, links, facts, likely(facts));
  return { links, start: { by: by < Infinity ? by : undefined, probably: probably < by ? probably : undefined } };
}
