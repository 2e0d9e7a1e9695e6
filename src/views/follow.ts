import type { FollowStatus } from "../answers/follow.ts";
import type { Finding } from "../diagnosis/finding.ts";
import { joined, type Key, phraseKeyOf } from "../locales/phrase.ts";
import type { Stage } from "../runs/report.ts";
import { briefSections } from "./brief.ts";
import type { Card } from "./card.ts";
import { runCard, stageLabel } from "./run.ts";
import { dated } from "./staleness.ts";
import { sweepCard } from "./sweep.ts";

interface Update {
  /** The name by which to follow it again. */
  readonly id: string;
  readonly stage: Stage;
  /** This changes only with the reason, whereas the card's times and estimates change all the while. */
  readonly reason: string;
  readonly card: Card;
}

/** These say whose output a card shows, whereas a terminal shows every pod's. */
const ABOUT_THE_CARD = new Set<Key | undefined>(["nodes.shownRank", "workers.shown"]);

const causesOf = (findings: readonly Finding[]): string[] =>
  findings.map(({ code, summary }) => phraseKeyOf(summary) ?? code);

/** Returns what someone who waits in a terminal is told. `exitCode` is set at the end. */
export function updateOf(status: FollowStatus, exitCode?: number): Update {
  const update = (id: string, stage: Stage, card: Card, ...reasons: unknown[]): Update => ({
    id,
    stage,
    reason: [stage, ...reasons].join(" ").trim(),
    card: dated({ tone: card.tone, title: card.title, sections: card.sections }, status.moment),
  });
  if ("sweep" in status) {
    const { sweep, stage, members, next } = status;
    const card = sweepCard(status, false);
    const isBusy = members.some((one) => one.stage === "running" || one.stage === "starting");
    const why = next && !isBusy ? briefSections(next.run.id, next.findings) : [];
    const sections = sweep.ending || stage === "held" ? card.sections : [...card.sections.slice(0, 1), ...why];
    const counts = [members.filter(({ outcome }) => outcome).length, why.length > 0 && causesOf(next?.findings ?? [])];
    return update(sweep.id, stage, { ...card, sections }, ...counts.filter((one) => one !== false));
  }
  if ("report" in status) {
    const { run, stage, findings } = status.report;
    const card = runCard(status.report);
    const story = (card.sections[0]?.lines ?? []).filter((line) => !ABOUT_THE_CARD.has(phraseKeyOf(line)));
    const sections = [{ lines: story }, ...briefSections(run.id, findings, { withHolders: true })];
    const { number, standing } = run.attempt;
    return update(run.id, stage, { ...card, sections }, number, standing?.place, ...causesOf(findings));
  }
  const { name, isRunning } = status;
  const stage = exitCode === undefined ? (isRunning ? "running" : "waiting") : exitCode === 0 ? "succeeded" : "failed";
  const findings = stage === "running" || stage === "succeeded" ? [] : status.findings;
  const sections = briefSections(name, findings, { withHolders: true });
  const title = joined(" · ", stageLabel(stage), name);
  return update(name, stage, { tone: "neutral", title, sections }, ...causesOf(findings));
}
