import { expect, test } from "vitest";
import { closureFor } from "../../src/scheduler/closures.ts";
import { parseMoment } from "../../src/util/local-time.ts";
import { group } from "../support/builders.ts";

const at = (text) => Date.parse(`${text}Z`);
const HOUR = 3_600_000;

// In Madrid the clocks go forward at 02:00 on 29 March 2026, and back at 03:00 on 25 October.
test.each([
  ["now", "2026-03-28T12:00", "2026-03-28T12:00"],
  ["in 90m", "2026-03-28T12:00", "2026-03-28T13:30"],
  ["22:00", "2026-03-28T12:00", "2026-03-28T21:00"],
  ["9:00", "2026-03-28T12:00", "2026-03-29T07:00"],
  ["2026-03-29 02:30", "2026-03-28T12:00", "2026-03-29T01:30"],
  ["2026-10-25 02:30", "2026-03-28T12:00", "2026-10-25T00:30"],
  ["2026-10-25T04:00", "2026-03-28T12:00", "2026-10-25T03:00"],
  ["2026-02-30 10:00", "2026-01-01T12:00", undefined],
  ["25:00", "2026-01-01T12:00", undefined],
  ["10", "2026-01-01T12:00", undefined],
])("%s, said at %s in Madrid, is %s", (text, now, expected) => {
  expect(parseMoment(text, at(now), "Europe/Madrid")).toBe(expected && at(expected));
});

const nightly = group({ quietHours: { from: 23 * HOUR, to: 7 * HOUR, timeZone: "Europe/Madrid" } });
const window = { start: at("2026-03-28T10:00"), end: at("2026-03-28T12:00") };

test.each([
  { name: "well before both", now: "2026-03-28T08:00" },
  { name: "reaching into maintenance", now: "2026-03-28T09:30", closed: ["maintenance", "2026-03-28T12:00"] },
  { name: "after it", now: "2026-03-28T12:00" },
  { name: "ending just as the night begins", now: "2026-03-28T21:00" },
  { name: "reaching into the short night", now: "2026-03-28T21:01", closed: ["quiet-hours", "2026-03-29T05:00"] },
  { name: "in the night", now: "2026-03-29T03:00", closed: ["quiet-hours", "2026-03-29T05:00"] },
  { name: "as it ends", now: "2026-03-29T05:00" },
])("an hour's run $name", ({ now, closed }) => {
  expect(closureFor({ timeLimitSeconds: 3600 }, nightly, [window], at(now))).toEqual(
    closed && { reason: closed[0], until: at(closed[1]) },
  );
});

test("a run waits for the last of several windows that leave it no room", () => {
  const overlapping = { start: at("2026-03-28T11:00"), end: at("2026-03-28T14:00") };
  const soonAfter = { start: at("2026-03-28T14:30"), end: at("2026-03-28T15:00") };
  const closure = closureFor({ timeLimitSeconds: 3600 }, group(), [soonAfter, window, overlapping], window.start);
  expect(closure).toEqual({ reason: "maintenance", until: soonAfter.end });
});
