/** A kubelet that has lost a log answers 200, with this as the body. */
export const LOST_LOG = /^unable to retrieve container logs for \S+\s*$/;

/** This marks where a part of a log is missing. */
export const GAP = "[…]";

/**
 * Matches terminal escapes, such as colours, titles and links. Node's own pattern overflows the stack on an endless
 * one.
 */
const ESCAPES =
  // oxlint-disable-next-line no-control-regex
  /(?:\x1b\[|\x9b)[0-?]{0,100}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b\x9c\n]{0,4000}(?:\x07|\x1b\\|\x9c)|\x1b[ -/]{0,2}[0-~]/g;

/** tqdm gives each redraw of a nested bar a line, and moves the cursor back up so that what follows replaces it. */
// oxlint-disable-next-line no-control-regex
const REPLACED_LINE = /(?<![^\n])\n?\r[^\n]*\x1b\[A(?:\n(?!$)|(?=[^\n]))/g;

export const withoutEscapes = (raw: string): string => raw.replaceAll(ESCAPES, "");

/**
 * Returns what a terminal would show: no escapes, control or broken characters, and only a progress bar's last state.
 */
export function cleanText(raw: string): string {
  // The text is not split into lines, since a log may have millions.
  return withoutEscapes(raw.replaceAll(REPLACED_LINE, ""))
    .replaceAll(/(?<!\r)\r+(?![^\n])/g, "")
    .replaceAll(/(?<![^\n])[^\n]*\r/g, "")
    .replaceAll(/[^\P{Cc}\n\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** A log that is only passed on stays in bytes, since each copy of a large one costs time and memory. */
export type LogContent = string | Uint8Array;

/** Returns the log as text, without what lies more than `edge` bytes from both its start and its last word. */
export function edgesOf(log: LogContent, edge = 2 ** 14): string {
  if (typeof log === "string") return log;
  const bytes = Buffer.from(log.buffer, log.byteOffset, log.length);
  if (bytes.length <= 2 * edge) return bytes.toString();
  const end = bytes.findLastIndex((byte) => byte > 0x20) + 2;
  if (end <= 2 * edge) return bytes.toString("utf8", 0, end);
  return `${bytes.toString("utf8", 0, edge)}\n${GAP}\n${bytes.toString("utf8", end - edge, end)}`;
}

export interface LogTail {
  readonly text: string;
  /** The log holds more than `text`. */
  readonly partial: boolean;
}

const LONGEST_LINE = 300;

/** Returns as many of the first lines as fit both limits, since a compiler's first error is there. */
export function headOf(log: string, max: { lines: number; characters: number }): LogTail {
  const whole = log.trim();
  const { text } = tailOf(whole.split("\n", max.lines).toReversed().join("\n"), max);
  return { text: backwards(text), partial: backwards(text) !== whole };
}

const backwards = (text: string): string => text.split("\n").toReversed().join("\n");

/** Returns as many of the last lines as fit both limits. */
export function tailOf(log: string, max: { lines: number; characters: number }): LogTail {
  const whole = log.trimEnd();
  const kept: string[] = [];
  let length = 0;
  for (let end = whole.length; end >= 0 && kept.length < max.lines;) {
    const start = end === 0 ? 0 : whole.lastIndexOf("\n", end - 1) + 1;
    const line = whole.slice(start, end);
    end = start - 1;
    const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).replace(/[\ud800-\udbff]$/, "")}…` : line;
    length += shown.length + 1;
    if (length > max.characters) break;
    kept.unshift(shown);
  }
  const text = kept.join("\n");
  return { text, partial: text !== whole };
}
