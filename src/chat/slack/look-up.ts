import { Throttle } from "../../system/throttle.ts";
import { pause, within } from "../../system/time.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import { retryAfterOf } from "./api.ts";
import { Expiring } from "./expiring.ts";

/** Slack allows the least generous of these methods 50 calls a minute, and first look-ups need their share. */
const REPEATS_A_MINUTE = 15;

/** An answer that would turn someone away is asked for again from an allowance of its own, since they may have just joined. */
export type LookUp<T> = (id: string, turnsAway?: (known: T) => boolean) => Promise<T>;

/**
 * Caches one kind of question to Slack. The bot gets no events, so it asks again while the rate limit has room, and a
 * change shows at once. In a rush, or while Slack fails, an answer serves for its `lifetime` and no longer.
 */
export function lookUp<T extends object>(lifetime: number, ask: (id: string) => Promise<T>): LookUp<T> {
  const known = new Expiring<T>(lifetime);
  const asking = new Map<string, Promise<T>>();
  const repeats = new Throttle(REPEATS_A_MINUTE);
  async function refresh(id: string): Promise<T> {
    const answer = await patiently(() => ask(id)).finally(() => asking.delete(id));
    known.set(id, answer);
    return answer;
  }
  return async (id, turnsAway) => {
    const old = known.get(id);
    if (old && repeats.wait(turnsAway?.(old) ? "denied" : "allowed", Date.now()) > 0) return old;
    const fresh = asking.get(id) ?? refresh(id);
    asking.set(id, fresh);
    return old ? ((await within(SECOND, fresh).catch(() => undefined)) ?? old) : fresh;
  };
}

/** Waits out one 429. */
export async function patiently<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    const wait = retryAfterOf(error);
    if (wait === undefined || wait > MINUTE) throw error;
    await pause(wait);
    return call();
  }
}
