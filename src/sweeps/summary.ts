import { causeOf, consistent } from "../diagnosis/describe.ts";
import type { Finding } from "../diagnosis/finding.ts";
import type { Run } from "../domain/run.ts";
import { hasFailed, type MemberSummary } from "../domain/sweep-record.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";

/** The class of an exception tells two crashes apart that no rule knows. Its message would differ with the values. */
const EXCEPTION = /^[\w.]{1,60}(?:Error|Exception)\b/gm;

/** `findings` explain how the run failed, if it did. */
export function summaryOf({ id, spec, attempt }: Run, findings: readonly Finding[] = []): MemberSummary {
  const { ending, startedAt, training, tail } = attempt;
  const { outcome, exitCode, failedStep } = ending ?? {};
  const cause = present<string | number>(
    outcome,
    failedStep?.step,
    causeOf(consistent(findings))?.code,
    ...(outcome === "failed" ? [exitCode, tail?.text.match(EXCEPTION)?.at(-1)] : []),
  );
  return {
    id,
    each: spec.each ?? [],
    figures: training?.figures ?? [],
    outcome,
    exitCode,
    seconds: ending && startedAt && Math.max(0, Math.round((ending.at - startedAt) / SECOND)),
    cause: hasFailed({ outcome }) ? cause.join(" ") : undefined,
  };
}
