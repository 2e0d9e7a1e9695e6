import { stripVTControlCharacters } from "node:util";

/** A kubelet that has lost a log answers 200, with this as the body. */
export const LOST_LOG = /^unable to retrieve container logs for \S+\s*$/;

/** What a terminal would leave on the screen: no escapes, no control characters, a progress bar's last state. */
export function cleanText(raw: string): string {
  return stripVTControlCharacters(raw)
    .split("\n")
    .map((line) => line.split("\r").findLast(Boolean) ?? "")
    .join("\n")
    .replaceAll(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

export interface Tail {
  readonly text: string;
  /** The log holds more than `text`. */
  readonly partial: boolean;
}

const LONGEST_LINE = 300;

/** The same from the start, where a compiler's first error is. */
export function headOf(log: string, most: { lines: number; characters: number }): Tail {
  const { text, partial } = tailOf(backwards(log.trim()), most);
  return { text: backwards(text), partial };
}

const backwards = (text: string): string => text.split("\n").toReversed().join("\n");

/** As many of the last lines as fit both limits. */
export function tailOf(log: string, most: { lines: number; characters: number }): Tail {
  const whole = log.trimEnd();
  const kept: string[] = [];
  let length = 0;
  for (const line of whole.split("\n").slice(-most.lines).toReversed()) {
    const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).replace(/[\ud800-\udbff]$/, "")}…` : line;
    length += shown.length + 1;
    if (length > most.characters) break;
    kept.unshift(shown);
  }
  const text = kept.join("\n");
  return { text, partial: text !== whole };
}
