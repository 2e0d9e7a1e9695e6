import { type Attempt, MAX_JOBS, type Run } from "./run.ts";

type Numbered = Pick<Run, "id"> & { readonly attempt: Pick<Attempt, "number"> };

export const jobNameOf = ({ id, attempt: { number } }: Numbered): string => (number === 1 ? id : `${id}-${number}`);

/** Returns the store key of an attempt's log and results. `lostBefore` counts the attempts before it. */
export function outputKeyOf({ id, lostAttempts = [] }: Run, lostBefore = lostAttempts.length): string {
  return jobNameOf({
    id,
    attempt: { number: 1 + lostAttempts.slice(0, lostBefore).filter((lost) => lost.output).length },
  });
}

/**
 * The log's tail is copied while the program runs. The copy has its own key, so that it never replaces the whole log.
 */
export const copyKeyOf = (run: Run, lostBefore?: number): string => `${outputKeyOf(run, lostBefore)}:copy`;

/** Returns every key that a run's logs and results may have. */
export const outputKeysOf = (id: string): string[] =>
  Array.from({ length: MAX_JOBS }, (_, index) => jobNameOf({ id, attempt: { number: index + 1 } })).flatMap((key) => [
    key,
    `${key}:copy`,
  ]);

/** Returns the delivery keys of the messages that follow a run's card. The card's own key is the run's id. */
export const messageKeys = (
  run: Numbered & Pick<Run, "extendedSeconds">,
): Record<"guide" | "warning" | "results" | "lostResults" | "end", string> => ({
  guide: `${run.id}:guide`,
  warning: [jobNameOf(run), "warning", run.extendedSeconds].filter(Boolean).join(":"),
  results: `${run.id}:results`,
  lostResults: `${jobNameOf(run)}:lost-results`,
  end: `${run.id}:end`,
});
