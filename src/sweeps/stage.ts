import type { Run } from "../domain/run.ts";
import type { Sweep } from "../domain/sweep-record.ts";
import type { Stage } from "../runs/report.ts";

/** `live` are the members that have not ended. */
export function stageOfSweep({ ending, cancelledBy }: Sweep, live: readonly { run: Run; stage: Stage }[]): Stage {
  if (ending) return ending.outcome;
  if (cancelledBy) return "cancelling";
  if (live.some(({ run, stage }) => stage === "held" || run.gates?.includes("paused"))) return "held";
  if (live.length > 0 && live.every(({ stage }) => stage === "queued")) return "queued";
  return live.length > 0 && live.every(({ stage }) => stage === "waiting" || stage === "queued")
    ? "waiting"
    : "running";
}
