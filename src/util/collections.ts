/** Stands in for `Map.groupBy`, which the oldest Node that can diagnose a dump lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Returns the first item with the lowest score. */
export function minBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!best || score < best.score) best = { item, score };
  }
  return best?.item;
}

export const maxBy = <T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined =>
  minBy(items, (item) => -scoreOf(item));

export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Drops the missing items of a list with optional parts. */
export function present<T>(...items: (T | false | undefined | "")[]): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined && item !== "");
}
