import type { Code } from "../diagnosis/codes.ts";
import { bullet, causeOf, consistent, decisiveOf } from "../diagnosis/describe.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { RUN } from "../diagnosis/program/codes.ts";
import { buttonRemedies, hasButton } from "../diagnosis/remedies/button.ts";
import { atMost, joined, phraseKeyOf, say, type Text } from "../locales/phrase.ts";
import { word } from "../locales/wording.ts";
import { present } from "../util/collections.ts";
import type { Section } from "./card.ts";
import { gpuCommands } from "./chat-commands.ts";

const OF_A_PROGRAM: ReadonlySet<Code> = new Set(RUN);
const LISTS_HOLDERS = /^(gpus-|gpu-held-|quota-|device-|node-resources-)/;
const MAX_HOLDER_LINES = 4;

interface BriefOptions {
  /** The end of the log, if the same card shows it. */
  readonly shownLog?: string;
  /** Someone who asks why it waits is also told what it waits for. */
  readonly withHolders?: boolean;
}

/** Shows the cause and what to do about it. `name` is what `/gpu` knows the run or workload by. */
export function briefSections(name: string, found: readonly Finding[], options: BriefOptions = {}): Section[] {
  const findings = consistent(found);
  const cause = causeOf(findings);
  if (!cause) return [];
  const decisive = decisiveOf(findings);
  const line = findings.find(({ code }) => code === "waiting-in-line" || code === "waiting-for-run");
  const holders = options.withHolders ? holderLines(cause, decisive, findings) : [];
  const fixes = buttonRemedies(findings);
  const isSure = decisive?.waitingHelps && !decisive.openEnded;
  const clue = holders.length === 0 && cause !== line && needsClue(cause) ? cause.evidence.slice(0, 1) : [];
  const lines = present(
    ...[...holders, ...clue.filter((text) => !isQuoteFrom(options.shownLog, text))].map(bullet),
    line !== cause && line?.summary,
    ...(line?.evidence ?? []).map(bullet),
    // Nobody is sent to ask a holder if a button frees the way.
    !(fixes.length > 0 && decisive?.waitingHelps && !isSure) && adviceFor(name, cause, decisive),
    ...fixes.map(({ text }) => say(isSure ? "brief.sooner" : "brief.fix", { text })),
  );
  return [{ heading: cause.summary, lines }];
}

function holderLines(cause: Finding, decisive: Finding | undefined, findings: readonly Finding[]): readonly Text[] {
  const isAwaited = ({ code, waitingHelps, aside }: Finding): boolean =>
    Boolean(decisive?.waitingHelps && waitingHelps && !aside) &&
    !/^(waiting-in-line|waiting-for-run|image-|autoscaler-)/.test(code);
  const told = cause.code.startsWith("gpu-held-") ? [cause] : findings.filter(isAwaited);
  const lines = told.flatMap(({ code, evidence }) => (LISTS_HOLDERS.test(code) ? evidence : evidence.slice(0, 1)));
  return atMost(MAX_HOLDER_LINES, lines);
}

/**
 * A failure needs the line that it printed, and what has to be mended by hand needs its particulars. An image's summary
 * says all that the registry's message does.
 */
function needsClue({ code, summary, waitingHelps, remedies: [first] }: Finding): boolean {
  if (OF_A_PROGRAM.has(code) || phraseKeyOf(summary) === "unknown.summary") return true;
  return !waitingHelps && first?.by === "you" && !first.changes && !/^(image|registry)-/.test(code);
}

const squeezed = (text: string): string => text.replaceAll(/\s+/g, " ").trim();

/** A quotation is the last piece of code in its sentence, and may have lost its middle. */
function isQuoteFrom(log: string | undefined, evidence: Text): boolean {
  const quote = word(evidence, { language: "en", namespaces: "all" }).at(-1);
  return (
    quote?.type === "code" && quote.text.split(" … ").every((part) => squeezed(log ?? "").includes(squeezed(part)))
  );
}

/** Returns the one thing to do, after a sign of whether waiting helps. A button's remedy has a line of its own. */
function adviceFor(name: string, cause: Finding, decisive: Finding | undefined): Text | undefined {
  const own = cause.remedies.find(({ by }) => by === "you");
  const step = own && !hasButton(own) ? joined(" ", own.text, ...gpuCommands(own, cause)) : undefined;
  const isBlocked = decisive?.waitingHelps === false;
  if (!own && cause.remedies.length > 0 && !cause.waitingHelps)
    return say(isBlocked || OF_A_PROGRAM.has(cause.code) ? "brief.needsStaff" : "brief.ifItLasts", { name });
  if (isBlocked) return joined(" ", say("outlook.stays"), step);
  if (!decisive || (step && !cause.waitingHelps)) return step;
  // A passing cause's general advice refers to evidence that is not shown, and comes down to waiting.
  if (step && !own?.general && !own?.changes) return joined(" ", "⏳", step);
  return say(decisive.openEnded ? "brief.openEnded" : "brief.wait");
}
