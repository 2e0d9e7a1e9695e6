import { type Finding, you } from "../diagnosis/finding.ts";
import { hasReached, type Run } from "../domain/run.ts";
import { say } from "../locales/phrase.ts";

/** Explains the wait of a member that its own sweep keeps out of the line. */
export function sweepFinding(run: Run): Finding | undefined {
  const { sweep, gates = [] } = run;
  if (!sweep || hasReached(run, "released") || gates.includes("after")) return undefined;
  const { id } = sweep;
  if (gates.includes("paused"))
    return {
      code: "job-suspended",
      summary: say("each.memberPaused", { id }),
      evidence: [],
      waitingHelps: false,
      remedies: [you(say("each.answerCard", { id }))],
    };
  return gates.includes("commit")
    ? {
        code: "waiting-in-line",
        summary: say("each.awaitsCommit", { id }),
        evidence: [],
        waitingHelps: true,
        remedies: [],
      }
    : undefined;
}
