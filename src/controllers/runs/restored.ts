import { endWithoutPod, hasEnded, hasReached, outcome, type Outcome, type Run } from "../../domain/run.ts";
import type { Stage } from "../../runs/report.ts";
import type { OrphanedJob } from "./adoption.ts";

export const isOutcome = (stage: Stage | undefined): stage is Outcome => outcome.safeParse(stage).success;

/** A final card is never overwritten, so the run takes the card's outcome and is not announced again. */
export function endedAsShown(run: Run, shown: Stage | undefined, now: number): Run | undefined {
  if (!isOutcome(shown) || run.told) return undefined;
  return { ...endWithoutPod(run, { outcome: shown, at: now, isFromCard: true }), restored: undefined, told: true };
}

/** Updates a run from a backup with what the channel and the cluster show, since they are newer. */
export function checked(stored: Run, shown: Stage | undefined, job: OrphanedJob | undefined, now: number): Run {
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
  if ((shown === "queued" || shown === "waiting") && !hasReached(run, "created")) return run;
  const number = withJob.attempt.number + Number(hasReached(withJob, "created"));
  return { ...withJob, restored: "in-doubt", attempt: { number, phase: "queued" } };
}
