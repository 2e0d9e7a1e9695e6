/** Caches the result for as long as the argument lives. The argument must be immutable. */
export const memoize = <A extends object, R>(compute: (argument: A) => R): ((argument: A) => R) =>
  remembering(new WeakMap<A, R>(), compute);

/** Caches the result for ever, so there must be few keys. */
export const memoizeByKey = <K extends string, R>(compute: (key: K) => R): ((key: K) => R) =>
  remembering(new Map<K, R>(), compute);

function remembering<K, R>(
  results: { get(key: K): R | undefined; set(key: K, result: R): unknown },
  compute: (key: K) => R,
): (key: K) => R {
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}
