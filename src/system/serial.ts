export type Serial = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs each piece of work once those before it have ended, however they ended. */
export function serial(): Serial {
  let turn: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = turn.then(work);
    turn = result.catch(() => undefined);
    return result;
  };
}
