import { pause, within } from "../system/time.ts";

/**
 * Answers are computed one at a time, with a pause between them in which new commands are acknowledged. An answer that
 * is only waiting for Valkey or a pod delays the next one for a moment at most.
 */
export function oneAtATime(): <T>(answer: () => Promise<T>) => Promise<T> {
  let queue: Promise<unknown> = Promise.resolve();
  return (answer) => {
    const turn = queue;
    const work = turn.then(answer);
    const settled = Promise.allSettled([work]);
    queue = turn.then(() => whileAtWork(settled)).then(() => pause(2));
    return work;
  };
}

/** Resolves when the work is done or seems to wait for I/O, which an idle event loop shows better than a timer does. */
async function whileAtWork(work: Promise<object>): Promise<void> {
  const start = performance.eventLoopUtilization();
  for (let checks = 0; checks < 5 && performance.eventLoopUtilization(start).idle < 10; checks++)
    if (await within(10, work)) return;
}
