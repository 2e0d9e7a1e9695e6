import { unmodelled } from "../fit/unmodelled.ts";
import { say, type Text } from "../locales/phrase.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { fallback } from "./fallback.ts";
import type { Finding, Remedy } from "./finding.ts";
import { unseenFor } from "./partial-view.ts";
import { rank } from "./ranking.ts";
import { workOutRemedies } from "./remedies/search.ts";
import { apply, type Inquiry } from "./rule.ts";
import { ADMISSION, HOLDS, IDLE, ON_NODE, PLACEMENT } from "./rules/index.ts";
import type { Subject } from "./subject.ts";
import { NO_SURVEY, survey } from "./survey.ts";

const RULES = {
  admission: [...ADMISSION, ...HOLDS, ...PLACEMENT],
  scheduling: [...HOLDS, ...PLACEMENT],
  "on-node": ON_NODE,
  idle: IDLE,
};

/** Why the subject is not running as it should, most important first. Never empty. */
export function diagnose(subject: Subject, snapshot: Snapshot): Finding[] {
  const { stage, pod, alsoTroubled } = subject;
  const needsPlace = stage === "admission" || stage === "scheduling";
  const inquiry: Inquiry = { ...subject, ...(needsPlace ? survey(pod, snapshot) : NO_SURVEY), snapshot };
  const own = apply(RULES[stage], inquiry);
  const others = alsoTroubled ? apply(ON_NODE, { ...inquiry, ...NO_SURVEY, pod: alsoTroubled, stage: "on-node" }) : [];
  const asides = others.map((finding) => ({ ...finding, aside: own.length > 0 }));
  const findings = own.length + others.length > 0 ? rank([...own, ...asides]) : [fallback(inquiry)];

  // A place in line is no cause, so what goes with the cause goes to the finding after it.
  const cause = findings.find(({ code }) => code !== "waiting-in-line") ?? findings[0];
  const workedOut = needsPlace && own.length > 0 ? workOutRemedies(inquiry, findings) : [];
  const stillUseful = (remedy: Remedy): boolean => !remedy.general || workedOut.every(({ by }) => by !== remedy.by);
  return findings.map((finding) => ({
    ...finding,
    evidence:
      finding === cause && finding.code !== "healthy"
        ? [...finding.evidence, ...caveats(inquiry, needsPlace)]
        : finding.evidence,
    remedies: [...(finding === cause ? workedOut : []), ...finding.remedies.filter(stillUseful)],
  }));
}

function caveats(inquiry: Inquiry, needsPlace: boolean): Text[] {
  const unseen = unseenFor(inquiry, inquiry.snapshot);
  return [
    ...(unseen.length > 0 ? [say("unseen.summary", { kinds: unseen })] : []),
    ...(needsPlace ? unmodelled(inquiry.pod, inquiry.snapshot).map((what) => say(`unmodelled.${what}`)) : []),
  ];
}
