import { groupBy } from "../util/collections.ts";
import type { Amounts, LineEntry } from "./entry.ts";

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
export function fairOrder(waiting: readonly LineEntry[], shares: Shares): LineEntry[] {
  const groupOf = ({ tenant }: LineEntry): string => tenant.name;
  const turns = inTurns(
    waiting,
    groupOf,
    (entry) => shares.ofGroup(entry) / entry.tenant.weight,
    (entry) => shares.costOf(entry) / entry.tenant.weight,
  );
  const own = new Map(
    [...groupBy(waiting, groupOf)].map(([name, entries]) => [
      name,
      inTurns(
        entries,
        ({ author }) => author,
        (entry) => shares.ofMember(entry),
        (entry) => shares.costOf(entry),
      ).toReversed(),
    ]),
  );
  return turns.map((turn) => own.get(groupOf(turn))?.pop() ?? turn);
}

/** Each turn goes to the owner with the least use, who is then charged for the run. In a tie, the oldest run goes. */
function inTurns(
  waiting: readonly LineEntry[],
  ownerOf: (entry: LineEntry) => string | undefined,
  useOf: (first: LineEntry) => number,
  costOf: (entry: LineEntry) => number,
): readonly LineEntry[] {
  const owners = groupBy(waiting.entries(), ([, entry]) => ownerOf(entry));
  if (owners.size < 2) return waiting;
  const queues = [...owners.values()].map((runs) => ({ runs, next: 0, use: useOf(runs[0][1]), age: runs[0][0] }));
  type Queue = (typeof queues)[number];
  const nextLast = (a: Queue, b: Queue): number => b.use - a.use || b.age - a.age;
  queues.sort(nextLast);
  return waiting.flatMap(() => {
    const queue = queues.pop();
    const entry = queue?.runs[queue.next++]?.[1];
    const following = queue?.runs[queue.next];
    if (queue && entry && following) {
      [queue.use, queue.age] = [queue.use + costOf(entry), following[0]];
      const place = queues.findIndex((other) => nextLast(other, queue) > 0);
      queues.splice(place < 0 ? queues.length : place, 0, queue);
    }
    return entry ?? [];
  });
}
