import { straighten } from "./shell-line.ts";

// A value takes the place of `{name}` in a shell line, quoted for that place, so that no shell reads it as code.

/** `${name}` is the shell's own, and `\{name}` is left as typed. */
const PLACEHOLDER = /(?<![$\\])\{([A-Za-z_]\w*)\}/g;
/** Such a value means the same inside and outside any quotes. */
const PLAIN = /^[\w./:@%+-]+$/;

const OPTIONS = String.raw`(?: [-+]\S+| pipefail| errexit)*`;
/** The word that follows these is a script, which a second shell reads. */
const BEFORE_SCRIPT = new RegExp(String.raw`(?:^|[ /])(?:ba|da|z|k|a)?sh${OPTIONS} -[a-z]*c[a-z]*${OPTIONS}$`);

const TOKEN = /\\.|\$\{[^{}'"`]*\}|\$\(\([^()]*\)\)|\$\(\(|\$[({']|<<|./sy;
/** These have rules of their own for quotes. */
const UNMODELLED = new Set(["`", "$((", "${", "$'", "<<"]);

/** A simple command, as far as it has been read. Its words have lost their quotes. */
interface Command {
  quote: "" | "'" | '"';
  words: string[];
  word: string;
}

/** Returns the command that is still open at the end of `script`, or undefined if its quoting is not understood. */
function openCommandOf(script: string): Command | undefined {
  const outer: Command[] = [];
  let open: Command = { quote: "", words: [], word: "" };
  for (let at = 0, token = ""; at < script.length; at += token.length) {
    TOKEN.lastIndex = at;
    token = open.quote === "'" ? script.charAt(at) : (TOKEN.exec(script)?.[0] ?? "");
    if (open.quote === '"' && (token === "$'" || token === "<<")) token = token.charAt(0);
    if (token === open.quote) open.quote = "";
    else if (open.quote === "'") open.word += token;
    else if (UNMODELLED.has(token)) return undefined;
    else if (token === "$(" || (token === "(" && !open.quote)) {
      outer.push(open);
      open = { quote: "", words: [], word: "" };
    } else if (open.quote) open.word += token.replace(/^\\(?=[$`"\\])/, "");
    else if (token === "'" || token === '"') open.quote = token;
    else if (token === "#" && !open.word) token = script.slice(at).split("\n")[0] ?? token;
    else if (token === ")") open = outer.pop() ?? open;
    else if (/^[;&|\n]$/.test(token)) Object.assign(open, { words: [], word: "" });
    else if (/^[ \t]$/.test(token)) Object.assign(open, { words: open.words.concat(open.word || []), word: "" });
    else open.word += token.replace(/^\\/, "");
    // The patterns of a `case` would seem to close a `$(`.
    if (outer.length > 0 && open.words.includes("case")) return undefined;
  }
  return open;
}

type Quoter = (value: string) => string;

const QUOTERS: Readonly<Record<Command["quote"], Quoter>> = {
  "": (value) => `'${value.replaceAll("'", String.raw`'\''`)}'`,
  "'": (value) => value.replaceAll("'", String.raw`'\''`),
  '"': (value) => value.replaceAll(/[$`"\\]/g, "\\$&"),
};

/** Returns what makes a value text at the end of `script`, for its shell and any that it starts there. */
function quoterAfter(script: string): Quoter | undefined {
  const open = openCommandOf(script);
  if (!open || /^(?:(?:then|do|else|!|\{) )*eval( |$)/.test(open.words.join(" "))) return undefined;
  const inner = BEFORE_SCRIPT.test(open.words.join(" ")) ? quoterAfter(open.word) : String;
  // In "$DIR{name}" the value would lengthen the variable's name.
  const gap = open.quote === '"' && /\$\w*$/.test(script) ? '""' : "";
  return inner && ((value) => gap + QUOTERS[open.quote](inner(value)));
}

export const placeholdersIn = (line: string): string[] => [...line.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);

/**
 * Returns a function that fills in the line's placeholders with these names. It calls `unsafe` with the name of a value
 * that needs quotes where none can be trusted, as after `eval`.
 */
export function lineFiller(
  typed: string,
  names: readonly string[],
  unsafe: (name: string) => never,
): (values: ReadonlyMap<string, string>) => string {
  const line = straighten(typed);
  const places = new Map(
    [...line.matchAll(PLACEHOLDER)]
      .filter(([, name = ""]) => names.includes(name))
      .map(({ 0: whole, index }) => {
        const before = line.slice(0, index);
        // A bare value would join a variable's name before it, or be the number of a redirection after it.
        const isGlued = /\$\w+$/.test(before) || /^[<>]/.test(line.slice(index + whole.length));
        return [index, { quote: quoterAfter(before), isGlued }];
      }),
  );
  return (values) =>
    line.replaceAll(PLACEHOLDER, (whole, name: string, index: number) => {
      const [place, value] = [places.get(index), values.get(name)];
      if (!place || value === undefined) return whole;
      return PLAIN.test(value) && !place.isGlued ? value : (place.quote ?? unsafe(name))(value);
    });
}
