import type { Failure, SweepChange, SweepMember, SweepReport, SweepStatus } from "../answers/sweeps.ts";
import { causeOf, consistent, decisiveOf } from "../diagnosis/describe.ts";
import { totalGpus } from "../domain/pod-set.ts";
import { willResume } from "../domain/run.ts";
import { hasFailed, type Sweep } from "../domain/sweep-record.ts";
import type { Rank } from "../domain/sweep.ts";
import { atMost, code, confidential, duration, joined, say, type Text, user } from "../locales/phrase.ts";
import { eachText } from "../runs/each.ts";
import type { Stage } from "../runs/report.ts";
import { figureNamesOf, ranked, rankFor, tierOf, valueOf } from "../sweeps/ranking.ts";
import { groupBy, present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { tailOf } from "../util/log-text.ts";
import { briefSections } from "./brief.ts";
import { type Button, type Card, type Fact, note, type Section } from "./card.ts";
import { brokenLine, chainFacts, othersLine } from "./chain.ts";
import { labelOf, LOOKS, stageLabel } from "./run.ts";
import { dated } from "./staleness.ts";
import { sweepChart } from "./sweep-chart.ts";
import { sweepCsv, table, valuesText, varyingIn } from "./sweep-table.ts";

/** A sweep of up to `whole` runs is shown whole, and a larger one by its `best`. */
const ROWS = { whole: 16, best: 10 };

const COUNTED = ["succeeded", "failed", "running", "waiting", "held", "cancelled"] as const;

function countedAs(stage: Stage): (typeof COUNTED)[number] {
  if (stage === "starting" || stage === "cancelling") return "running";
  if (stage === "queued") return "waiting";
  return COUNTED.find((one) => one === stage) ?? "failed";
}

function countsLine(members: readonly { stage: Stage }[]): Text {
  const alike = groupBy(members, ({ stage }) => countedAs(stage));
  const counts = COUNTED.flatMap((state) =>
    present(alike.get(state)?.length).map((count) =>
      joined(" ", LOOKS[state].icon, say(`each.count.${state}`, { count })),
    ),
  );
  return joined(" · ", ...counts);
}

const isBlocked = ({ next, stage }: SweepReport): boolean =>
  stage === "waiting" && decisiveOf(next?.findings ?? [])?.waitingHelps === false;

/** The files are costly to send at every change, so a live card has them only when it is asked for. */
export function sweepCard(report: SweepReport, withFiles = report.sweep.ending !== undefined): Card {
  const { sweep, stage, members, failures } = report;
  const rank = rankFor(members, sweep.spec.rank);
  const rows = ranked(members, rank);
  const svg = withFiles && rank && sweepChart(members, rows, rank);
  const isPartial = stage === "failed" && members.some(({ outcome }) => outcome === "succeeded");
  return {
    tone: isBlocked(report) ? "bad" : isPartial ? "waiting" : LOOKS[stage].tone,
    title: joined(" · ", stageLabel(stage), sweep.id, labelOf(sweep.spec)),
    sections: [
      { lines: [countsLine(members), ...story(report)] },
      // While the card asks, the failure is what there is to read.
      ...(stage === "held" ? [] : [...nextSections(report), ...tableSections(rows, rank, sweep, withFiles)]),
      ...failureSections(failures, varyingIn(members)),
    ],
    facts: facts(sweep),
    buttons: buttons(report),
    files: withFiles ? [{ name: `${sweep.id}.csv`, data: sweepCsv(rows, rank) }] : undefined,
    picture: svg ? { name: `${sweep.id}.png`, svg } : undefined,
  };
}

export const sweepStatusCard = (status: SweepStatus): Card => dated(sweepCard(status, true), status.moment);

/** Someone who asks why a sweep waits gets no table, and is also told what its next run waits for. */
export function sweepWaitCard(status: SweepStatus): Card {
  const { next, stage, members, moment } = status;
  const card = sweepCard(status, false);
  if (!next || stage === "held") return dated(card, moment);
  return dated(
    { ...card, sections: [{ lines: [countsLine(members)] }, ...nextSections(status, true)], facts: [] },
    moment,
  );
}

function story({ sweep: { id, cancelledBy, after, forgotten, ending }, stage, members }: SweepReport): Text[] {
  const count = (isOne: (member: SweepMember) => unknown): number => members.filter(isOne).length;
  const paused = count(({ run, outcome }) => !outcome && run?.gates?.includes("paused"));
  const late = count(
    ({ run, stage: own }) =>
      own === "running" &&
      run &&
      !willResume(run) &&
      (run.attempt.training?.needs ?? 0) > run.spec.timeLimitSeconds * SECOND,
  );
  return present(
    ending?.isFromCard && say("ended.afterBackup"),
    cancelledBy && say("ended.cancelled", { by: user(cancelledBy) }),
    count(({ run }) => run?.groupRemovedAt) > 0 && say("ended.groupRemoved"),
    brokenLine({ after }),
    forgotten !== undefined && say("each.forgotten", { count: forgotten }),
    stage === "held" && (paused > 0 ? say("each.paused", { count: paused }) : say("each.restored")),
    late > 0 && joined(" ", "⚠️", say("each.overrun", { count: late, id })),
  );
}

function nextSections({ next }: SweepReport, withHolders = false): Section[] {
  if (!next) return [];
  const { run, findings } = next;
  return briefSections(run.id, findings, { withHolders }).map(({ heading = "", lines }) => ({
    heading: say("each.next", { id: run.id, why: heading }),
    lines,
  }));
}

function tableSections(rows: readonly SweepMember[], rank: Rank | undefined, sweep: Sweep, hasCsv: boolean): Section[] {
  const shown = rows.length > ROWS.whole ? rows.slice(0, ROWS.best) : rows;
  const tiers = groupBy(rows, (row) => tierOf(row, rank));
  const [noNumber, silent] = [
    tiers.get("no-number")?.length,
    tiers.get("silent")?.filter((row) => !hasFailed(row)).length,
  ];
  const more = { count: rows.length - shown.length, id: sweep.id };
  const lines = present(
    rank ? say(`runs.order.${rank.best}`, { figure: rank.figure }) : Boolean(silent) && unranked(rows, sweep.spec.rank),
    tiers.has("finished") && tiers.has("unfinished") && say("each.unfinishedLater"),
    rank && noNumber !== undefined && say("each.noNumber", { count: noNumber }),
    rank && silent ? say("each.silent", { count: silent, figure: rank.figure }) : undefined,
    more.count > 0 && (hasCsv ? say("each.moreInCsv", more) : say("each.moreInStatus", more)),
  );
  const section = table(shown, rows, rank);
  return [{ ...section, lines: [joined(" ", ...lines), ...(section.lines ?? [])] }];
}

function unranked(members: readonly SweepMember[], asked: Rank | undefined): Text {
  const known = atMost(6, figureNamesOf(members).map(code));
  if (!asked) return say("each.noFigures");
  const { figure } = asked;
  return joined(
    " ",
    say("each.neverPrinted", { figure }),
    known.length > 0 ? say("each.printed", { known }) : undefined,
  );
}

/** The commonest failure comes with its advice and the end of a log. */
function failureSections(failures: readonly Failure[], variables: readonly string[]): Section[] {
  const explained = failures.filter(({ example }, index) => example ?? index === 0);
  const others = failures.filter((failure) => !explained.includes(failure)).flatMap(({ members }) => members);
  const list = (members: readonly SweepMember[]): Text =>
    joined(
      ", ",
      ...atMost(
        3,
        members.map((member) => joined(" ", valuesText(member, variables), code(member.id))),
      ),
    );
  return [
    ...explained.map(({ members, example }, index): Section => {
      const { run, findings = [] } = example ?? {};
      const log = index === 0 && run?.attempt.ending?.outcome === "failed" ? run.attempt.tail?.text : undefined;
      const block = log && tailOf(log, { lines: 4, characters: 400 }).text;
      const [brief] = index === 0 ? briefSections(members[0].id, findings, { shownLog: block }) : [];
      const why = causeOf(consistent(findings))?.summary ?? stageLabel(members[0].stage);
      const heading = say("each.failed", { count: members.length, why });
      return { heading, lines: [list(members), ...(brief?.lines ?? [])], block };
    }),
    ...(others.length > 0
      ? [{ heading: say("each.failedOtherwise", { count: others.length }), lines: [list(others)] }]
      : []),
  ];
}

function facts({ spec, author, namespace, checkout, after }: Sweep): Fact[] {
  const own = (text: string): Text => confidential(namespace, code(text));
  return present<Fact>(
    { label: say("fact.image"), value: own(spec.image) },
    spec.command && { label: say("fact.command"), value: own(spec.command.line) },
    spec.each && { label: say("each.fact"), value: own(eachText(spec.each)) },
    spec.source && { label: say("fact.file"), value: own(spec.source.name) },
    checkout && { label: say("fact.commit"), value: own(checkout.commit.slice(0, 12)) },
    ...chainFacts({ after }),
    {
      label: say("each.perRun"),
      value: say("each.size", {
        gpus: totalGpus(spec),
        limit: duration(spec.timeLimitSeconds * SECOND),
      }),
    },
    { label: say("fact.author"), value: user(author) },
  );
}

function buttons(report: SweepReport): Button[] {
  const {
    sweep: { id, ending },
    stage,
    members,
    failures: [failure],
    next,
  } = report;
  const failed = members.filter(hasFailed).length;
  const explained = stage === "held" ? failure?.example : (next ?? failure?.example);
  return present<Button>(
    stage === "held" && { id, action: "release", label: say("each.goOn"), style: "primary" },
    ending &&
      failed > 0 && {
        id: `${id}.failed`,
        action: "again",
        label: say("each.retry", { count: failed }),
        style: "primary",
      },
    explained && { id: explained.run.id, action: "why", label: say("button.why") },
    ending && { id, action: "again", label: say("button.again") },
    (ending !== undefined || stage === "held" || isBlocked(report)) && {
      id,
      action: "edit",
      label: say("button.edit"),
    },
    !ending && stage !== "cancelling" && { id, action: "cancel", label: say("each.cancel"), style: "danger" },
  );
}

function ping({ sweep: { id, spec, author }, stage }: SweepReport, ...news: (Text | undefined)[]): Card {
  const start = joined(" ", LOOKS[stage].icon, user(author), code(id));
  return { ...note(LOOKS[stage].tone, joined(" · ", start, labelOf(spec), ...news)), ping: author };
}

/** A paused sweep waits for an answer, and an edit of its card would notify nobody. */
export const pausePing = (report: SweepReport): Card => ping(report, say("each.pausePing"));

export function sweepEndPing(report: SweepReport): Card {
  const { members, sweep } = report;
  const rank = rankFor(members, sweep.spec.rank);
  const [best] = ranked(members, rank);
  const winner =
    rank && best && tierOf(best, rank) === "finished"
      ? say("each.best", {
          figure: `${rank.figure}=${valueOf(best, rank.figure)}`,
          values: valuesText(best, varyingIn(members)),
        })
      : undefined;
  return ping(report, countsLine(members), winner, brokenLine(sweep), othersLine(sweep));
}

export function sweepChangeCard({ sweep: id, change, count, refusal }: SweepChange): Card {
  if (count === 0) return note("neutral", say("cancel.tooLate", { id }));
  const left = refusal ? [say("each.notExtended", { count: refusal.count }), ...refusal.why] : [];
  return note(change === "cancelled" ? "neutral" : "good", say(`each.done.${change}`, { id, count }), ...left);
}
