import { z } from "zod";
import { GAP } from "../util/log-text.ts";

// A node's log has timestamps and the stored one has none, so a cursor holds a place in each.

const TAIL = 256;

/** Timestamps repeat, and go back between stdout and stderr. So this is the latest one, and the lines since it first came. */
const linePosition = z.object({ at: z.string(), lines: z.int() });
export type LinePosition = z.infer<typeof linePosition>;

export const logCursor = z.object({
  position: linePosition.optional(),
  /** How many characters have been shown, and the last of them. */
  length: z.int().nonnegative(),
  tail: z.string().max(TAIL),
  /** `length` is a place in the stored log. */
  isStored: z.boolean().optional(),
  isDone: z.boolean().optional(),
});
export type LogCursor = z.infer<typeof logCursor>;

export const START: LogCursor = { length: 0, tail: "" };
export const DONE: LogCursor = { ...START, isDone: true };

export const afterLive = ({ length, tail }: LogCursor, text: string, position: LinePosition): LogCursor => ({
  position,
  length: length + text.length,
  tail: (tail + text).slice(-TAIL),
});

export interface StoredRest {
  /** The stored log without its marks of gaps, and where the reader's next character is in it. */
  readonly text: string;
  readonly from: number;
  /** Lines before `from` are gone, or the reader's place could only be guessed. */
  readonly gap?: "start" | "unsure";
  readonly lacksEnd: boolean;
}

/** Finds what a reader has yet to see. `wasAtEnd` says that it had all that the node would give. */
export function storedRest(stored: string, { length, tail, isStored }: LogCursor, wasAtEnd = false): StoredRest {
  const lacksStart = stored.startsWith(`${GAP}\n`) && stored !== `${GAP}\n`;
  const lacksEnd = stored.trimEnd().endsWith(GAP);
  const text = stored.slice(lacksStart ? GAP.length + 1 : 0, lacksEnd ? stored.lastIndexOf(GAP) : undefined);
  const from = (at: number, gap?: StoredRest["gap"]): StoredRest => ({ text, from: at, gap, lacksEnd });
  if (isStored) return from(length);
  if (!tail) return from(0, lacksStart ? "start" : undefined);
  if (!lacksStart && text.endsWith(tail, length)) return from(Math.min(length, text.length));
  // A joined log has lost the blank space at each part's end, and a copy may be older than what was followed.
  if (wasAtEnd && (lacksEnd || text.trimEnd().endsWith(tail.trimEnd()))) return from(text.length);
  const [first, last] = [text.indexOf(tail), text.lastIndexOf(tail)];
  if (last >= 0 && (first === last || wasAtEnd)) return from(last + tail.length);
  // The log may have been rotated among the very lines that were shown last.
  const overlap = [...tail.matchAll(/\n(?!$)/g)]
    .map(({ index }) => tail.slice(index + 1))
    .find((end) => text.startsWith(end));
  if (lacksStart && first < 0 && overlap) return from(overlap.length, wasAtEnd ? undefined : "unsure");
  if (lacksStart) return first < 0 ? from(0, lacksEnd ? "unsure" : "start") : from(first + tail.length, "unsure");
  const isPastEnd = length >= text.length && (lacksEnd || text.trimEnd().endsWith(tail.trimEnd()));
  return isPastEnd ? from(text.length) : from(text.lastIndexOf("\n", length - 1) + 1, "unsure");
}

/** Splits the log of several pods. Only the names of the run's own pods count as headings. */
export function partsOf(joined: string, run: string): Map<string, string> {
  const [, ...pieces] = joined.split(new RegExp(`(?:^|(?<=\n)\n)==> (rank-\\d+|${run}-[-a-z\\d]+) <==\n`));
  const parts = new Map<string, string>();
  for (let at = 0; at < pieces.length; at += 2) {
    const [name = "", text = ""] = pieces.slice(at, at + 2);
    parts.set(name, (parts.get(name) ?? "") + (text === "\n" ? "" : text));
  }
  return parts;
}
