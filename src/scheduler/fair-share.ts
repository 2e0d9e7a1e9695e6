import { groupBy } from "../util/collections.ts";
import type { Amounts, LineEntry, Steps } from "./entry.ts";

/** GPU milliseconds by group, as of `at`. A large card counts several times. */
export interface RecentUse {
  readonly at: number;
  readonly groups: Amounts;
  /** The part that each member's runs used, by `memberKey`. */
  readonly members?: Amounts;
  /** Maps each group that the last reading could not see to the time up to which it is charged. */
  readonly behind?: Amounts;
}

export const memberKey = (group: string, author: string): string => `${group}/${author}`;

export const meteredUntil = ({ at, behind }: RecentUse, group: string): number => behind?.[group] ?? at;

/** Returns the usage as of `now`, with past usage decayed and `used` added. */
export function advanced(
  { at, groups, members }: RecentUse,
  now: number,
  halfLife: number,
  used: Amounts = {},
  usedByMembers: Amounts = {},
): RecentUse {
  const fading = 0.5 ** (Math.max(0, now - at) / halfLife);
  const added = (past: Amounts = {}, more: Amounts = {}): [string, number][] =>
    Object.keys({ ...past, ...more }).map((name) => [name, (past[name] ?? 0) * fading + (more[name] ?? 0)]);
  return {
    at: now,
    groups: Object.fromEntries(added(groups, used)),
    // Nothing says when a member leaves, so one is forgotten once their use has faded away.
    members: Object.fromEntries(added(members, usedByMembers).filter(([, use]) => use >= 1)),
  };
}

export interface Shares {
  /** These give the recent use of the run's group, and of its author. */
  ofGroup(entry: LineEntry): number;
  ofMember(entry: LineEntry): number;
  costOf(entry: LineEntry): number;
}

/**
 * The groups' turns are dealt first, and then each group's are filled from its members' runs, so that the order within
 * a group costs no other group a turn. `waiting` must be oldest first.
 */
export function* fairOrder(waiting: readonly LineEntry[], shares: Shares): Steps<LineEntry[]> {
  const runs = waiting.map((entry, age) => ({ entry, age, cost: shares.costOf(entry) }));
  const groups = [...groupBy(runs, ({ entry }) => entry.tenant.name).values()];
  const turns: Turn[] = [];
  for (const own of groups) {
    const [{ entry: first }] = own;
    const members = [...groupBy(own, ({ entry }) => entry.author).values()];
    const byMember = members.flatMap((theirs) => turnsOf(theirs, shares.ofMember(theirs[0].entry), 1)).toSorted(sooner);
    for (const [index, turn] of turnsOf(own, shares.ofGroup(first), first.tenant.weight).entries())
      turns.push({ entry: (byMember[index] ?? turn).entry, age: turn.age, use: turn.use });
    yield;
  }
  return turns.toSorted(sooner).map(({ entry }) => entry);
}

interface Turn {
  readonly entry: LineEntry;
  readonly age: number;
  /** What the run's owner will have used by then. */
  readonly use: number;
}

/** Each turn goes to the owner with the least use, who is then charged for the run. In a tie, the oldest run goes. */
const sooner = (a: Turn, b: Turn): number => a.use - b.use || a.age - b.age;

function turnsOf(
  runs: readonly { entry: LineEntry; age: number; cost: number }[],
  past: number,
  weight: number,
): Turn[] {
  let used = past;
  return runs.map(({ entry, age, cost }) => {
    const use = used / weight;
    used += cost;
    return { entry, age, use };
  });
}
