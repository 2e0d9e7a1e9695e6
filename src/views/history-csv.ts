import { totalGpus } from "../domain/pod-set.ts";
import type { HistoryEntry } from "../answers/history.ts";
import { envOf } from "../domain/env.ts";
import type { Rank } from "../domain/sweep.ts";
import { eachText } from "../runs/each.ts";
import { pointOf } from "../training/series.ts";
import { groupBy, unique } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { commandCell, csvOf, textCell } from "./csv.ts";
import { lengthOf } from "./run.ts";

/** Rarer figures share one last column, so that the table's width is bounded. */
const MAX_FIGURE_COLUMNS = 30;

type Cell = string | number | undefined;

const moment = (at: number | undefined): Cell => at && new Date(at).toISOString().slice(0, 19).replace("T", " ");
const text = (value: string | undefined): Cell => value && textCell(value);

const COLUMNS: Readonly<Record<string, (entry: HistoryEntry) => Cell>> = {
  id: ({ run }) => text(run.id),
  name: ({ run }) => text(run.spec.name),
  group: ({ run }) => text(run.group),
  person: ({ run, username }) => text(username ?? run.author),
  outcome: ({ stage }) => stage,
  exit_code: ({ run }) => run.attempt.ending?.exitCode,
  submitted_utc: ({ run }) => moment(run.submittedAt),
  started_utc: ({ run }) =>
    moment(run.lostAttempts?.find(({ startedAt }) => startedAt)?.startedAt ?? run.attempt.startedAt),
  seconds: ({ run }) => run.attempt.ending && Math.max(0, Math.round(lengthOf(run, run.attempt.ending.at) / SECOND)),
  time_limit_seconds: ({ run }) => run.spec.timeLimitSeconds,
  resume: ({ run }) => String(run.spec.resume ?? false),
  image: ({ run }) => text(run.spec.image),
  image_digest: ({ run }) => text(run.attempt.imageDigest),
  repo: ({ run }) => text(run.spec.repo?.url),
  ref: ({ run }) => text(run.spec.repo?.ref),
  commit: ({ run }) => text(run.checkout?.commit),
  command: ({ run }) => run.spec.command && commandCell(run.spec.command.line),
  each: ({ run }) => run.spec.each && commandCell(eachText(run.spec.each)),
  sweep: ({ run }) => text(run.sweep?.id),
  after: ({ run }) => text(run.spec.after),
  file: ({ run }) => text(run.spec.source?.name),
  gpus: ({ run }) => totalGpus(run.spec),
  gpu_type: ({ run }) => text(run.spec.gpuType),
  gpu_model: ({ run }) => text(run.attempt.gpuModel),
  cpu: ({ run }) => text(run.spec.cpu),
  memory: ({ run }) => text(run.spec.memory),
  env_names: ({ run }) =>
    text(
      envOf(run.spec)
        .map(({ name }) => name)
        .join(" "),
    ),
};

export function historyCsv(entries: readonly HistoryEntry[], ranking?: Rank): string {
  const all = entries.flatMap(({ run }) => run.attempt.training?.figures ?? []);
  const byUse = [...groupBy(all, ({ name }) => name)].toSorted(([, a], [, b]) => b.length - a.length);
  const every = unique([...(ranking ? [ranking.figure] : []), ...byUse.map(([name]) => name)]);
  const names = every.slice(0, MAX_FIGURE_COLUMNS);
  const hasOthers = every.length > names.length;
  const rows = entries.map((entry) => {
    const figures = entry.run.attempt.training?.figures ?? [];
    const values = names.map((column) => figures.find(({ name }) => name === column)?.value);
    const others = figures.filter(({ name }) => !names.includes(name)).map(({ name, value }) => `${name}=${value}`);
    return [
      ...Object.values(COLUMNS).map((cellOf) => cellOf(entry)),
      ...values.map((value) => value && (pointOf(value) ?? text(value))),
      ...(hasOthers ? [text(others.join(" "))] : []),
    ].map((cell) => cell ?? "");
  });
  return csvOf([[...Object.keys(COLUMNS), ...names.map(textCell), ...(hasOthers ? ["other_figures"] : [])], ...rows]);
}
