import { code, say, type Text } from "../src/locales/phrase.ts";
import { UserError } from "../src/locales/user-error.ts";
import { hasSameLetters, nearMiss } from "../src/util/near-miss.ts";
import type { Option, Options, Values } from "./options.ts";

// A form has fewer fields than a command has options, so the options without a field are `option:value` lines in one.

/** The names of the options that go in the lines. A file cannot be typed. */
const linedIn = (options: Options, fields: readonly string[]): string[] =>
  Object.keys(options).filter((name) => !fields.includes(name) && options[name]?.type !== "attachment");

/** Every option gets a line, so that nobody has to recall a name. Those that have a value come first. */
export function optionLines(options: Options, fields: readonly string[], values: object): string {
  const texts = new Map(
    Object.entries(values).map(([name, value]) => [name, value === true ? "True" : String(value ?? "")]),
  );
  return linedIn(options, fields)
    .toSorted((a, b) => Number(!texts.get(a)) - Number(!texts.get(b)))
    .map((name) => `${name}:${texts.get(name) ?? ""}`)
    .join("\n");
}

const LINE = /^-*([\p{L}_-]{1,30})\s*[:=：](.*)$/su;

/** Throws an error that lists every bad line. It repeats no value, since a misplaced one may be a secret. */
export function readOptions(options: Options, fields: Readonly<Record<string, string>>, lines: string): Values {
  const lined = linedIn(options, Object.keys(fields));
  const values = new Map<string, unknown>(
    Object.entries(fields).map(([name, text]) => [
      name,
      text.replaceAll("\r\n", "\n").trim() || (options[name]?.required ? "" : undefined),
    ]),
  );
  const problems = lines.split("\n").flatMap((line, index): Text[] => {
    if (!line.trim()) return [];
    const [, typed, rest = ""] = LINE.exec(line.trim()) ?? [];
    if (!typed) return [say("form.badLine", { line: index + 1 })];
    const [name, text] = [typed.toLowerCase(), rest.trim()];
    const option = lined.includes(name) ? options[name] : undefined;
    if (!option) return [misplaced(typed, options, lined)];
    if (!text) return [];
    if (values.has(name)) return [say("form.twice", { name })];
    const value = valueOf(text, option);
    values.set(name, value || value === 0 ? value : undefined);
    return value === undefined ? [say(option.type === "flag" ? "form.notFlag" : "form.notInteger", { name })] : [];
  });
  if (problems.length > 0) throw new UserError(...problems.slice(0, 8), say("run.nothingQueued"));
  return Object.fromEntries(values);
}

/** Returns undefined if the text is not of the option's type. */
export function valueOf(text: string, { type }: Option): string | number | boolean | undefined {
  if (type === "integer") return /^\d+$/.test(text) ? Number(text) : undefined;
  if (type === "flag") return /^(true|yes|false|no)$/i.test(text) ? /^[ty]/i.test(text) : undefined;
  return text;
}

function misplaced(typed: string, options: Options, lined: readonly string[]): Text {
  const names = Object.keys(options);
  const meant = nearMiss(typed, names) ?? names.find((name) => hasSameLetters(name, typed));
  if (meant === undefined) return say("form.unknown", { name: typed, names: lined.map(code) });
  if (lined.includes(meant)) return say("form.misspelt", { name: typed, meant });
  return say(options[meant]?.type === "attachment" ? "form.noFile" : "form.ownField", { name: meant });
}
