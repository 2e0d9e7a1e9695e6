import type { SweepMember } from "../answers/sweeps.ts";
import { type Rank, showValues } from "../domain/sweep.ts";
import { code, joined, type Text } from "../locales/phrase.ts";
import { figureNamesOf, valueOf } from "../sweeps/ranking.ts";
import { pointOf } from "../training/series.ts";
import { present, sum, unique } from "../util/collections.ts";
import type { Section } from "./card.ts";
import { commandCell, csvOf, textCell } from "./csv.ts";
import { elide } from "./elide.ts";
import { LOOKS } from "./run.ts";

/** A phone wraps a code block's line after about this many characters. */
const PHONE_WIDTH = 36;
const MAX_SHOWN_FIGURES = 3;

export const valueIn = ({ each }: SweepMember, variable: string): string | undefined =>
  each.find(({ name }) => name === variable)?.values[0];

const variablesOf = (members: readonly SweepMember[]): string[] =>
  unique(members.flatMap(({ each }) => each.map(({ name }) => name)));

/** Returns the variables that tell the members apart. */
export function varyingIn(members: readonly SweepMember[]): string[] {
  const all = variablesOf(members);
  const varying = all.filter((name) => unique(members.flatMap((member) => valueIn(member, name) ?? [])).length > 1);
  return varying.length > 0 ? varying : all;
}

export const valuesText = ({ each }: SweepMember, variables: readonly string[]): Text =>
  code(elide(showValues(each.filter(({ name }) => variables.includes(name))), 100));

const figuresOf = (members: readonly SweepMember[], rank: Rank | undefined): string[] =>
  unique([...present(rank?.figure), ...figureNamesOf(members)]);

/** Shows the `rows` as a table if that fits a phone, and otherwise as lines, which wrap well. */
export function table(rows: readonly SweepMember[], all: readonly SweepMember[], rank: Rank | undefined): Section {
  const [variables, figures] = [varyingIn(all), figuresOf(all, rank).slice(0, MAX_SHOWN_FIGURES)];
  const column = (name: string, cellOf: (row: SweepMember) => string | undefined): string[] => {
    const cells = [name, ...rows.map((row) => cellOf(row) ?? "–")];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padEnd(width));
  };
  const columnsWith = (count: number): string[][] => [
    ...variables.map((name) => column(name, (row) => valueIn(row, name))),
    ...figures.slice(0, count).map((name) => column(name, (row) => valueOf(row, name))),
    column("id", ({ id, stage }) => (stage === "succeeded" ? id : `${id}${LOOKS[stage].icon}`)),
  ];
  const fitting = [3, 2, 1]
    .map(columnsWith)
    .find((columns) => sum(columns, ([head = ""]) => head.length + 1) <= PHONE_WIDTH + 1);
  if (fitting) {
    const lines = Array.from({ length: rows.length + 1 }, (_, at) => fitting.map((cells) => cells[at]).join(" "));
    return { block: lines.map((line) => line.trimEnd()).join("\n") };
  }
  return {
    lines: rows.map((row) => {
      const printed = figures.flatMap((name) => present(valueOf(row, name)).map((value) => code(`${name}=${value}`)));
      const start = joined(" ", LOOKS[row.stage].icon, ...printed.slice(0, 2));
      return joined(" · ", start, valuesText(row, variables), code(row.id));
    }),
  };
}

/** A plain number stays one, for pandas. Any other value is text, so that `007` and `1e-4` keep their spelling. */
const valueCell = (value: string): string =>
  /^-?[\d.]{1,11}$/.test(value) && String(Number(value)) === value ? value : commandCell(value);

export function sweepCsv(members: readonly SweepMember[], rank: Rank | undefined): string {
  const variables = variablesOf(members);
  const printed = members.flatMap(({ figures }) => figures.map(({ name }) => name));
  const figures = unique([...figuresOf(members, rank), ...printed]).slice(0, 100);
  const headers = figures.map((name) => (variables.includes(name) ? `${name} (printed)` : name));
  const rows = members.map((member) =>
    [
      member.id,
      member.stage,
      ...variables.map((name) => valueIn(member, name)).map((value) => value && valueCell(value)),
      ...figures.map((name) => valueOf(member, name)).map((value) => value && (pointOf(value) ?? textCell(value))),
      member.exitCode,
      member.seconds,
      member.cause && textCell(member.cause),
    ].map((cell) => cell ?? ""),
  );
  return csvOf([
    ["id", "outcome", ...[...variables, ...headers].map(textCell), "exit_code", "seconds", "cause"],
    ...rows,
  ]);
}
