import { within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";

/** If Valkey has not answered by then, each process goes on alone for a while. */
const PATIENCE = { answer: 500, alone: 5 * SECOND };

/** Returns a function that asks Valkey and gives undefined if that fails or is slow, so that no alert waits for it. */
export function impatient(): <T>(ask: () => Promise<T>) => Promise<T | undefined> {
  let aloneUntil = 0;
  return async (ask) => {
    if (Date.now() < aloneUntil) return undefined;
    const asking = ask().then((value) => ({ value }));
    const answer = await within(PATIENCE.answer, asking).catch(() => undefined);
    if (!answer) aloneUntil = Date.now() + PATIENCE.alone;
    return answer?.value;
  };
}
