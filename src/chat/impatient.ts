import { within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";

/** If Valkey has not answered by then, each process goes on alone for a while. */
const PATIENCE = { answer: 500, lastLook: 50, alone: 5 * SECOND };

/** Returns a function that asks Valkey and gives undefined if that fails or is slow, so that no alert waits for it. */
export function impatient(): <T>(ask: () => Promise<T>) => Promise<T | undefined> {
  let aloneUntil = 0;
  return async (ask) => {
    if (Date.now() < aloneUntil) return undefined;
    const asking = ask().then((value) => ({ value }));
    const answer = await within(PATIENCE.answer, asking)
      // After a stall of this process, the timer fires before an answer that has long arrived is read.
      .then((early) => early ?? within(PATIENCE.lastLook, asking))
      .catch(() => undefined);
    if (!answer) aloneUntil = Date.now() + PATIENCE.alone;
    return answer?.value;
  };
}
