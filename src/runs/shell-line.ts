import { split } from "shlex";

/** Phones turn typed quotes into curly ones, so those are straightened unless the line has straight ones too. */
export const straighten = (line: string): string =>
  /["']/.test(line) ? line : line.replaceAll(/[“”]/g, '"').replaceAll(/‘([^‘’]*)’/g, "'$1'");

const QUOTED = /\\.|\$'(?:\\.|[^'\\])*'|'[^']*'|\$?"(?:\\.|[^"\\])*"/gs;
const WORD = new RegExp(String.raw`(?:${QUOTED.source}|[^ \t\r\n])+`, "gs");

/**
 * Quoted pieces are parsed one at a time, since the library applies a quote's escapes to all of the word before it, and
 * keeps the backslash of `"\$"`.
 */
const unquote = (piece: string): string =>
  piece.startsWith('"') ? piece.slice(1, -1).replaceAll(/\\([$`"\\])/g, "$1") : (split(piece)[0] ?? "");

/** Splits a shell line into words without expanding anything. Returns undefined if a quote is left open. */
export function wordsOf(typed: string): string[] | undefined {
  const line = straighten(typed);
  try {
    // `split` throws on an open quote.
    split(line);
    return (line.match(WORD) ?? []).map((word) => word.replaceAll(QUOTED, unquote));
  } catch {
    return undefined;
  }
}

/** Whether the line has pipes, redirections, variables, patterns or the like outside its quotes. */
export function needsShell(line: string): boolean {
  const unquoted = line.replaceAll(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "_");
  // A shell would reject the bare parentheses of `print(a[0])`, so there the brackets are no pattern.
  const hasPattern = /\?|\[\S+\]/.test(unquoted) && !/[()]/.test(unquoted);
  return hasPattern || /[|&;<>$`*\n]|(^|\s)~|^\s*\w+=/.test(unquoted) || /"[^"]*\$[\w{(]/.test(expandedParts(line));
}

/** Returns the double-quoted parts that a shell would expand, unless the line hands them to a shell of its own. */
function expandedParts(line: string): string {
  if (/^\s*\S*\b(ba|da|z)?sh\s+-\w*c\b/.test(line)) return "";
  return line.replaceAll(
    /\\.|'[^']*'|("(?:\\.|[^"\\])*")/gs,
    (_, quoted?: string) => quoted?.replaceAll(/\\./gs, "") ?? "",
  );
}

/** Returns the container's command. A plain line runs directly, so that it works in an image that has no shell. */
export function argvOf(line: string): string[] | undefined {
  const words = wordsOf(line);
  if (!words?.[0]) return undefined;
  return needsShell(straighten(line)) ? ["/bin/sh", "-c", straighten(line)] : words;
}
