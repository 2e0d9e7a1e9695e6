import { type Env, hideEnv, isPrivate } from "../domain/env.ts";
import { offloaded } from "../system/thread.ts";
import { sum } from "../util/collections.ts";
import { cleanText } from "../util/log-text.ts";
import { MASK, maskSecrets } from "../util/secrets.ts";
import { allSpellingsOf } from "../util/spellings.ts";

// A log that is still coming is cut only where no secret can lie across, so its pieces add up to what `readable` gives.

/** Base64 may go on for ever, so no more than this is held back. */
const MAX_HELD = 2 ** 16;

// oxlint-disable-next-line no-control-regex
const REDRAW = /^\r[^\n]*\x1b\[A\n$/;
const OPEN_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s?(?:Proc-Type:.{0,40}\s(?:DEK-Info:.{0,80})?)?[\w+/=\s\\]{0,16000}$/;
/** A log whose start is gone may begin inside a key. */
const REST_OF_KEY = /^(?:[A-Za-z\d+/]{64,76}\n){1,250}(?:[A-Za-z\d+/=]{1,76}\n)?$/;
const WRAPPED = /^[A-Za-z\d+/]{76}\n$/;

export const isRedraw = (line: string): boolean => REDRAW.test(line);

/** The added line tells `cleanText` that more follows, which makes a last redraw an old one. */
const cleanSoFar = (raw: string): string => cleanText(`${raw}\n`).slice(0, -1);
const masked = (clean: string, env: Env): string => maskSecrets(hideEnv(clean, env));

/** Returns the starts of the values of several lines, up to each of their line breaks. */
const openingsOf = (env: Env): string[] =>
  env
    .filter((one) => one.value.includes("\n") && isPrivate(one))
    .flatMap(({ value }) => [...new Set(allSpellingsOf(value))])
    .flatMap((value) => [...value.matchAll(/(?<=[^\n])\n+(?=[^])/g)].map(({ index }) => value.slice(0, index + 1)));

/** Returns how many of the lines no later line can change. */
function settledCount(lines: readonly string[], env: Env, isStart: boolean): number {
  let count = lines.length;
  // A redraw is dropped once something follows it, along with the blank line before it.
  if (isRedraw(lines[count - 1] ?? "")) count--;
  if (lines[count - 1] === "\n") count--;
  const clean = lines.slice(0, count).map(cleanSoFar);
  const openings = openingsOf(env);
  const wraps = env.some(isPrivate);
  for (let text = clean.join(""); ;) {
    if (isStart && REST_OF_KEY.test(text)) return 0;
    const key = OPEN_KEY.exec(text.slice(-(2 ** 14)))?.[0] ?? "";
    const value = openings.reduce((max, one) => (text.endsWith(one) ? Math.max(max, one.length) : max), key.length);
    const wrapped = clean.slice(clean.findLastIndex((line, at) => at < count && !WRAPPED.test(line)) + 1, count);
    const open = Math.max(value, wraps ? sum(wrapped, ({ length }) => length) : 0);
    if (open === 0) return count;
    let dropped = 0;
    while (dropped < open) dropped += clean[--count]?.length ?? Infinity;
    text = text.slice(0, -dropped);
  }
}

/** Returns a cut near the middle with as many secrets on its two sides as in the whole. */
function forcedCount(lines: readonly string[], env: Env): number {
  const secretsIn = (from: number, to?: number): number =>
    masked(cleanSoFar(lines.slice(from, to).join("")), env).split(MASK).length - 1;
  const [all, middle] = [secretsIn(0), Math.ceil(lines.length / 2)];
  for (let count = middle; count > Math.max(0, middle - 250); count--)
    if (secretsIn(0, count) + secretsIn(count) === all) return count;
  return middle;
}

interface Place {
  /** These are the first lines that the node has. */
  readonly isStart?: boolean;
  /** No more lines will come. */
  readonly isEnd?: boolean;
}

/** Masks the first `count` lines. The rest have to wait for more. */
function settled(lines: readonly string[], env: Env, place: Place = {}): { count: number; text: string } {
  if (place.isEnd) return { count: lines.length, text: masked(cleanText(lines.join("")), env) };
  let count = settledCount(lines, env, place.isStart ?? false);
  if (sum(lines.slice(count), ({ length }) => length) > MAX_HELD) count += forcedCount(lines.slice(count), env);
  return { count, text: masked(cleanSoFar(lines.slice(0, count).join("")), env) };
}

export const maskLines = offloaded(import.meta.url, settled, (lines) => sum(lines, ({ length }) => length));
