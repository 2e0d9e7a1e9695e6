import type { Diagnosis } from "../answers/runs.ts";
import { decisiveOf, findingSections } from "../diagnosis/describe.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { buttonRemedies } from "../diagnosis/remedies/button.ts";
import { say } from "../locales/phrase.ts";
import type { Moment } from "../snapshot/snapshot.ts";
import { present } from "../util/collections.ts";
import { briefSections } from "./brief.ts";
import type { Button, Card, Tone } from "./card.ts";
import { forChat } from "./chat-commands.ts";
import { dated } from "./staleness.ts";

/** `owner` is a run's id or a workload's UID. */
export function fixButtons(owner: string, findings: readonly Finding[]): Button[] {
  const fixes = buttonRemedies(findings).map(({ id, deletes }): Button => ({
    action: "fix",
    id: `${owner}.${id}`,
    label: say(deletes ? "button.fixAsking" : "button.fix"),
    style: "primary",
  }));
  const larger = findings.find(({ largerGpu }) => largerGpu)?.largerGpu;
  if (!larger) return fixes;
  const label = say("button.larger", { size: larger.size });
  return [...fixes, { action: "larger", id: `${owner}.${larger.type}`, label, style: "primary" }];
}

function toneOf(findings: readonly Finding[]): Tone {
  if (findings[0]?.code === "healthy") return "good";
  return decisiveOf(findings)?.waitingHelps || findings[0]?.code === "unknown" ? "waiting" : "bad";
}

/** Shows everything, with every kubectl line, as the terminal does. */
export function diagnosisCard(name: string, findings: readonly Finding[], moment: Moment): Card {
  const sections = findingSections(findings);
  return dated(
    { tone: toneOf(findings), title: say("why.title", { name }), sections, overflow: "diagnosis.txt" },
    moment,
  );
}

export function wholeDiagnosisCard({ id, name, findings, moment }: Diagnosis): Card {
  return { ...diagnosisCard(name, findings.map(forChat), moment), buttons: fixButtons(id, findings) };
}

export function shortDiagnosisCard({ id, name, findings, moment }: Diagnosis): Card {
  const hasMore = findings.length > 1 || findings.some(({ evidence, remedies }) => evidence.length + remedies.length);
  const card = {
    tone: toneOf(findings),
    title: say("why.title", { name }),
    sections: briefSections(name, findings, { withHolders: true }),
    buttons: present<Button>(
      ...fixButtons(id, findings),
      hasMore && { action: "why", id, label: say("button.details") },
    ),
  };
  return dated(card, moment);
}
