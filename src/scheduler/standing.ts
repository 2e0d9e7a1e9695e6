import type { Standing } from "../domain/run.ts";
import { MINUTE, SECOND } from "../util/duration.ts";

// Each new standing rewrites a record and edits a card, and one release moves the whole line. These rules keep that
// work small however long the line is.

/** Places up to this one are exact, and have estimates. Further back those would be mostly noise. */
export const MAX_EXACT = 100;
/** A rough place stands until the true one differs from it by this part. */
const TOLERANCE = 0.25;
/** A record is rewritten no sooner than this for each run ahead, and no later than a minute. */
const REST = 500;

/** Rounds to 100, 150, 200 and so on, and from 1,000 to 1,500 and so on. */
export function roughly(place: number): number {
  const step = 10 ** Math.floor(Math.log10(place)) / 2;
  return Math.round(place / step) * step;
}

/** Whether `next` is worth storing in place of `old`, whose record was written `age` milliseconds ago. */
export function isNews(old: Standing | undefined, next: Standing | undefined, age: number, now: number): boolean {
  if (old?.keepsTurn !== next?.keepsTurn) return true;
  const place = Math.min(old?.place ?? Infinity, next?.place ?? Infinity);
  if (age < Math.min((place - 1) * REST, MINUTE)) return false;
  if (!old || !next) return old !== next;
  if (old.isRough && next.isRough)
    return roughly(next.place) !== old.place && Math.abs(next.place - old.place) > TOLERANCE * old.place;
  // An estimate that has only drifted is kept until it is about to pass.
  const isNear = (a: number | undefined, b: number | undefined): boolean =>
    a === b || (Math.abs((a ?? Infinity) - (b ?? -Infinity)) < MINUTE && (a ?? 0) > now + 5 * SECOND);
  return !(
    old.place === next.place &&
    old.isRough === next.isRough &&
    old.outsiders === next.outsiders &&
    old.mostGpus === next.mostGpus &&
    isNear(old.by, next.by) &&
    isNear(old.probably, next.probably)
  );
}

/** A rough standing leaves out what changes often, since it is seldom rewritten. */
export const asStored = (standing: Standing): Standing =>
  standing.isRough
    ? { place: roughly(standing.place), isRough: true, outsiders: 0, keepsTurn: standing.keepsTurn }
    : standing;
