export type Serial = <T>(work: () => Promise<T>) => Promise<T>;

/** Returns a function that runs tasks one at a time, whether or not earlier ones failed. */
export function serial(): Serial {
  let turn: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = turn.then(work);
    turn = result.catch(() => undefined);
    return result;
  };
}
