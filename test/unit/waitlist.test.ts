import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HANDOVER } from "../../src/scheduler/entry.ts";
import { advanced } from "../../src/scheduler/fair-share.ts";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { sum } from "../../src/util/collections.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { cluster, node, NOW, object, pod, quota, seenFrom } from "../support/builders.ts";
import { entry, goes, plan, replay } from "../support/night.ts";

// A holder has run for 10 of its 30 minutes.
const limited = { activeDeadlineSeconds: 1800 };
const decide = (snapshot, waiting, { released = [], ...line } = {}) => [
  ...plan(
    {
      waiting: waiting.map((options, i) => entry(`w${i}`, options)),
      released: released.map((options, i) => podSchema.parse(pod(`r${i}`, { ...limited, ...options }))),
      use: {},
      ...line,
    },
    snapshot,
  ).values(),
];
const decisions = (...args) =>
  decide(...args).map((decision) => (goes(decision) ? "go" : (decision.place ?? decision)));

const [one, two] = [node("n"), node("n", { gpus: 2 })];
const holder = (options) => pod("holder", { on: "n", namespace: "theirs", ...options });
const oneGpuQuota = quota({ "requests.nvidia.com/gpu": "1" });
const theirs = { group: "theirs" };
const gpuPool = object("NodePool", "gpu", {
  apiVersion: "karpenter.sh/v1",
  spec: {
    limits: { "nvidia.com/gpu": "8" },
    template: { spec: { taints: [{ key: "nvidia.com/gpu", effect: "NoSchedule" }], requirements: [] } },
  },
});

test.each([
  { name: "a group's oldest runs go first", objects: [two], waiting: [{}, {}, {}, {}], decisions: ["go", "go", 1, 2] },
  {
    name: "level groups take turns",
    objects: [two],
    waiting: [{}, {}, {}, theirs, theirs],
    decisions: ["go", 1, 3, "go", 2],
  },
  {
    name: "the group that has used less goes first",
    objects: [one],
    line: { use: { ours: HOUR } },
    waiting: [{}, theirs],
    decisions: [1, "go"],
  },
  {
    name: "a weight divides the use",
    objects: [one],
    line: { use: { ours: 3 * HOUR, theirs: 2 * HOUR } },
    waiting: [theirs, { weight: 2 }],
    decisions: [1, "go"],
  },
  {
    name: "first-come ignores groups",
    objects: [two],
    line: { use: undefined },
    waiting: [{}, {}, theirs],
    decisions: ["go", "go", 1],
  },
  {
    name: "a run that the cluster lost is at the front",
    objects: [one],
    line: { use: { ours: HOUR } },
    waiting: [theirs, { front: true }],
    decisions: [1, "go"],
  },
  {
    name: "a released run counts before its pod exists",
    objects: [two],
    line: { released: [{}] },
    waiting: [{}, {}],
    decisions: ["go", 1],
  },
  {
    name: "a Pending pod made with kubectl is ahead",
    objects: [two, pod("by-hand")],
    waiting: [{}, {}],
    decisions: ["go", 1],
  },
  {
    name: "a finished pod holds nothing",
    objects: [two, holder({ gpus: 2, status: { phase: "Succeeded" } })],
    waiting: [{}],
    decisions: ["go"],
  },
  {
    name: "a large run is not overtaken",
    objects: [two, holder(limited)],
    waiting: [{ gpus: 2 }, {}],
    decisions: [1, 2],
  },
  {
    name: "a short run backfills",
    objects: [two, holder(limited)],
    waiting: [{ gpus: 2 }, { limit: 21 }, { limit: 19 }],
    decisions: [1, 2, "go"],
  },
  {
    name: "no GPU idles for a holder that may never leave",
    objects: [two, holder()],
    waiting: [{ gpus: 2 }, {}],
    decisions: [1, "go"],
  },
  {
    name: "a run that fits no node blocks nobody",
    objects: [two],
    waiting: [{ gpus: 4 }, {}],
    decisions: ["held", "go"],
  },
  {
    name: "a run without GPUs skips the line",
    objects: [two, holder({ gpus: 2, ...limited })],
    waiting: [{}, { gpus: 0 }],
    decisions: [1, "go"],
  },
  {
    name: "a group's quota holds only that group",
    objects: [two, oneGpuQuota],
    waiting: [{}, {}, theirs],
    decisions: ["go", 1, "go"],
  },
  {
    name: "so does mostGpus",
    objects: [two],
    line: { use: undefined },
    waiting: [{ mostGpus: 1 }, { mostGpus: 1 }, theirs],
    decisions: ["go", 1, "go"],
  },
  {
    name: "the quota's own count is respected",
    objects: [two, quota({ pods: "1" }, { used: { pods: "1" } })],
    waiting: [{}],
    decisions: ["held"],
  },
  {
    name: "within a quota, too, a large run is not overtaken",
    objects: [
      node("n", { gpus: 4 }),
      quota({ "requests.nvidia.com/gpu": "2" }),
      holder({ namespace: "ours", ...limited }),
    ],
    waiting: [{ gpus: 2 }, {}],
    decisions: [1, 2],
  },
  {
    name: "a few pods are left Pending for an autoscaler",
    objects: [one, holder(limited), gpuPool],
    waiting: [{}, {}, {}, {}, {}],
    decisions: ["go", "go", "go", "go", 1],
  },
  {
    name: "and no more than those where there is no GPU node yet",
    objects: [node("plain", { gpus: 0 }), gpuPool],
    waiting: [{}, {}, {}, {}, {}, theirs],
    decisions: ["go", "go", "go", 1, 2, "go"],
  },
])("$name", ({ objects, line, waiting, decisions: expected }) => {
  expect(decisions(cluster(objects), waiting, line)).toEqual(expected);
});

test("where others' pods are unseen, the scheduler is left to decide", () => {
  expect(decisions(seenFrom("ours", cluster(two, holder({ gpus: 2 }), oneGpuQuota)), [{}, {}])).toEqual(["go", 1]);
});

test("a long run keeps off the node that is kept for a large one", () => {
  const snapshot = cluster(two, holder(limited), node("small"));
  expect(decide(snapshot, [{ gpus: 2 }, {}])[1]).toEqual({ avoid: ["n"] });
});

test("use fades by half in a half-life", () => {
  expect(advanced({ at: 0, groups: { a: 8 } }, 2 * HOUR, HOUR, { a: 1, b: 5 }).groups).toEqual({ a: 3, b: 5 });
});

describe("an estimate", () => {
  const inMinutes = (minutes, handovers = 0) => NOW + minutes * MINUTE + handovers * HANDOVER;

  test("adds up the time limits, and is only a bound without like runs", () => {
    expect(decide(cluster(one, holder(limited)), [{ limit: 5 }, {}])).toMatchObject([
      { by: inMinutes(20, 1), probably: undefined },
      { by: inMinutes(25, 2), probably: undefined },
    ]);
  });

  test("is likelier from how long like runs took", () => {
    const waiting = [{ usual: 2 * MINUTE }, {}];
    expect(decide(cluster(one, holder(limited)), waiting, { runOf: () => ({ usual: 12 * MINUTE }) })).toMatchObject([
      { probably: inMinutes(2) },
      { probably: inMinutes(4) },
    ]);
  });

  test("never lies in the past, behind a holder that is over its limit", () => {
    const [{ by }] = decide(cluster(one, holder({ activeDeadlineSeconds: 500 })), [{}]);
    expect(by).toBe(inMinutes(0, 1));
  });

  test("is not invented behind a holder with no limit", () => {
    expect(decide(cluster(one, holder(), pod("by-hand")), [{}])).toEqual([{ place: 1, outsiders: 1, openEnded: true }]);
  });
});

describe("over any night", () => {
  const count = (min, max) => fc.integer({ min, max });
  const runs = (gpus) =>
    fc.array(
      fc
        .record({
          group: fc.constantFrom("a", "b", "c"),
          at: count(0, 60),
          gpus,
          length: count(1, 20),
          spare: count(0, 20),
        })
        .map(({ spare, ...run }) => ({ ...run, limit: run.length + spare })),
      { maxLength: 20, size: "max" },
    );
  const nodes = fc.array(count(1, 4), { minLength: 1, maxLength: 3 });
  const quotas = fc.record({ a: count(1, 4), b: count(1, 4) });
  const held = (running, group) =>
    sum(
      running.filter((run) => run.group === group),
      ({ gpus }) => gpus,
    );
  const often = { numRuns: 100 };

  test("no group is over its quota, and every run starts that could ever start", async () => {
    await fc.assert(
      fc.property(runs(count(1, 4)), nodes, quotas, (asked, sizes, allowed) => {
        const played = replay(asked, {
          nodes: sizes,
          quotas: allowed,
          inspect({ running }) {
            for (const group of ["a", "b"]) expect(held(running, group)).toBeLessThanOrEqual(allowed[group]);
          },
        });
        for (const { gpus, group, start } of played)
          expect(start !== undefined).toBe(gpus <= Math.min(Math.max(...sizes), allowed[group] ?? Infinity));
      }),
      often,
    );
  });

  test("a GPU idles only where a run that fits could delay a larger one", async () => {
    await fc.assert(
      fc.property(runs(count(1, 4)), count(1, 4), (asked, size) => {
        replay(asked, {
          nodes: [size],
          inspect({ minute, running, waiting, free: [free] }) {
            const larger = waiting.filter(({ gpus }) => gpus > free && gpus <= size);
            const firstEnd = Math.min(...running.map(({ start, limit }) => start + limit));
            const harmless = waiting.filter(
              ({ gpus, limit }) => gpus <= free && (larger.length === 0 || minute + limit <= firstEnd),
            );
            expect(harmless).toEqual([]);
          },
        });
      }),
      often,
    );
  });

  test("a run that needs a whole node is not starved by a stream of small ones", async () => {
    await fc.assert(
      fc.property(count(2, 4), fc.array(count(3, 10), { minLength: 60, maxLength: 60 }), (size, lengths) => {
        const stream = lengths.map((length, i) => ({ group: "a", at: i / 2, length, limit: 10 }));
        const played = replay([...stream, { group: "b", at: 5, gpus: size, length: 5, limit: 5 }], { nodes: [size] });
        expect(played.find(({ group }) => group === "b").start).toBeLessThanOrEqual(5 + 10.25);
      }),
      { numRuns: 20 },
    );
  });

  test("one group's 30 runs delay another's first by one run at most", async () => {
    await fc.assert(
      fc.property(
        nodes,
        fc.array(count(1, 20), { minLength: 30, maxLength: 30 }),
        count(0, 25),
        (sizes, lengths, at) => {
          const flood = lengths.map((length) => ({ group: "a", at: 0, length, limit: 20 }));
          const played = replay([...flood, { group: "b", at, length: 5, limit: 20 }], { nodes: sizes });
          const { start } = played.find(({ group }) => group === "b");
          expect(played.filter((run) => run.group === "a" && run.start > at && run.start < start)).toEqual([]);
          expect(start).toBeLessThanOrEqual(at + 20);
        },
      ),
      { numRuns: 30 },
    );
  });

  test("where nobody overtakes, a run starts by the time that it was promised", async () => {
    await fc.assert(
      fc.property(runs(fc.constant(1)), nodes, (asked, sizes) => {
        const waited = replay(asked, { nodes: sizes, fair: false }).filter(({ promised }) => promised);
        for (const { start, promised } of waited) expect(NOW + start * MINUTE).toBeLessThanOrEqual(promised.by);
      }),
      often,
    );
  });
});
