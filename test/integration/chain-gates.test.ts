import { expect, onTestFinished, test, vi } from "vitest";
import { handOver, moveChains } from "../../src/controllers/chains.ts";
import { endWithoutPod } from "../../src/domain/run.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { DAY } from "../../src/util/duration.ts";
import { NOW, run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();

const first = (attempt, rest) => ({ ...run({}, attempt), id: "r0", ...rest });
const ended = (outcome) => endWithoutPod(first(), { outcome, at: NOW });
const behind = (before, id, rest) => ({ ...run(), id, after: { id: before }, gates: ["after"], ...rest });
const chain = (length) => Array.from({ length }, (_, index) => behind(`r${index}`, `r${index + 1}`));

async function storeWith(...runs) {
  const store = await Store.open(valkeyUrl(), { runs: DAY, runsPerGroup: 100 }, createLogger("silent"));
  onTestFinished(() => store.runs.forgetGroup("ours").finally(() => store.close()));
  await store.runs.insertAll(runs);
  const move = (find = () => ({})) => moveChains({ store, clusters: { find } });
  return { store, move, rest: async () => (await store.runs.open()).filter(({ after }) => after) };
}

test("a success opens the gate of the next link alone, and leaves its other gates", async () => {
  const { move, rest } = await storeWith(
    ended("succeeded"),
    ...chain(2),
    behind("r0", "x", { gates: ["after", "paused"] }),
  );
  await move();
  expect((await rest()).map(({ gates }) => gates)).toEqual([undefined, ["after"], ["paused"]]);
});

test.each(["failed", "timed-out", "cancelled", "could-not-start", "lost", "forgotten"])(
  "a predecessor that is %s ends the whole chain in one pass",
  async (failure) => {
    const { move, rest } = await storeWith(...(failure === "forgotten" ? [] : [ended(failure)]), ...chain(3));
    await move();
    const over = {
      after: { broken: { id: "r0", failure } },
      attempt: { ending: { outcome: "cancelled" } },
      cleared: true,
    };
    expect(await rest()).toMatchObject([over, over, over]);
    expect(await move()).toBe(false);
  },
);

test("each author is pinged once, wherever a pass is cut short", async () => {
  const runs = [...chain(3), behind("r0", "x"), behind("r2", "y", { author: "2" }), behind("y", "z", { author: "2" })];
  for (let cut = 0; cut < runs.length; cut++) {
    const { store, move, rest } = await storeWith(ended("failed"), ...runs);
    const update = store.runs.update.bind(store.runs);
    let writes = 0;
    vi.spyOn(store.runs, "update").mockImplementation((...request) =>
      writes++ === cut ? Promise.reject(new Error("killed")) : update(...request),
    );
    await expect(move()).rejects.toThrow("killed");
    await move();
    const after = await rest();
    expect(after.map((one) => one.after.broken.id)).toEqual(runs.map(() => "r0"));
    expect(after.filter((one) => one.after.ping !== "none").map(({ author }) => author)).toEqual([runs[0].author, "2"]);
    await store.runs.forgetGroup("ours");
  }
});

test.each([
  [
    "its predecessor resumes",
    [first({ number: 2 }, { lostAttempts: [{ cause: "time-limit", at: NOW }] }), ...chain(1)],
  ],
  ["recovery has yet to check it", [ended("succeeded"), behind("r0", "r1", { restored: "unchecked" })]],
  ["the resync has yet to end it with its group", [ended("cancelled"), ...chain(1)], () => undefined],
])("a run is left alone while %s", async (_, runs, find) => {
  const { move, rest } = await storeWith(...runs);
  await move(find);
  expect(await rest()).toMatchObject([{ gates: ["after"], attempt: { phase: "queued" } }]);
});

test("a run that a fix replaces passes its dependents on", async () => {
  const successor = { ...run(), id: "new" };
  const { store, move, rest } = await storeWith(ended("cancelled"), successor, ...chain(1));
  await handOver(first(), successor, store);
  await move();
  expect(await rest()).toMatchObject([{ after: { id: "new" }, spec: { after: "new" }, attempt: { phase: "queued" } }]);
});

test.each([
  [{ ranked: ["y", "x"] }, { members: ["y", "x"] }],
  [{ isFromCard: true }, { broken: { failure: "forgotten" } }],
])("a sweep that succeeded with %j gives %j", async (known, after) => {
  const id = `sweep-${Object.keys(known)[0]}`;
  const { store, move, rest } = await storeWith(behind(id, "r1"));
  const ending = { outcome: "succeeded", at: NOW, ...known };
  await store.sweeps.insert({ ...run(), format: 1, id, members: ["x", "y"], ending }, []);
  await move();
  expect(await rest()).toMatchObject([{ after }]);
});

test("a break reaches the end of a chain of a thousand, with one ping", async () => {
  const { move, rest } = await storeWith(ended("failed"), ...chain(999));
  await move();
  const pings = (await rest()).map(({ after }) => after.ping);
  expect(pings).toEqual(["for-all", ...Array(998).fill("none")]);
});
