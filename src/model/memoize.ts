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
