import { decisiveOf } from "../diagnosis/describe.ts";
import type { GpuReport } from "../domain/nvidia-smi.ts";
import type { PastRun } from "../domain/past-run.ts";
import {
  type Ending,
  hasEnded,
  hasMet,
  hasReached,
  isLoss,
  maxTriesOf,
  queuedAtOf,
  type Run,
  triesOf,
} from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { runFolderOf, shownPath } from "../domain/storage.ts";
import { code, confidential, duration, joined, say, type Text, time, user } from "../locales/phrase.ts";
import { LANGUAGES, plainWords } from "../locales/wording.ts";
import { hasOptions, memoryText } from "../runs/options.ts";
import { keptResultsOf } from "../runs/data-volume.ts";
import type { RunReport, Stage } from "../runs/report.ts";
import type { Series } from "../training/series.ts";
import { present, sum } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { edgesOf, GAP, type LogContent } from "../util/log-text.ts";
import { briefSections } from "./brief.ts";
import type { Button, Card, Fact, Section, Tone } from "./card.ts";
import { brokenLine, chainFacts, othersLine } from "./chain.ts";
import { curves } from "./curves.ts";
import { fixButtons } from "./diagnosis.ts";
import { memberLines } from "./member.ts";
import { gpuCount, nodesOf, podLines } from "./pods.ts";
import { againLines, repoFacts } from "./repo.ts";
import { keptLine, leftOutLines } from "./results.ts";
import { trainingSections } from "./training.ts";

export const LOOKS: Readonly<Record<Stage, { icon: string; tone: Tone }>> = {
  queued: { icon: "📨", tone: "neutral" },
  waiting: { icon: "⏳", tone: "waiting" },
  held: { icon: "⏸️", tone: "waiting" },
  starting: { icon: "🚀", tone: "active" },
  running: { icon: "▶️", tone: "active" },
  cancelling: { icon: "🛑", tone: "neutral" },
  succeeded: { icon: "✅", tone: "good" },
  failed: { icon: "❌", tone: "bad" },
  "timed-out": { icon: "⏰", tone: "bad" },
  cancelled: { icon: "🛑", tone: "neutral" },
  "could-not-start": { icon: "❌", tone: "bad" },
  lost: { icon: "❌", tone: "bad" },
};

const STAGES = Object.keys(LOOKS).filter((key): key is Stage => key in LOOKS);

export const stageLabel = (stage: Stage): Text => joined(" ", LOOKS[stage].icon, say(`stage.${stage}`));

/** What people know a run by, besides its id. */
export const labelOf = ({ name, purpose, source }: RunSpec): Text | undefined =>
  name ?? (purpose ? say(`purpose.${purpose}`) : source?.name);

export const nameOfRun = ({ id, spec }: Run): Text => joined(" · ", code(id), labelOf(spec) ?? code(spec.image));

/** Parses the title of a run's card, in any language. */
export function readCardTitle(title: string): { id: string; stage: Stage } | undefined {
  const [label, id] = title.split(" · ");
  const stage = STAGES.find((one) =>
    LANGUAGES.some((language) => plainWords(stageLabel(one), { language, namespaces: [] }) === label),
  );
  return id && stage ? { id, stage } : undefined;
}

/** `log` is the whole log, which is attached if the card shows only its end. */
export function runCard(report: RunReport, log?: LogContent, series: readonly Series[] = []): Card {
  const { run, stage, givesUpAt } = report;
  // The time at which the bot gives up is that card's outlook, so the findings add no other.
  const findings = report.findings.map((one) => (givesUpAt === undefined ? one : { ...one, waitingHelps: undefined }));
  const output = logSections(run, log);
  const svg = curves(series);
  return {
    tone: stage === "waiting" && decisiveOf(findings)?.waitingHelps === false ? "bad" : LOOKS[stage].tone,
    title: joined(" · ", stageLabel(stage), run.id, labelOf(run.spec)),
    sections: [
      { lines: [...story(report), ...podLines(run), ...memberLines(run), ...lostAttempts(run), ...aboutResults(run)] },
      ...trainingSections(run, report.now),
      ...gpuSections(run.attempt.ending?.gpuReport),
      ...briefSections(run.id, findings, { shownLog: output[0]?.block }),
      ...output,
      ...againLines(run).map((line) => ({ lines: [line] })),
    ],
    facts: facts(run, report.busy),
    buttons: [...fixButtons(run.id, findings), ...buttons(report)],
    files: log === undefined ? undefined : [{ name: `${run.id}.log`, data: log }],
    picture: svg === undefined ? undefined : { name: `${run.id}.png`, svg },
  };
}

/** An edit notifies nobody, so the end of a run is a message of its own. */
export function endPing(run: Run, ending: Ending): Card {
  const line = joined(
    " ",
    LOOKS[ending.outcome].icon,
    user(run.author),
    nameOfRun(run),
    "·",
    endingLine(run, ending),
    othersLine(run),
  );
  return { tone: LOOKS[ending.outcome].tone, sections: [{ lines: [line] }], ping: run.author };
}

function story({ run, stage, givesUpAt, saveTime }: RunReport): Text[] {
  const { ending, startedAt, stopping } = run.attempt;
  if (ending) return [endingLine(run, ending)];
  if (stage === "held") return [say("card.held")];
  if (stopping && (stage === "cancelling" || !stopping.outcome))
    return [say("card.stopping", { time: duration(saveTime) })];
  if (givesUpAt !== undefined) return [say("card.stuck", { at: time(givesUpAt) })];
  if (stage === "running" && run.spec.purpose === "dev") return [say("card.shellOpen", { id: run.id })];
  if (stage === "running") return [say("card.running", { since: time(startedAt ?? run.submittedAt) })];
  if (stage === "waiting") return [say("card.waiting", { since: time(queuedAtOf(run)) })];
  return [say(stage === "cancelling" ? "card.cancelling" : stage === "starting" ? "card.starting" : "card.queued")];
}

/** Only the last few are listed, since a run that resumes may have many. */
function lostAttempts(run: Run): Text[] {
  const lines = (run.lostAttempts ?? [])
    .filter(isLoss)
    .map(({ cause, node = "?", at }, index) => say(`attempt.${cause}`, { number: index + 1, node, at: time(at) }));
  const count = { number: triesOf(run), max: maxTriesOf(run) };
  if (run.spec.resume) return present(...lines.slice(-2), !hasEnded(run) && say("resume.current", count));
  return lines.length > 0 ? [...lines, say("attempt.current", count)] : [];
}

/** A run that resumes builds on its earlier attempts, so their time counts. */
export function lengthOf({ spec, attempt, lostAttempts: all = [] }: PastRun, end: number): number {
  const attempts = [...(spec.resume ? all : []), { startedAt: attempt.startedAt, at: end }];
  return sum(attempts, ({ at, startedAt = at }) => at - startedAt);
}

/** Files that came back are sent in a message of their own. */
function aboutResults(run: Run): Text[] {
  const { results } = run.attempt.ending ?? {};
  const folder = keptResultsOf(run);
  if (hasMet(run, "no-shell")) return present(say("results.noShell"), folder && keptLine(folder));
  // With a volume, the run's own card also says where the large ones are.
  return results && (results.kept === 0 || folder) ? leftOutLines(results.leftOut, folder) : [];
}

function gpuSections(report: GpuReport | undefined): Section[] {
  if (!report) return [];
  const lines = report.gpus.map((gpu) => say("gpuTest.gpu", gpu));
  return [
    {
      heading: say("gpuTest.works"),
      lines: present(...lines, report.cuda && say("gpuTest.cuda", { cuda: report.cuda })),
    },
  ];
}

function endingLine(run: Run, { outcome, at, exitCode, notCompiled, failedStep, isFromCard }: Ending): Text {
  const { attempt, spec, cancelledBy, author } = run;
  if (isFromCard) return say("ended.afterBackup");
  const took = duration(lengthOf(run, at));
  switch (outcome) {
    case "succeeded":
      return say(spec.purpose === "dev" ? "ended.idle" : "ended.succeeded", { took });
    case "failed":
      if (failedStep) return say(`failedStep.${failedStep.step}`);
      if (notCompiled) return say("ended.notCompiled");
      return exitCode === undefined ? say("ended.stopped") : say("ended.failed", { took, exitCode: String(exitCode) });
    case "timed-out":
      if (spec.resume) return say("resume.usedUp", { max: maxTriesOf(run), took });
      return say("ended.timedOut", { limit: duration(spec.timeLimitSeconds * SECOND) });
    case "cancelled":
      if (run.groupRemovedAt) return say("ended.groupRemoved");
      return brokenLine(run) ?? say("ended.cancelled", { by: user(cancelledBy ?? author) });
    case "lost":
      if (!attempt.disruption) return say("ended.lost");
      return spec.resume
        ? say("resume.usedUp", { max: maxTriesOf(run), took })
        : say("ended.lostOften", { max: maxTriesOf(run) });
    default:
      return say("ended.couldNotStart");
  }
}

function logSections({ attempt: { tail, ending }, spec }: Run, log: LogContent | undefined): Section[] {
  // The table of nvidia-smi is too wide for a card, and a shell prints nothing of its own.
  if (ending?.gpuReport || (spec.purpose === "dev" && !tail?.text)) return [];
  const remark = ending?.log === "unreadable" ? say("card.logUnreadable") : log !== undefined && attachedLogLine(log);
  if (tail?.text)
    return [
      {
        heading: say(
          ending?.notCompiled ? "card.compiler" : tail.partial || !ending ? "card.lastLines" : "card.output",
        ),
        lines: present(remark),
        block: tail.text,
      },
    ];
  return ending && ending.log !== "none" ? [{ lines: [remark || say("card.noOutput")] }] : [];
}

export const attachedLogLine = (log: LogContent): Text =>
  say(edgesOf(log).startsWith(GAP) ? "card.logEndAttached" : "card.logAttached");

function facts(run: Run, busy: number | undefined): Fact[] {
  const { spec, attempt, author, namespace } = run;
  const own = (text: string): Text => confidential(namespace, code(text));
  // `1.1Gi` would otherwise be shown in bytes.
  const memory = attempt.defaults?.limits["memory"];
  const nodes = nodesOf(run);
  return present<Fact>(
    { label: say("fact.image"), value: own(spec.image) },
    ...repoFacts(run),
    ...chainFacts(run),
    spec.source && { label: say("fact.file"), value: own(spec.source.name) },
    spec.command && !spec.purpose && { label: say("fact.command"), value: own(spec.command.line) },
    {
      label: say("fact.gpus"),
      value: joined(
        " · ",
        gpuCount(run),
        busy === undefined ? undefined : say("who.busy", { percent: Math.round(busy / 10) * 10 }),
      ),
    },
    spec.gpuType && { label: say("gpuType.fact"), value: code(spec.gpuType) },
    nodes !== undefined && { label: say("fact.node"), value: nodes },
    attempt.defaults?.data && { label: say("fact.folder"), value: own(shownPath(runFolderOf(run.id))) },
    { label: say("fact.timeLimit"), value: duration(spec.timeLimitSeconds * SECOND) },
    !spec.template &&
      attempt.defaults && {
        label: say("fact.resources"),
        value: joined(" · ", attempt.defaults.limits["cpu"], memory && memoryText(memory)),
      },
    spec.env.length > 0 && { label: say("fact.env"), value: own(spec.env.map(({ name }) => name).join(" ")) },
    { label: say("fact.author"), value: user(author) },
  );
}

function buttons({ run, stage, findings }: RunReport): Button[] {
  const { id } = run;
  const lost = (run.lostAttempts ?? []).flatMap(({ output }) => output ?? []);
  const hasLog =
    (hasReached(run, "running") && run.attempt.ending?.log !== "none") || lost.some(({ log }) => log !== "none");
  const hasResults = hasEnded(run) && [run.attempt.ending, ...lost].some((output) => output?.results?.kept);
  return present<Button>(
    hasLog && { id, action: "logs", label: say("button.logs") },
    hasResults && { id, action: "results", label: say("button.results") },
    stage === "held" && { id, action: "release", label: say("button.release"), style: "primary" },
    (findings.length > 0 || !["succeeded", "cancelled", "cancelling", "held"].includes(stage)) && {
      id,
      action: "why",
      label: say("button.why"),
    },
    !hasEnded(run) && { id, action: "cancel", label: say("button.cancel"), style: "danger" },
    hasEnded(run) && { id, action: "again", label: say("button.again"), style: "primary" },
    hasEnded(run) && hasOptions(run.spec) && { id, action: "edit", label: say("button.edit") },
    { id, action: "yaml", label: say("button.yaml") },
  );
}
