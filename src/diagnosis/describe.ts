import { joined, phraseKeyOf, say, type Text } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import type { Finding, Remedy } from "./finding.ts";

export const bullet = (text: Text): Text => joined(" ", "•", text);

function remedyLines({ by, text, checked, commands = [] }: Remedy): Text[] {
  return [joined(" ", say(`remedy.${by}`, { text }), checked ? say("remedy.checked") : undefined), ...commands];
}

function outlookOf({ waitingHelps, openEnded, remedies }: Finding): Text {
  if (waitingHelps) return say(openEnded ? "outlook.openEnded" : "outlook.passes");
  return say(
    remedies.length > 0 && remedies.every(({ by }) => by === "staff") ? "outlook.needsStaff" : "outlook.stays",
  );
}

/** Returns the finding that decides whether waiting helps, which is the one with the worst outlook. */
export function decisiveOf(findings: readonly Finding[]): Finding | undefined {
  const blockers = findings.filter(({ aside }) => !aside);
  return (
    blockers.find(({ waitingHelps }) => waitingHelps === false) ??
    blockers.findLast(({ waitingHelps, openEnded }) => waitingHelps && openEnded) ??
    blockers.findLast(({ waitingHelps }) => waitingHelps)
  );
}

/** A place in line is no cause, unless nothing else was found. */
export const causeOf = (findings: readonly Finding[]): Finding | undefined =>
  findings.find(({ code }) => code !== "waiting-in-line") ?? findings[0];

const isIdle = ({ text }: Remedy): boolean => phraseKeyOf(text) === "remedy.nothingToDo";

/** "There is nothing to do" holds for the whole answer, or not at all. */
function withoutFalseCalm(findings: readonly Finding[]): readonly Finding[] {
  const mayIdle = findings.every(
    ({ aside, openEnded, remedies }) => aside || (!openEnded && (remedies.length === 0 || remedies.some(isIdle))),
  );
  return mayIdle ? findings : findings.map((one) => ({ ...one, remedies: one.remedies.filter((it) => !isIdle(it)) }));
}

/** Puts a lasting cause first, with the remedies that were worked out. The rest lose their start time and "wait". */
function lastingFirst(findings: readonly Finding[]): readonly Finding[] {
  const passing = findings.filter(({ waitingHelps }) => waitingHelps);
  const [first, ...others] = findings.filter(({ waitingHelps }) => !waitingHelps);
  if (!first) return findings;
  const workedOut = passing.flatMap(({ remedies }) => remedies.filter(({ changes }) => changes));
  const remedies = [...workedOut, ...first.remedies].toSorted(
    (a, b) => Number(a.by === "staff") - Number(b.by === "staff"),
  );
  const later = passing.map((finding) => ({
    ...finding,
    evidence: finding.code === "waiting-in-line" ? [] : finding.evidence,
    remedies: finding.remedies.filter(({ by, changes }) => by === "staff" && !changes),
  }));
  return [{ ...first, remedies }, ...others, ...later].toSorted((a, b) => Number(!!a.aside) - Number(!!b.aside));
}

/** Each rule speaks only of its own cause, so this takes out what the other findings make untrue. */
export function consistent(findings: readonly Finding[]): readonly Finding[] {
  const isBlocked = decisiveOf(findings)?.waitingHelps === false;
  return isBlocked ? lastingFirst(findings) : withoutFalseCalm(findings);
}

/** Shows the whole diagnosis: each cause, its evidence, whether waiting helps, and then who can do what. */
export function findingSections(found: readonly Finding[]): { heading: Text; lines: Text[] }[] {
  const findings = consistent(found);
  const decisive = decisiveOf(findings);
  return findings.map((finding, index) => ({
    heading:
      index === 0 || finding === causeOf(findings) ? finding.summary : say("why.also", { summary: finding.summary }),
    lines: present(
      ...finding.evidence.map(bullet),
      finding === decisive && outlookOf(finding),
      ...finding.remedies.flatMap(remedyLines),
    ),
  }));
}
