import { expect, test } from "vitest";
import { checked } from "../../src/controllers/runs/restored.ts";
import { readCardTitle } from "../../src/views/run.ts";
import { NOW, run } from "../support/builders.ts";

const backedUp = (attempt, more) => ({ ...run({}, attempt), restored: "unchecked", ...more });
const waiting = backedUp({ phase: "waiting" });
const running = backedUp({ phase: "running", jobUid: "first" });
const jobOf = (attempt, state = "live") => ({ run: run({}, { phase: "starting", ...attempt }), state });

test.each([
  ["a waiting run whose card is final has ended so", waiting, "succeeded", undefined, "1 succeeded told"],
  ["so has a running one whose Job is gone", running, "cancelled", undefined, "1 cancelled told"],
  ["and one whose finished Job is still there", running, "failed", jobOf({ jobUid: "first" }, "seen"), "1 failed told"],
  ["one that still waits by its card goes on waiting", waiting, "waiting", undefined, "1 waiting"],
  ["one that has started since takes up its Job", waiting, "running", jobOf({ jobUid: "new" }), "1 starting"],
  ["a later attempt is taken up too", running, undefined, jobOf({ number: 2, jobUid: "new" }), "2 starting"],
  ["one whose Job goes on is left as it is", running, "running", jobOf({ jobUid: "first" }), "1 running"],
  ["one with no card is held", waiting, undefined, undefined, "1 queued in-doubt"],
  ["one that started and has no Job is held", running, "running", undefined, "2 queued in-doubt"],
  [
    "a suspended Job with no card is not resumed",
    waiting,
    undefined,
    jobOf({ jobUid: "new" }, "unstarted"),
    "2 queued in-doubt",
  ],
  [
    "a cancel since the restore is carried out",
    backedUp({ phase: "waiting" }, { cancelledBy: "1" }),
    "waiting",
    undefined,
    "1 released",
  ],
])("%s", (_, stored, shown, job, expected) => {
  const { attempt, told, restored } = checked(stored, shown, job, NOW);
  const state = [attempt.number, attempt.ending?.outcome ?? attempt.phase, told && "told", restored];
  expect(state.filter(Boolean).join(" ")).toBe(expected);
});

test("a card's title tells its stage in any language", () => {
  const titles = [
    "✅ Finished · run-a · Failed",
    "❌ Failed: removed · run-a",
    "✅ Terminada · run-a",
    "Results of run-a",
  ];
  expect(titles.map((title) => readCardTitle(title)?.stage)).toEqual(["succeeded", "lost", "succeeded", undefined]);
});
