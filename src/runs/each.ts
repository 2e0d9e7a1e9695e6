import { distance } from "fastest-levenshtein";
import type { RunSpec } from "../domain/run-spec.ts";
import { type Axis, MAX_MEMBERS, type Rank } from "../domain/sweep.ts";
import { say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { isLowerBetter } from "../training/figures.ts";
import { hasSameLetters, nearMiss } from "../util/near-miss.ts";
import { maskSecrets } from "../util/secrets.ts";
import { literal, type PodPart } from "./pod-part.ts";
import { lineFiller, placeholdersIn } from "./placeholders.ts";
import { isReserved } from "./secret-input.ts";
import { needsShell, straighten, wordsOf } from "./shell-line.ts";

// The options `each` and `rank`, and the runs that they stand for.

const LIMITS = { text: 4000, axes: 20, name: 40, value: 500, command: 8000 };

const VALUE = String.raw`(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s,'"\\])+`;
/** A space may follow a comma, unless the next variable does. */
const AXIS = new RegExp(String.raw`([^\s=]+) *= *(${VALUE}(?: *,(?: +(?!\w+ *=))?${VALUE})*),?(?:\s+|$)`, "gy");
const RANGE = /^(-?\d{1,15})\.\.(-?\d{1,15})$/;
/** These are attempts at a range, a list in brackets, or the next variable, which quotes would make plain text. */
const SLIP = /^-?\d[\d.e-]*\.\.-?\d|^[[({][^\])}]*$|^[a-z_]\w*=|;(\w+=|$)/i;
/** The bot sets these for several nodes and in its own scripts, or they change how a shell reads its script. */
const TAKEN = /^(MASTER_ADDR|MASTER_PORT|NODE_RANK|PET_.*|gpubot_.*|IFS|PWD)$/;

function refuse(problem: Text): never {
  throw new UserError(problem);
}

/** A value stays unbuilt until all of them have been counted. */
interface Values {
  readonly length: number;
  at(index: number): string;
}

function valuesOf(name: string, written: string): Values {
  const [, first, last] = RANGE.exec(written) ?? [];
  if (first && last) {
    const [from, to] = [Number(first), Number(last)];
    const width = from >= 0 && to >= 0 ? ([first, last].find((end) => /^0\d/.test(end))?.length ?? 0) : 0;
    return {
      length: Math.abs(to - from) + 1,
      at: (index) => String(from + index * Math.sign(to - from)).padStart(width, "0"),
    };
  }
  if (SLIP.test(written) && !/['"\\]/.test(written)) refuse(say("each.unclear", { name, value: written.slice(0, 60) }));
  const [value = ""] = /['"\\]/.test(written) ? (wordsOf(written) ?? []) : [written];
  if (value.length > LIMITS.value || /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(value))
    refuse(say("each.badValue", { name, max: LIMITS.value }));
  return { length: 1, at: () => value };
}

const firstRepeat = (texts: readonly string[]): string | undefined =>
  texts.find((text, index) => texts.indexOf(text) < index);

export function parseEach(typed: string): Axis[] {
  const text = straighten(typed);
  if (text.length > LIMITS.text) refuse(say("each.tooLong", { max: LIMITS.text, names: LIMITS.axes }));
  if (maskSecrets(text) !== text) refuse(say("each.secret"));
  const found = [...text.matchAll(AXIS)];
  const rest = text.slice(found.map(([whole]) => whole).join("").length);
  if (rest) refuse(say("each.syntax", { rest: rest.slice(0, 40) }));
  if (found.length > LIMITS.axes) refuse(say("each.tooLong", { max: LIMITS.text, names: LIMITS.axes }));

  const axes = found.map(([, name = "", list = ""]) => {
    if (!/^[A-Za-z_]\w*$/.test(name) || name.length > LIMITS.name)
      refuse(say("each.badName", { name: name.slice(0, LIMITS.name), max: LIMITS.name }));
    if ((isReserved(name) && name === name.toUpperCase()) || TAKEN.test(name)) refuse(say("each.reserved", { name }));
    return { name, parts: (list.match(new RegExp(VALUE, "g")) ?? []).map((written) => valuesOf(name, written)) };
  });
  const twice = firstRepeat(axes.map(({ name }) => name));
  if (twice) refuse(say("each.nameTwice", { name: twice }));
  const counts = axes.map(({ parts }) => parts.reduce((count, { length }) => count + length, 0));
  if (counts.reduce((product, count) => product * count) > MAX_MEMBERS)
    refuse(say("each.tooMany", { counts: counts.join(" × "), max: MAX_MEMBERS }));

  return axes.map(({ name, parts }) => {
    const values = parts.flatMap((part) => Array.from({ length: part.length }, (_, index) => part.at(index)));
    const value = firstRepeat(values);
    return value === undefined ? { name, values } : refuse(say("each.valueTwice", { name, value: value.slice(0, 60) }));
  });
}

/** Returns the text from which `parseEach` makes these axes again. */
export const eachText = (axes: readonly Axis[]): string =>
  axes.map(({ name, values }) => `${name}=${listText(values)}`).join(" ");

function listText(values: readonly string[]): string {
  const runs: string[][] = [];
  for (const value of values) {
    const last = runs.at(-1)?.at(-1) ?? "";
    const follows = /^\d{1,15}$/.test(last) && String(Number(last) + 1).padStart(last.length, "0") === value;
    if (follows) runs.at(-1)?.push(value);
    else runs.push([value]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}..${run.at(-1)}` : run.map(quoted))).join();
}

const quoted = (value: string): string =>
  /^[^\s,'"\\“”‘’]+$/.test(value) && !SLIP.test(value) ? value : `"${value.replaceAll(/["\\]/g, "\\$&")}"`;

/** Without `min` or `max`, the figure's name decides. */
export function rankIn(typed: string): Rank {
  const [, best, name = ""] = /^(?:(min|max)(?:imi[sz]e|imum)?[\s:=]+)?(.*)$/s.exec(typed.toLowerCase()) ?? [];
  const figure = name.replaceAll(/\s+/g, "_");
  return { best: best === "min" || (!best && isLowerBetter(figure)) ? "min" : "max", figure };
}

export function parseRank(typed: string): Rank {
  const rank = rankIn(typed);
  if (!/^(?!(min|max)$)\p{L}[\p{L}\p{N}_/@.-]{0,39}$/u.test(rank.figure)) refuse(say("each.badRank"));
  return rank;
}

/** Other braces belong to the command, such as Python's, so only a name that is very like a variable's is a slip. */
function misspelt(line: string, names: readonly string[]): Text[] {
  const unused = names.filter((name) => name.length > 1 && !new RegExp(`[{$"']${name}\\b`).test(line));
  return placeholdersIn(line).flatMap((typed) => {
    if (names.includes(typed)) return [];
    const isOneOff = (name: string): boolean =>
      name.length > 1 && typed.length > 1 && distance(name, typed) === 1 && name.length + typed.length > 4;
    const meant =
      names.find((name) => hasSameLetters(name, typed) || isOneOff(name)) ??
      (typed.length > 1 ? nearMiss(typed, unused) : undefined);
    return meant ? [say("each.misspelt", { typed: `{${typed}}`, meant: `{${meant}}` })] : [];
  });
}

/** Returns what is wrong between `each`, `rank` and the other options. */
export function sweepProblems({ each = [], command, env }: Pick<RunSpec, "each" | "command" | "env">): Text[] {
  const names = each.map(({ name }) => name);
  const inEnv = env.flatMap(({ value }) => placeholdersIn(value)).find((name) => names.includes(name));
  return [
    ...misspelt(command?.line ?? "", names).slice(0, 3),
    ...env.flatMap(({ name }) => (names.includes(name) ? say("each.alsoInEnv", { name }) : [])),
    ...(inEnv ? [say("each.notInEnv", { placeholder: `{${inEnv}}` })] : []),
  ];
}

/** The last variable changes fastest, as in nested loops. */
const combinationsOf = (axes: readonly Axis[]): Axis[][] =>
  axes.reduce<Axis[][]>(
    (all, { name, values }) => all.flatMap((start) => values.map((value) => [...start, { name, values: [value] }])),
    [[]],
  );

/** Returns the spec of each run that `spec` stands for, or of those with the values in `only`. */
export function variantsOf(spec: RunSpec, only?: readonly Axis[][]): RunSpec[] {
  const { each: axes, command } = spec;
  if (!axes) return [spec];
  const stop = (problem: Text): never => {
    throw new UserError(problem, say("run.nothingQueued"));
  };
  const fill = lineFiller(
    command?.line ?? "",
    axes.map(({ name }) => name),
    (name) => stop(say("each.cannotQuote", { placeholder: `{${name}}`, variable: `"$${name}"` })),
  );
  // The line as typed decides, so that all members start in the same way.
  const hasShell = needsShell(straighten(command?.line ?? ""));
  return (only ?? combinationsOf(axes)).map((each) => {
    if (!command) return { ...spec, each };
    const line = fill(new Map(each.map(({ name, values: [value = ""] }) => [name, value])));
    if (line.length > LIMITS.command) stop(say("invalid.commandLong", { max: LIMITS.command }));
    const argv = hasShell ? ["/bin/sh", "-c", line] : (wordsOf(line) ?? stop(say("invalid.command")));
    return { ...spec, each, command: { line: command.line, argv } };
  });
}

/** The values are not part of `env`, since they are meant to be seen and would be masked in the log. */
export const valuesPart = ({ each = [] }: RunSpec): PodPart => ({
  env: each.map(({ name, values: [value = ""] }) => ({ name, value: literal(value) })),
});
