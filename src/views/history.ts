import type { History, HistoryEntry } from "../answers/history.ts";
import { envOf } from "../domain/env.ts";
import type { PastRun } from "../domain/past-run.ts";
import { showValues } from "../domain/sweep.ts";
import { code, duration, joined, say, type Text, time, user } from "../locales/phrase.ts";
import { eachText } from "../runs/each.ts";
import { hasOptions } from "../runs/options.ts";
import { byImportance } from "../training/figures.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import type { Button, Card, Section } from "./card.ts";
import { elide } from "./elide.ts";
import { historyCsv } from "./history-csv.ts";
import { gpuCount } from "./pods.ts";
import { labelOf, stageLabel } from "./run.ts";
import { figuresLine } from "./training.ts";

const SHOWN_RUNS = 5;
const SHOWN_FIGURES = 3;

function entrySection({ run, stage }: HistoryEntry, { ranking, hasSeveralGroups }: History): Section {
  const figures = (run.attempt.training?.figures ?? [])
    .toSorted((a, b) => Number(b.name === ranking?.figure) - Number(a.name === ranking?.figure) || byImportance(a, b))
    .slice(0, SHOWN_FIGURES);
  return {
    lines: present(
      joined(" · ", stageLabel(stage), code(run.id), labelOf(run.spec) ?? code(elide(run.spec.image, 40))),
      joined(" · ", hasSeveralGroups ? code(run.group) : undefined, user(run.author), time(run.submittedAt)),
      run.spec.each && code(elide(showValues(run.spec.each), 100)),
      figures.length > 0 && figuresLine(figures),
    ),
  };
}

function howStarted({ id, spec, checkout, attempt }: PastRun): Section {
  const fact = (label: Text, value: Text): Text => joined(": ", label, value);
  const env = envOf(spec).map(({ name }) => name);
  return {
    heading: say("runs.howStarted", { id }),
    lines: present(
      fact(say("fact.image"), code(spec.image)),
      attempt.imageDigest && fact(say("runs.digest"), code(attempt.imageDigest)),
      spec.repo && fact(say("runs.repo"), code(present(spec.repo.url, spec.repo.ref).join("@"))),
      checkout && fact(say("runs.commit"), code(checkout.commit)),
      spec.source && fact(say("fact.file"), code(spec.source.name)),
      spec.command && !spec.purpose && fact(say("fact.command"), code(spec.command.line)),
      spec.each && fact(say("each.fact"), code(eachText(spec.each))),
      spec.after && fact(say("chain.fact"), code(spec.after)),
      fact(say("fact.gpus"), gpuCount({ spec, attempt })),
      spec.gpuType && fact(say("gpuType.fact"), code(spec.gpuType)),
      fact(
        say("fact.timeLimit"),
        joined(" · ", duration(spec.timeLimitSeconds * SECOND), spec.resume ? code("resume") : undefined),
      ),
      (spec.cpu ?? spec.memory) && fact(say("fact.resources"), joined(" · ", spec.cpu ?? "–", spec.memory ?? "–")),
      env.length > 0 && fact(say("fact.env"), code(env.join(" "))),
    ),
  };
}

/** The best run, or the only one, is also shown with how it was started. */
export function historyCard(history: History): Card {
  const { entries, ranking, retention, searchedOnly } = history;
  const title = say("runs.title", { count: entries.length });
  const limits = present(
    retention && say("runs.kept", { time: duration(retention.runs), count: retention.runsPerGroup }),
    searchedOnly !== undefined && say("runs.searchedOnly", { count: searchedOnly }),
  );
  const [first] = entries;
  if (!first) return { tone: "neutral", sections: [{ lines: [say("runs.none"), ...limits] }] };

  const chosen = ranking || entries.length === 1 ? first.run : undefined;
  const order = ranking ? say(`runs.order.${ranking.best}`, { figure: ranking.figure }) : say("runs.newest");
  return {
    tone: "neutral",
    title,
    sections: [
      { lines: [joined(" ", entries.length > 1 ? order : undefined, say("runs.attached")), ...limits] },
      ...entries.slice(0, SHOWN_RUNS).map((entry) => entrySection(entry, history)),
      ...(chosen ? [howStarted(chosen)] : []),
    ],
    buttons:
      chosen &&
      present<Button>(
        { id: chosen.id, action: "again", label: say("button.again") },
        hasOptions(chosen.spec) && { id: chosen.id, action: "edit", label: say("button.edit") },
        { id: chosen.id, action: "yaml", label: say("button.yaml") },
      ),
    files: [{ name: "runs.csv", data: historyCsv(entries, ranking) }],
  };
}
