import { present } from "../../util/collections.ts";
import { maskSecrets } from "../../util/secrets.ts";
import { fatalLines } from "./fatal.ts";
import { type Line, lineOf, PROGRESS, rawLinesOf } from "./lines.ts";
import { firstMatch } from "./signatures/index.ts";
import { CONTEXT, FALLBACKS, LASTING_ERRORS, STALLS, TENSORFLOW_FALLBACKS } from "./signatures/signs.ts";

/** The few lines of a log that a diagnosis needs. */
export interface Excerpt {
  /** The lines from anywhere in the log that say whether the GPU works and is used, in their order. */
  readonly notes: readonly string[];
  /** Why the program ended, if it ended badly. */
  readonly fatal: readonly string[];
  /** What the program waits for, if it has shown no progress since. */
  readonly stall: readonly string[];
  readonly last: readonly string[];
}

/** Only this much of a log's start and of its end is read. */
const EDGE = 2 ** 17;
const MAX_LINES = 2000;
/** This separates the parts of a stored excerpt. No log has it, since `cleanText` removes it. */
const SEPARATOR = "\f";

const NOTED = [...FALLBACKS, ...TENSORFLOW_FALLBACKS, ...CONTEXT, ...LASTING_ERRORS];

function notesIn(lines: readonly Line[]): string[] {
  // A traceback quotes source code, which may hold any message.
  const printed = lines.filter(({ text }) => !/^\s{2}/.test(text));
  const noted = new Set(NOTED.map(({ pattern }) => printed.find(({ text }) => pattern.test(text))));
  return printed.filter((line) => noted.has(line)).map(({ raw }) => raw);
}

function stallIn(lines: readonly Line[]): string[] {
  const texts = lines.slice(-60).map(({ text }) => text);
  const goesOn = (text: string): boolean => PROGRESS.test(text) || /\d%\||startup complete|\bRUNNING\b/.test(text);
  return present(firstMatch(STALLS, texts.slice(texts.findLastIndex(goesOn) + 1))?.line);
}

function search(log: string, earlierNotes: readonly string[]): Excerpt {
  const start = log.length > EDGE ? rawLinesOf(log.slice(0, Math.min(EDGE, log.length - EDGE))) : [];
  const end = rawLinesOf(log.slice(-EDGE));
  const lines = end.slice(-MAX_LINES).map(lineOf);
  const before = [...earlierNotes, ...[...start, ...end.slice(0, -MAX_LINES)].slice(0, MAX_LINES)].map(lineOf);
  return {
    notes: notesIn([...before, ...lines]),
    fatal: fatalLines(lines),
    stall: stallIn(lines),
    last: present(lines.at(-1)?.text.trim()),
  };
}

/** Reads a stored excerpt. Any other text is searched as a log, as the excerpts of earlier releases are. */
export function readExcerpt(text: string): Excerpt {
  if (!text.startsWith(SEPARATOR)) return search(text, []);
  const [, notes = [], fatal = [], stall = [], last = []] = text
    .split(SEPARATOR)
    .map((part) => present(...part.split("\n")));
  return { notes, fatal, stall, last };
}

/** Returns a log's excerpt as text to store. It keeps the notes of an `earlier` one, whose lines may have scrolled away. */
export function excerptOf(log: string, earlier = ""): string {
  const { notes, fatal, stall, last } = search(log, readExcerpt(earlier).notes);
  const parts = [notes, fatal, stall, last].map((lines) => SEPARATOR + lines.map(maskSecrets).join("\n"));
  return last.length > 0 ? parts.join("") : "";
}
