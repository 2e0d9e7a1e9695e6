import { findingSections, isBlocked } from "../diagnosis/describe.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { buttonRemedies } from "../diagnosis/remedies/button.ts";
import { say } from "../locales/phrase.ts";
import type { Moment } from "../snapshot/snapshot.ts";
import type { Button, Card } from "./card.ts";
import { dated } from "./staleness.ts";

/** `owner` is a run's id or a workload's UID. */
export function fixButtons(owner: string, findings: readonly Finding[]): Button[] {
  return buttonRemedies(findings).map(({ id, deletes }) => ({
    action: "fix",
    id: `${owner}.${id}`,
    label: say(deletes ? "button.fixAsking" : "button.fix"),
    style: "primary",
  }));
}

export function diagnosisCard(name: string, findings: readonly Finding[], moment: Moment): Card {
  const passes = findings.some(({ waitingHelps }) => waitingHelps) && !isBlocked(findings);
  const tone = findings[0]?.code === "healthy" ? "good" : passes || findings[0]?.code === "unknown" ? "waiting" : "bad";
  return dated(
    { tone, title: say("why.title", { name }), sections: findingSections(findings), overflow: "diagnosis.txt" },
    moment,
  );
}
