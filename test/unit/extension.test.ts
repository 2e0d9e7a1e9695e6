import { expect, test } from "vitest";
import { houseRules } from "../../src/config/settings.ts";
import { plainWords } from "../../src/locales/wording.ts";
import { offerFor, whyNotExtended } from "../../src/scheduler/extension.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { group, run } from "../support/builders.ts";

const noon = Date.parse("2030-01-01T12:00:00Z");
const collector = { requests: {}, limits: {} };
const running = (attempt = {}) => ({
  ...run({ time: "1h" }),
  attempt: { number: 1, phase: "running", startedAt: noon, isExtendable: true, defaults: { collector }, ...attempt },
});
const around = ({ own = {}, ...rest } = {}) => ({
  group: group(own),
  windows: [],
  open: [],
  now: noon + MINUTE,
  ...rest,
});
const waiting = { ...run({ time: "1h" }), attempt: { number: 1, phase: "waiting", standing: { place: 1 } } };
const quietHours = { from: 14 * HOUR, to: 10 * HOUR, timeZone: "UTC" };
const promised = running({ promisedBy: noon + 70 * MINUTE });

test.each([
  ["nothing is in the way", running(), {}, undefined, 7200],
  [
    "the longest time",
    running(),
    { own: { rules: houseRules({ longestTime: 1.5 * HOUR }) } },
    /add 30 min at most/,
    1800,
  ],
  [
    "a limit that is the longest",
    running(),
    { own: { rules: houseRules({ longestTime: HOUR }) } },
    /No time/,
    undefined,
  ],
  ["quiet hours", running(), { own: { quietHours } }, /quiet hours.*1 hr/, 3600],
  ["quiet hours, which a waiting run waits out", waiting, { own: { quietHours } }, undefined, 7200],
  ["maintenance", running(), { windows: [{ start: noon + 2 * HOUR, end: noon + 3 * HOUR }] }, /maintenance/, 3600],
  [
    "maintenance that was called off",
    running(),
    { windows: [{ start: noon, end: noon + HOUR, endedAt: 1 }] },
    undefined,
    7200,
  ],
  ["a run that it overtook", promised, { open: [waiting] }, /ahead of its turn.*10 min/, 600],
  ["a line that has emptied since", promised, {}, undefined, 7200],
  ["a deadline that is set", running({ isExtendable: undefined }), {}, /too late/, undefined],
  ["a stop", running({ stopping: { since: noon } }), {}, /too late/, undefined],
  ["no collector", running({ defaults: {}, isExtendable: undefined }), {}, /fixed when it started/, undefined],
  ["its end", running({ phase: "ended" }), {}, /has ended/, undefined],
])("two more hours, given %s", (_, aRun, setting, refusal, offer) => {
  const why = whyNotExtended(aRun, 2 * HOUR, around(setting));
  expect(plainWords(why ?? "allowed", { language: "en", namespaces: [] })).toMatch(refusal ?? /^allowed$/);
  expect(offerFor(aRun, 2 * HOUR, around(setting))).toBe(offer);
});
