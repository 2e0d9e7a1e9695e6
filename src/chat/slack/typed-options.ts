import { distance } from "fastest-levenshtein";
import { valueOf } from "../../../commands/option-fields.ts";
import type { Option, Options } from "../../../commands/options.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { hasSameLetters, nearMiss } from "../../util/near-miss.ts";
import { asShell, withoutMarkup } from "./as-typed.ts";

export interface TypedOptions {
  /** An option that was named without a value has "". */
  readonly texts: Readonly<Record<string, string>>;
  /** These say how the text was read, where it had a second reading. */
  readonly notes: readonly Text[];
}

/** An option, and the words up to the next one. */
interface Stretch {
  readonly name: string;
  readonly isBare?: boolean;
  /** The colon has a space after it, as in text that is copied from Discord. */
  readonly isSpaced?: boolean;
  text: string;
}

const CODE_SPAN = /```[^]*?```|`[^`]*`/;
/** A keyboard may curl a quote either way. An apostrophe opens and closes nothing. */
const QUOTED =
  /"(?:\\[^]|[^"\\])*"|[“”](?:\\[^]|[^“”\\])*[“”]|(?<![\p{L}\p{N}])(?:'(?:[^']|'(?=\p{L}))*?'|[‘’](?:[^‘’]|’(?=\p{L}))*?[‘’])(?!\p{L})/u;
const ENCLOSED = new RegExp(`^(?:${CODE_SPAN.source}|${QUOTED.source})`, "u");
const WORD = new RegExp(String.raw`(\s*)((?:${CODE_SPAN.source}|${QUOTED.source}|<[@#][^<>]*>|\\\S|\S)+)`, "gu");
/** An address such as `file:///data` names no option. */
const NAMED = /^([a-z][a-z_-]{0,30})[:：](?!\/\/)([^]*)$/i;
const AS_FLAG = /^(?:--|—)([a-z-]+)|^([a-z-]+)=/;

const isEnclosed = (text: string): boolean => ENCLOSED.exec(text)?.[0] === text;

/** Returns what is inside, if the text is one code span. */
export const insideCode = (text: string): string | undefined =>
  text.startsWith("`") && isEnclosed(text) ? text.replaceAll(/^`+|`+$/g, "").trim() : undefined;

/**
 * Reads `name:value` options, where a value runs up to the next option and the first may go without its name. No error
 * repeats a value, since it may be a secret.
 */
export function readTyped(options: Options, typed: string): TypedOptions {
  const names = Object.keys(options);
  const inside = insideCode(typed);
  const isPasted = inside !== undefined && names.includes(NAMED.exec(inside)?.[1] ?? "");
  const stretches = split(options, isPasted ? inside : typed);
  const texts = new Map<string, string>();
  for (const { name, text } of stretches) {
    if (texts.has(name))
      throw new UserError(
        stretches[0]?.isBare && stretches[0].name === name
          ? say("typed.unnamed", { name, names: names.map(code) })
          : say("typed.twice", { name }),
      );
    texts.set(name, textOf(name, text.trim(), options[name]?.syntax));
  }
  const notes = stretches.flatMap((stretch, index) => doubtsAbout(stretch, stretches[index + 1], options));
  return { texts: Object.fromEntries(texts), notes };
}

function split(options: Options, typed: string): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [, space = "", word = ""] of typed.trim().matchAll(WORD)) {
    const [, head = "", rest = ""] = NAMED.exec(word) ?? [];
    const name = head.toLowerCase();
    const last = stretches.at(-1);
    if (last) last.text += space;
    if (Object.hasOwn(options, name)) stretches.push({ name, text: rest, isSpaced: !rest });
    else if (last) last.text += word;
    else stretches.push({ name: Object.keys(options)[0] ?? "", text: word, isBare: true });
  }
  return stretches;
}

/** Quotes round a whole value are dropped. What is in a code span keeps its quotes and dashes. */
function textOf(name: string, written: string, syntax: Option["syntax"]): string {
  const literal = insideCode(written);
  if (literal !== undefined) return withoutMarkup(literal, syntax);
  if (/^["“”`]/.test(written) && !ENCLOSED.test(written)) throw new UserError(say("typed.openQuote", { name }));
  const isDouble = /^["“”]/.test(written);
  const inside = isDouble ? written.slice(1, -1).replaceAll(/\\(?=["“”])/g, "") : written.slice(1, -1);
  const text = withoutMarkup(isEnclosed(written) ? inside : written, syntax);
  return syntax === "shell" ? asShell(text) : text;
}

/** Returns a note for a reading that is likely, and throws where another one is as likely. */
function doubtsAbout(
  { name: option, text, isBare, isSpaced }: Stretch,
  next: Stretch | undefined,
  options: Options,
): Text[] {
  const names = Object.keys(options);
  const { syntax, type, required } = options[option] ?? {};
  const words = Array.from(text.trim().matchAll(WORD), ([, , word = ""]) => word);
  const orQuote = type === "text" ? [say("typed.orQuote", { option })] : [];
  for (const word of isBare ? words : words.slice(1)) {
    const [, dashed, assigned] = AS_FLAG.exec(word) ?? [];
    const flag = names.find((name) => name === (dashed ?? assigned));
    if (flag && syntax !== "shell") throw new UserError(say("typed.colon", { name: flag }), ...orQuote);
    const name = NAMED.exec(word)?.[1];
    if (!name) continue;
    const meant =
      names.find((one) => isSlip(name.toLowerCase(), one)) ?? (type === "text" ? undefined : nearMiss(name, names));
    // The image `node:20` is no slip for `nodes`, since the command would then lack its image.
    if (meant && meant !== option && isBare && required && words.length === 1)
      return [say("typed.tookAs", { option, name: meant })];
    if (meant) throw new UserError(say("form.misspelt", { name, meant }), ...orQuote);
    if (type !== "text") throw new UserError(say("form.unknown", { name, names: names.map(code) }));
  }
  const isOpenEnded = syntax === "shell" ? !words.every((word) => /^\w+=/.test(word)) : words.length > 1;
  if (!next || !isOpenEnded || isEnclosed(text.trim()) || /\n\s*$/.test(text)) return [];
  if (next.isSpaced && next.text.trim() && !isSpaced)
    throw new UserError(say("typed.unclear", { name: next.name }), ...orQuote);
  return [say("typed.endedAt", { name: next.name, option }), ...orQuote];
}

/** This is stricter than `nearMiss`, since a value's own words may have colons. */
const isSlip = (typed: string, name: string): boolean =>
  distance(typed, name) <= 1 || hasSameLetters(typed, name) || (typed.length > 2 && name.startsWith(typed));

/** Turns the texts into the options' types. A file's name is left out. */
export function valuesOf(options: Options, texts: TypedOptions["texts"]): Record<string, unknown> {
  const problems: Text[] = [];
  const values = Object.entries(options).flatMap(([name, option]) => {
    const text = texts[name];
    if (!text || option.type === "attachment") return [];
    const value = valueOf(text, option);
    if (value === undefined) problems.push(say(option.type === "flag" ? "form.notFlag" : "typed.notInteger", { name }));
    return [[name, value] as const];
  });
  if (problems.length > 0) throw new UserError(...problems);
  return Object.fromEntries(values);
}
