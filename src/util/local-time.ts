import { DAY, HOUR, MINUTE, parseDuration } from "./duration.ts";
import { memoizeByKey } from "./memoize.ts";

// temporal-polyfill gives the same answers, but takes twice as long and adds to every start.

// A formatter is slow to make, and holds memory that the garbage collector does not count.
const clockIn = memoizeByKey(
  (timeZone: string) => new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" }),
);

/** What a clock in the zone shows at `at`, as if that were UTC. */
function wallClock(at: number, timeZone: string): number {
  const shown = clockIn(timeZone).format(at);
  return Date.parse(`${shown.replace(" ", "T")}Z`);
}

/** When a clock in the zone shows `wall`. A time that comes twice is its first; one that is skipped moves forward. */
function momentOf(wall: number, timeZone: string): number {
  const [before = wall, after = wall] = [wall - DAY, wall + DAY].map(
    (near) => wall - (wallClock(near, timeZone) - near),
  );
  return wallClock(before, timeZone) === wall || wallClock(after, timeZone) !== wall ? before : after;
}

/** Milliseconds since midnight, from `7:30` or `22:00`. */
export function parseClock(text: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text.trim()) ?? [];
  return hours ? Number(hours) * HOUR + Number(minutes) * MINUTE : undefined;
}

/** The first moment after `now` at which the zone's clocks show this time of day. */
export function nextAt(clock: number, now: number, timeZone: string): number {
  const midnight = Math.floor(wallClock(now, timeZone) / DAY) * DAY;
  const today = momentOf(midnight + clock, timeZone);
  return today > now ? today : momentOf(midnight + DAY + clock, timeZone);
}

/** `now`, `in 2h`, `22:00` or `2026-03-02 22:00`, the last two by the zone's clocks. */
export function parseMoment(text: string, now: number, timeZone: string): number | undefined {
  const typed = text.trim().toLowerCase();
  if (/^(now|ahora|сейчас|지금)$/.test(typed)) return now;
  const delay = parseDuration(typed.replace(/^(in|en|через) | 후$/, ""));
  if (delay !== undefined) return now + delay;
  const [, date, time = typed] = /^(\d{4}-\d\d-\d\d)[ t](.+)$/.exec(typed) ?? [];
  const clock = parseClock(time);
  if (clock === undefined || !date) return clock === undefined ? undefined : nextAt(clock, now, timeZone);
  const day = Date.parse(date);
  return Number.isNaN(day) || !new Date(day).toISOString().startsWith(date)
    ? undefined
    : momentOf(day + clock, timeZone);
}

/** Such as `2026-03-02`, for the day `daysBefore` the one that the zone has at `at`. */
export const localDay = (at: number, timeZone: string, daysBefore = 0): string =>
  new Date(wallClock(at, timeZone) - daysBefore * DAY).toISOString().slice(0, 10);

/** The oldest day comes first, and today last. */
export const lastDays = (count: number, now: number, timeZone: string): string[] =>
  Array.from({ length: count }, (_, index) => localDay(now, timeZone, count - 1 - index));

export function isTimezone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
