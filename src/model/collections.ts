import { distance } from "fastest-levenshtein";

/** `Map.groupBy`, which the oldest Node that diagnoses a dump lacks. */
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

/** The first of the items with the least score. */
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

/** Remembers the result for as long as the argument, which must be immutable, lives. */
export function memoize<A extends object, R>(compute: (argument: A) => R): (argument: A) => R {
  const results = new WeakMap<A, R>();
  return (argument) => {
    let result = results.get(argument);
    if (result === undefined) results.set(argument, (result = compute(argument)));
    return result;
  };
}

/** Remembers the result for good, so the keys have to be few. */
export function memoizeByKey<K extends string, R>(compute: (key: K) => R): (key: K) => R {
  const results = new Map<K, R>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}

/** The candidate that `wanted` is probably a slip for: another case, a typo, a missing prefix or suffix. */
export function nearMiss(wanted: string, candidates: Iterable<string>): string | undefined {
  const lower = wanted.toLowerCase();
  const gap = (candidate: string): number => distance(lower, candidate.toLowerCase());
  const close = [...candidates].filter((candidate) => {
    const other = candidate.toLowerCase();
    const shorter = Math.min(lower.length, other.length);
    const contained = shorter >= 2 && (other.includes(lower) || lower.includes(other));
    return contained || gap(candidate) <= Math.min(3, Math.ceil(shorter / 3));
  });
  return minBy(close, gap);
}

export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
