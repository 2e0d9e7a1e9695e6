import type { Finding } from "../diagnosis/finding.ts";
import { joined, say, type Text } from "../locales/phrase.ts";
import type { Moment } from "../model/snapshot.ts";
import { type Card, present, type Section } from "./card.ts";
import { dated } from "./staleness.ts";

const bullet = (text: Text): Text => joined(" ", "•", text);

/** The cause, the evidence, whether waiting helps, and then who can do what. */
export function findingSections(findings: readonly Finding[]): Section[] {
  // The outlook is given once, and one blocker that stays decides it.
  const decisive =
    findings.find(({ waitingHelps }) => waitingHelps === false) ??
    findings.findLast(({ waitingHelps }) => waitingHelps);
  return findings.map((finding) => ({
    heading: finding.summary,
    lines: present(
      ...finding.evidence.map(bullet),
      finding === decisive && say(finding.waitingHelps ? "outlook.passes" : "outlook.stays"),
      ...finding.remedies.map(({ by, text }) => say(`remedy.${by}`, { text })),
    ),
  }));
}

export function diagnosisCard(name: string, findings: readonly Finding[], moment: Moment): Card {
  const hopeless = findings.some((finding) => finding.waitingHelps === false);
  const tone = findings[0]?.code === "healthy" ? "good" : hopeless ? "bad" : "waiting";
  return dated({ tone, title: say("why.title", { name }), sections: findingSections(findings) }, moment);
}
