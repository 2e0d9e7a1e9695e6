import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HANDOVER } from "../../src/scheduler/entry.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { cluster, gpuNode, NOW, object, pod, quota } from "../support/builders.ts";
import { entry, goes, plan, replay } from "../support/night.ts";

// The line on a cluster with several kinds of card, and among the members of one group.

const decide = (objects, waiting, line) => [
  ...plan(
    { released: [], use: {}, waiting: waiting.map((options, i) => entry(`w${i}`, options)), ...line },
    cluster(objects),
  ).values(),
];
const places = (...args) => decide(...args).map((decision) => (goes(decision) ? "go" : decision.place));

const [small, large] = [gpuNode("small", "T4"), gpuNode("large", "A100")];
/** A holder has run for 10 of its `minutes`. */
const holder = (on, minutes = 30, options = {}) =>
  pod(`on-${on}`, { on, namespace: "holders", activeDeadlineSeconds: minutes * 60, ...options });
const [A100, T4] = [{ type: "A100" }, { type: "T4" }];
const count = (min, max) => fc.integer({ min, max });

test("a run that takes any card leaves the large one to the run behind it", () => {
  expect(places([large, small], [{}, A100])).toEqual(["go", "go"]);
});

test("runs that wait for a large card are not ahead of one that wants a small one", () => {
  const waiting = [...Array.from({ length: 120 }, () => A100), T4];
  const last = decide([small, large, holder("small", 20), holder("large", 300)], waiting).at(-1);
  expect(last).toMatchObject({ place: 1, by: NOW + 10 * MINUTE + HANDOVER });
});

test("a node kept for one type leaves another to be kept for a run of several GPUs", () => {
  const objects = [gpuNode("small", "T4", { gpus: 2 }), gpuNode("large", "A100", { gpus: 2 })];
  const holders = [holder("small"), holder("large", 30, { gpus: 2 })];
  expect(places([...objects, ...holders], [A100, { gpus: 2 }, { limit: 60 }])).toEqual([1, 2, 3]);
});

const poolOf = (...values) =>
  object("NodePool", "gpu", {
    apiVersion: "karpenter.sh/v1",
    spec: { template: { spec: { requirements: [{ key: "nvidia.com/gpu.product", operator: "In", values }] } } },
  });

test("a run whose type the autoscaler cannot make stays in the line", () => {
  expect(places([poolOf("T4"), large, holder("large")], [A100, T4])).toEqual([1, "go"]);
});

test("pods that wait for a sold-out type keep no other from the autoscaler", () => {
  const pool = poolOf("A100", "T4");
  const waiting = [A100, A100, A100, A100, A100, T4];
  for (const objects of [[], [small, large, holder("small"), holder("large")]])
    expect(places([pool, ...objects], waiting)).toEqual(["go", "go", "go", "go", 1, "go"]);
});

test("a group's next turn comes later after a run on a large card", () => {
  const busy = [small, large, holder("small"), holder("large")];
  const theirs = { group: "theirs" };
  expect(places(busy, [{}, {}, theirs, theirs])).toEqual([1, 3, 2, 4]);
  expect(places(busy, [A100, {}, theirs, theirs])).toEqual([1, 4, 2, 3]);
});

test("only the first run for a type keeps its turn, and only once it is passed", () => {
  const kept = (...args) => decide([small, large, holder("large")], ...args).map(({ keepsTurn }) => keepsTurn);
  expect(kept([A100, A100])).toEqual([undefined, undefined]);
  expect(kept([A100, A100, {}])).toEqual([true, undefined, undefined]);
  const waiting = [{ group: "theirs" }, { ...A100, keepsTurn: true }];
  expect(places([large], waiting, { use: { ours: HOUR } })).toEqual([1, "go"]);
});

test("a turn that is kept holds back the group's own runs only where the quota has no room for both", () => {
  const waiting = [{ ...A100, keepsTurn: true }, {}, { limit: 10 }];
  const within = (gpus) => [small, large, holder("large"), quota({ "requests.nvidia.com/gpu": gpus })];
  expect(places(within("2"), waiting)).toEqual([1, "go", 2]);
  expect(places(within("1"), waiting)).toEqual([1, 2, "go"]);
});

test("within a group, the member who has used least goes first, unless the line is first come", () => {
  const waiting = [{ author: "ann" }, { author: "ann" }, { author: "bob" }, { author: "bob" }];
  const useOfMembers = { "ours/ann": 45 * MINUTE };
  expect(places([small], waiting, { useOfMembers })).toEqual([2, 3, "go", 1]);
  expect(places([small], waiting, { useOfMembers, use: undefined })).toEqual(["go", 1, 2, 3]);
});

test("a member who has only just got a GPU is behind one who has none", () => {
  const objects = [small, large, holder("small", 30, { namespace: "ours" })];
  expect(places(objects, [{ author: "ann" }, { author: "bob" }], { runOf: () => ({ author: "ann" }) })).toEqual([
    1,
    "go",
  ]);
});

test("the order within a group costs no other group a place", async () => {
  const [groups, authors] = [fc.constantFrom("a", "b", "c"), fc.constantFrom("x", "y", "z")];
  const runs = fc.array(fc.record({ group: groups, author: authors, limit: count(1, 120) }), { maxLength: 30 });
  const hours = count(0, 3).map((n) => n * HOUR);
  const members = fc.dictionary(
    fc.tuple(groups, authors).map((names) => names.join("/")),
    hours,
  );
  await fc.assert(
    fc.property(runs, fc.dictionary(groups, hours), members, (waiting, use, useOfMembers) => {
      const turns = (asked) =>
        places([small, holder("small")], asked, { use, useOfMembers })
          .map((place, i) => `${place} ${asked[i].group}`)
          .toSorted();
      expect(turns(waiting)).toEqual(turns(waiting.map((one) => ({ ...one, author: "one" }))));
    }),
  );
});

const MIXED = { nodes: [1, 1, 1], models: ["T4", "T4", "A100"] };

test("no run waits while a card that suits it is free", async () => {
  const run = fc.record({
    group: fc.constantFrom("a", "b", "c"),
    type: fc.constantFrom(undefined, "T4", "A100"),
    at: count(0, 40),
    length: count(1, 20),
    limit: count(20, 40),
  });
  await fc.assert(
    fc.property(fc.array(run, { maxLength: 25 }), fc.boolean(), (asked, fair) => {
      replay(asked, {
        ...MIXED,
        fair,
        inspect({ waiting, free }) {
          const idle = MIXED.models.filter((_, i) => free[i] > 0);
          expect(waiting.filter(({ type }) => idle.some((model) => (type ?? model) === model))).toEqual([]);
        },
      });
    }),
    { numRuns: 40 },
  );
});

test("runs that take any card, its own group's among them, do not starve one that needs the large card", async () => {
  const lengths = fc.array(count(3, 10), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.property(lengths, fc.constantFrom({}, { a: 1 }), (all, quotas) => {
      const stream = all.map((length, i) => ({ group: "abcd"[i % 4], at: 2, length, limit: 10 }));
      const first = { group: "e", ...A100, at: 0, length: 60, limit: 60 };
      const second = { group: "a", ...A100, at: 1, length: 1, limit: 1, usual: MINUTE / 10 };
      expect(replay([first, second, ...stream], { ...MIXED, quotas })[1].start).toBe(60);
    }),
    { numRuns: 15 },
  );
});
