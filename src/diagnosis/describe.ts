import { joined, phraseKeyOf, say, type Text } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import type { Finding, Remedy } from "./finding.ts";

const bullet = (text: Text): Text => joined(" ", "•", text);

function remedyLines({ by, text, checked, commands = [] }: Remedy): Text[] {
  return [joined(" ", say(`remedy.${by}`, { text }), checked ? say("remedy.checked") : undefined), ...commands];
}

function outlookOf({ waitingHelps, openEnded, remedies }: Finding): Text {
  if (waitingHelps) return say(openEnded ? "outlook.openEnded" : "outlook.passes");
  return say(
    remedies.length > 0 && remedies.every(({ by }) => by === "staff") ? "outlook.needsStaff" : "outlook.stays",
  );
}

export const isBlocked = (findings: readonly Finding[]): boolean =>
  findings.some(({ waitingHelps, aside }) => waitingHelps === false && !aside);

/** Shows the cause, the evidence, whether waiting helps, and then who can do what. */
export function findingSections(findings: readonly Finding[]): { heading: Text; lines: Text[] }[] {
  // Whether waiting helps is said once, and a single lasting blocker decides it.
  const blockers = findings.filter(({ aside }) => !aside);
  const decisive =
    blockers.find(({ waitingHelps }) => waitingHelps === false) ??
    blockers.findLast(({ waitingHelps }) => waitingHelps);
  const isIdle = ({ text }: Remedy): boolean => phraseKeyOf(text) === "remedy.nothingToDo";
  // "There is nothing to do" holds for the whole answer, or not at all.
  const mayIdle =
    !isBlocked(findings) && blockers.every(({ remedies }) => remedies.length === 0 || remedies.some(isIdle));
  return findings.map((finding, index) => ({
    heading:
      index > 0 && findings[index - 1]?.code !== "waiting-in-line"
        ? say("why.also", { summary: finding.summary })
        : finding.summary,
    lines: present(
      ...finding.evidence.map(bullet),
      finding === decisive && outlookOf(finding),
      ...finding.remedies.filter((remedy) => mayIdle || !isIdle(remedy)).flatMap(remedyLines),
    ),
  }));
}
