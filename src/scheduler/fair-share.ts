import { groupBy } from "../util/collections.ts";
import type { LineEntry } from "./entry.ts";

/** GPU milliseconds by group, as of `at`. */
export interface RecentUse {
  readonly at: number;
  readonly groups: Readonly<Record<string, number>>;
  /** Maps each group that the last reading could not see to the time up to which it is charged. */
  readonly behind?: Readonly<Record<string, number>>;
}

export const meteredUntil = ({ at, behind }: RecentUse, group: string): number => behind?.[group] ?? at;

/** Returns the usage as of `now`, with past usage decayed and `used` added. */
export function advanced(
  { at, groups }: RecentUse,
  now: number,
  halfLife: number,
  used: RecentUse["groups"] = {},
): RecentUse {
  const fading = 0.5 ** (Math.max(0, now - at) / halfLife);
  const names = Object.keys({ ...groups, ...used });
  return {
    at: now,
    groups: Object.fromEntries(names.map((name) => [name, (groups[name] ?? 0) * fading + (used[name] ?? 0)])),
  };
}

/**
 * Each turn goes to the group with the least weighted use, which is then charged for the run. Within a group, and
 * between tied groups, the oldest run goes first. `waiting` must be oldest first.
 */
export function fairOrder(waiting: readonly LineEntry[], useOf: (first: LineEntry) => number): LineEntry[] {
  const age = new Map(waiting.map((entry, index) => [entry, index]));
  const queues = [...groupBy(waiting, ({ tenant }) => tenant.name).values()].map((entries) => ({
    entries,
    next: 0,
    use: useOf(entries[0]) / entries[0].tenant.weight,
    age: age.get(entries[0]) ?? 0,
  }));
  return waiting.flatMap(() => {
    const queue = queues.reduce((best, other) =>
      other.use < best.use || (other.use === best.use && other.age < best.age) ? other : best,
    );
    const [entry, following] = [queue.entries[queue.next], queue.entries[++queue.next]];
    if (!entry) return [];
    queue.use = following ? queue.use + (entry.gpus * (entry.usual ?? entry.limit)) / entry.tenant.weight : Infinity;
    queue.age = age.get(following ?? entry) ?? 0;
    return entry;
  });
}
