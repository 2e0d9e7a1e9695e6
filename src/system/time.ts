import { setTimeout } from "node:timers/promises";

/** Resolves after `ms`, or as soon as `signal` aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => undefined);
}

/** Returns the work's result, or undefined if it takes longer than `ms`. The work itself goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([work, pause(ms, done.signal).then(() => undefined)]);
  } finally {
    done.abort();
  }
}

/** Polls until `check` returns anything but false, null or undefined. An error counts as "not yet". */
export async function until<T>(
  what: string,
  check: () => T | Promise<T>,
  { timeout = 30_000, interval = 50 } = {},
): Promise<Exclude<T, false | null | undefined>> {
  const deadline = Date.now() + timeout;
  const isFound = (value: T): value is Exclude<T, false | null | undefined> =>
    value !== false && value !== null && value !== undefined;
  let cause: unknown;
  do {
    try {
      const found = await check();
      if (isFound(found)) return found;
    } catch (error) {
      cause = error;
    }
    await pause(interval);
  } while (Date.now() < deadline);
  throw new Error(`Timed out waiting for ${what}`, { cause });
}
