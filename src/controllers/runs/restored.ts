import { advance, hasEnded, hasReached, type Outcome, type Run } from "../../domain/run.ts";
import type { OrphanedJob } from "./adoption.ts";

/** What a run's card shows. `waiting` means in line, and `started` covers every other unfinished stage. */
export type Shown = "waiting" | "started" | Outcome;

const isOutcome = (shown: Shown | undefined): shown is Outcome =>
  shown !== undefined && shown !== "waiting" && shown !== "started";

/** A final card is never overwritten, so the run takes the card's outcome and is not announced again. */
export function endedAsShown(run: Run, shown: Shown | undefined, now: number): Run | undefined {
  if (!isOutcome(shown) || run.told) return undefined;
  const ending = { outcome: shown, at: now, log: "none" as const, events: [], isFromCard: true };
  return { ...(advance(run, "ended", { ending, standing: undefined }) ?? run), restored: undefined, told: true };
}

/** Updates a run from a backup with what the channel and the cluster show, since they are newer. */
export function checked(stored: Run, shown: Shown | undefined, job: OrphanedJob | undefined, now: number): Run {
  const run = { ...stored, restored: undefined };
  if (hasEnded(run)) return run;
  // The Job may belong to a later attempt than the backup knows of.
  const isNewer = job && job.run.attempt.jobUid !== run.attempt.jobUid;
  const withJob = isNewer
    ? {
        ...job.run,
        cancelledBy: run.cancelledBy,
        attempt: {
          ...job.run.attempt,
          phase: job.state === "unstarted" ? ("created" as const) : ("starting" as const),
        },
      }
    : run;
  const ended = endedAsShown(withJob, shown, now);
  if (ended) return ended;
  if (job && (job.state !== "unstarted" || shown)) return withJob;
  if (run.cancelledBy)
    return {
      ...withJob,
      attempt: { ...withJob.attempt, phase: hasReached(withJob, "released") ? withJob.attempt.phase : "released" },
    };
  if (shown === "waiting" && !hasReached(run, "created")) return run;
  const number = withJob.attempt.number + Number(hasReached(withJob, "created"));
  return { ...withJob, restored: "in-doubt", attempt: { number, phase: "queued" } };
}
