import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RUN_LABEL } from "../../src/domain/own-pods.ts";
import { HANDOVER } from "../../src/scheduler/entry.ts";
import { missingPodsOf } from "../../src/scheduler/missing-pods.ts";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { sum } from "../../src/util/collections.ts";
import { HOUR, MINUTE } from "../../src/util/duration.ts";
import { cluster, node, NOW, object, pod, quota, seenFrom } from "../support/builders.ts";
import { entry, goes, plan, replay } from "../support/night.ts";

// The line with runs of several pods, and with many runs that need no GPU.

const decide = (snapshot, waiting, line) => [
  ...plan(
    { released: [], use: {}, waiting: waiting.map((options, i) => entry(`w${i}`, options)), ...line },
    snapshot,
  ).values(),
];
const places = (...args) => decide(...args).map((decision) => (goes(decision) ? "go" : (decision.place ?? decision)));

const nodes = (...sizes) => sizes.map((gpus, i) => node(`n${i}`, { gpus }));
/** A holder has run for 10 of its `minutes`. */
const holder = (on, minutes = 30, options = {}) =>
  pod(`on-${on}`, { on, namespace: "holders", activeDeadlineSeconds: minutes * 60, ...options });
const pool = (gpus, used = 0) =>
  object("NodePool", "gpu", {
    apiVersion: "karpenter.sh/v1",
    spec: { limits: { "nvidia.com/gpu": String(gpus) }, template: { spec: { requirements: [] } } },
    status: { resources: { "nvidia.com/gpu": String(used) } },
  });
const pair = { pods: 2 };
const theirs = { group: "theirs" };
const labels = { [RUN_LABEL]: "out" };
/** The pods with `labels` are those of one released run. */
const out = (run) => ({ runOf: ({ metadata }) => (metadata.labels[RUN_LABEL] ? run : undefined) });
const unmade = (name) => podSchema.parse(pod(name, { labels, status: { conditions: [] } }));

test.each([
  ["all its pods fit", [nodes(1, 1)], [pair], ["go"]],
  ["pods may share a node", [nodes(4)], [{ pods: 2, gpus: 2 }], ["go"]],
  ["a pod is not split between nodes", [nodes(3, 1)], [{ pods: 2, gpus: 2 }, {}], ["held", "go"]],
  ["the free node is kept for it", [nodes(1, 1), holder("n1")], [pair, {}], [1, 2]],
  ["a short run uses that meanwhile", [nodes(1, 1), holder("n1")], [pair, { limit: 21 }, { limit: 19 }], [1, 2, "go"]],
  ["so does a short pair", [nodes(1, 1, 1), holder("n2")], [{ pods: 3 }, { pods: 2, limit: 19 }], [1, "go"]],
  ["nothing is kept behind a holder with no limit", [nodes(1, 1), pod("x", { on: "n1" })], [pair, {}], [1, "go"]],
  ["of two pairs, one gets three GPUs' room", [nodes(1, 1, 1)], [pair, { ...pair, ...theirs }], ["go", 1]],
  ["it waits until a pod released with it is bound", [nodes(2, 2, 1)], [{}, { pods: 2, gpus: 2 }], ["go", 1]],
  ["the quota can never admit it", [nodes(4), quota({ pods: "1" })], [pair, {}], ["held", "go"]],
  [
    "the quota's next room is kept for it",
    [nodes(4), quota({ pods: "2" }), holder("n0", 30, { namespace: "ours" })],
    [pair, {}, { gpus: 0 }, theirs],
    [1, 2, 1, "go"],
  ],
  ["mostGpus counts every pod", [nodes(4)], [{ ...pair, mostGpus: 1 }, { mostGpus: 1 }], [1, "go"]],
  ["an autoscaler is asked for one at a time", [nodes(0), pool(8)], [pair, pair, {}], ["go", 1, 2]],
  ["but not for more than its limit", [nodes(0), pool(2)], [{ pods: 3 }, pair], ["held", "go"]],
  ["nor while that would leave a part", [nodes(1, 1), holder("n0"), pool(3, 2)], [{ pods: 3 }, {}], [1, 2]],
  ["its nodes make up the rest", [nodes(1, 1), pool(3, 2)], [{ pods: 3 }], ["go"]],
])("a run of several pods: %s", (_, objects, waiting, expected) => {
  expect(places(cluster(...objects), waiting, { use: undefined })).toEqual(expected);
});

test("nothing else is released until a run's pods are bound, or are overdue", () => {
  const after = (ago) => ({ released: [unmade("a"), unmade("b")], ...out({ pods: 2, releasedAt: NOW - ago }) });
  expect(places(cluster(nodes(1, 1, 1)), [{}, {}], after(0))).toEqual([1, 2]);
  expect(places(cluster(nodes(1, 1, 1)), [{}, {}], after(MINUTE))).toEqual(["go", 1]);
});

test("a run that got only a part has a node kept for the rest", () => {
  const snapshot = cluster(nodes(2), holder("n0"), pod("rank-1", { gpus: 2, labels }));
  expect(places(snapshot, [theirs], out({ pods: 2 }))).toEqual([1]);
  expect(places(snapshot, [theirs], out({ pods: 1 }))).toEqual(["go"]);
});

test("where others' pods are unseen, a second such run waits until the first is whole", () => {
  const snapshot = seenFrom("ours", cluster(nodes(4), pod("rank-1", { labels })));
  expect(places(snapshot, [pair], out({ pods: 2 }))).toEqual([1]);
});

test("a run's estimate waits for its last pod, and its group is charged for all of them", () => {
  const busy = cluster(nodes(1, 1), holder("n0", 20), holder("n1", 40));
  const [first, second] = decide(busy, [{ ...pair, limit: 5 }, {}]);
  expect([first.by, second.by]).toEqual([NOW + 30 * MINUTE + HANDOVER, NOW + 35 * MINUTE + 2 * HANDOVER]);
  expect(places(busy, [pair, {}, theirs, theirs, theirs])).toEqual([1, 4, 2, 3, 5]);
});

test.each([
  [{ atOnce: 3 }, [], 3],
  [{ atOnce: 3, isGang: true }, ["Running", "Succeeded"], 1],
  [{ atOnce: 3 }, ["Running", "Succeeded"], 0],
  [{ atOnce: 3 }, ["Running", "Failed"], 2],
  [{ atOnce: 2, completions: 5 }, ["Succeeded", "Running"], 1],
  [{ atOnce: 2, completions: 5 }, ["Succeeded", "Failed"], 2],
  [{ atOnce: 2, completions: 3 }, ["Succeeded", "Succeeded", "Running"], 0],
])("a Job of %o with the pods %j will make %i more", (pods, phases, missing) => {
  const metadata = { ownerReferences: [{ apiVersion: "batch/v1", kind: "Job", name: "job", uid: "uid" }] };
  const snapshot = cluster(phases.map((phase, i) => pod(`p${i}`, { metadata, status: { phase } })));
  expect(missingPodsOf({ spec: { pods }, attempt: { jobUid: "uid" } }, snapshot)).toBe(missing);
});

describe("a thousand runs without GPUs", () => {
  const sweep = Array.from({ length: 1000 }, () => ({ gpus: 0 }));
  const full = [node("n", { gpus: 0, pods: "1" }), holder("n", 30, { gpus: 0 })];
  const pending = Array.from({ length: 20 }, (_, i) => pod(`p${i}`, { gpus: 0 }));
  const anyPool = object("NodePool", "any", {
    apiVersion: "karpenter.sh/v1",
    spec: { template: { spec: { requirements: [] } } },
  });
  const withoutNodes = (snapshot) => new Snapshot({ Pod: snapshot.of("Pod") }, snapshot.moment);

  test.each([
    ["a full cluster", (more) => cluster(full, more), 0],
    ["an autoscaler", (more) => cluster(full, anyPool, more), 20],
    ["an autoscaler with no node yet", (more) => cluster(anyPool, more), 20],
    ["nodes that are unseen", (more) => withoutNodes(cluster(more)), 20],
  ])("leave few pods Pending under %s", (_, snapshotWith, count) => {
    expect(decide(snapshotWith([]), sweep).filter(goes)).toHaveLength(count);
    expect(decide(snapshotWith(pending), sweep).filter(goes)).toEqual([]);
  });

  test("of a sweep leave room beside each free GPU", () => {
    const members = sweep.map((one) => ({ ...one, isInSweep: true }));
    expect(decide(cluster(node("n", { gpus: 2, pods: "10" })), members).filter(goes)).toHaveLength(8);
    expect(decide(cluster(node("n", { gpus: 2, pods: "2" })), members).filter(goes)).toHaveLength(1);
  });

  test("take turns with another group's, whatever its GPU time", () => {
    const snapshot = cluster(node("n", { gpus: 0, pods: "2" }), holder("n", 30, { gpus: 0, namespace: "ours" }));
    expect(places(snapshot, [...sweep, { gpus: 0, ...theirs }], { use: { theirs: HOUR } }).indexOf("go")).toBe(1000);
  });

  test("leave room for a run of several that is ahead", () => {
    const snapshot = cluster(node("n", { gpus: 0, pods: "2" }), holder("n", 30, { gpus: 0 }));
    expect(places(snapshot, [{ gpus: 0, ...pair }, ...sweep, { gpus: 0, limit: 5 }]).indexOf("go")).toBe(1001);
  });
});

describe("over any night of mixed sizes, types, pods and chains", () => {
  const LONGEST = 20;
  const count = (min, max) => fc.integer({ min, max });
  const small = {
    group: fc.constantFrom("a", "b", "c"),
    type: fc.constantFrom(undefined, undefined, "T4", "A100"),
    length: count(2, LONGEST / 2),
    spare: count(0, LONGEST / 2),
  };
  const any = { ...small, at: count(0, 30), gpus: count(1, 3), pods: count(1, 3), after: count(-30, 20) };
  const limited = ({ spare, after, ...run }, index) => ({
    ...run,
    limit: run.length + spare,
    after: after >= 0 && index > 0 ? after % index : undefined,
  });
  const site = fc
    .record({
      machines: fc.array(fc.tuple(count(1, 4), fc.constantFrom("T4", "A100")), { minLength: 2, maxLength: 4 }),
      quotas: fc.record({ a: count(2, 6) }),
      mostGpus: fc.record({ b: count(2, 6) }),
      dice: fc.array(fc.nat(11), { minLength: 23, maxLength: 23 }),
    })
    .map(({ machines, dice, ...limits }) => ({
      ...limits,
      nodes: machines.map(([gpus]) => gpus),
      models: machines.map(([, model]) => model),
      dice,
    }));
  const seeded = {
    endOnFailure: true,
    seed: Number(process.env.LINE_SEED ?? 17),
    numRuns: Number(process.env.LINE_NIGHTS ?? 25),
  };
  const allowance = ({ quotas, mostGpus }, group) => quotas[group] ?? mostGpus[group] ?? Infinity;
  const fits = ({ group, gpus, pods, type }, where) =>
    gpus * pods <= allowance(where, group) &&
    pods <=
      sum([...where.nodes.entries()], ([i, size]) => (!type || type === where.models[i] ? Math.floor(size / gpus) : 0));
  /** A few runs of any kind, and a stream of small ones that would keep every GPU busy for long after. */
  const night = fc
    .tuple(
      fc.array(fc.record(any), { minLength: 4, maxLength: 10 }),
      fc.array(fc.record(small), { minLength: 70, maxLength: 70 }),
    )
    .map(([mixed, stream]) => [...mixed, ...stream.map((run, i) => ({ ...run, at: i }))].map(limited));

  test("every run that fits starts whole and within its limits, and none waits on an idle cluster", async () => {
    await fc.assert(
      fc.property(night, site, fc.boolean(), (asked, where, fair) => {
        const played = replay(asked, {
          ...where,
          fair,
          inspect({ running, waiting }) {
            for (const group of ["a", "b"]) {
              const held = sum(running, (run) => (run.group === group ? run.gpus * run.pods : 0));
              expect(held).toBeLessThanOrEqual(allowance(where, group));
            }
            expect(waiting.filter((run) => running.length === 0 && fits(run, where))).toEqual([]);
          },
        });
        const canStart = (run) => fits(run, where) && (run.after === undefined || canStart(played[run.after]));
        expect(played.map(({ start }) => start !== undefined)).toEqual(played.map(canStart));
      }),
      seeded,
    );
  });

  test("runs that come at once each get all their pods, wherever Kubernetes binds them", async () => {
    const crowd = fc.array(fc.record({ ...small, gpus: count(1, 2), pods: count(1, 2) }), { minLength: 8 });
    await fc.assert(
      fc.property(crowd, site, (runs, where) => {
        const played = replay(
          runs.map((run) => limited({ ...run, at: 0 })),
          where,
        );
        for (const run of played.filter((one) => fits(one, where))) expect(run.seats).toHaveLength(run.pods);
      }),
      { ...seeded, numRuns: 4 * seeded.numRuns },
    );
  });

  test("a group's own small runs do not keep its large one out of the quota or mostGpus", async () => {
    const lengths = fc.array(count(5, 9), { minLength: 50, maxLength: 50 });
    await fc.assert(
      fc.property(lengths, fc.constantFrom("quotas", "mostGpus"), fc.boolean(), (all, rule, fair) => {
        const stream = all.map((length, i) => ({ group: "a", at: i, length, limit: 10 }));
        const large = { group: "a", at: 2.5, pods: 3, length: 5, limit: 5 };
        const [{ start }] = replay([large, ...stream], { nodes: [4, 4], [rule]: { a: 3 }, fair });
        expect(start).toBeLessThanOrEqual(large.at + 10);
      }),
      { ...seeded, numRuns: 5 },
    );
  });

  // A run waits at most one time limit for its group's quota, and one for its nodes.
  test("first come, a run starts within two time limits of the last one ahead of it", async () => {
    await fc.assert(
      fc.property(night, site, (asked, where) => {
        const started = replay(asked, { ...where, fair: false }).filter(({ start }) => start >= 0);
        let lastStart = 0;
        for (const { joined, start } of started.toSorted((a, b) => a.joined - b.joined)) {
          expect(start).toBeLessThanOrEqual(Math.max(joined, lastStart) + 2 * LONGEST);
          lastStart = Math.max(lastStart, start);
        }
      }),
      seeded,
    );
  });

  test("under fair share, a large run of a new group starts within a time limit, whatever that group sends next", async () => {
    const large = fc.record({ gpus: count(1, 2), pods: count(2, 4), type: small.type });
    const stream = fc.array(fc.record(small), { minLength: 90, maxLength: 90 });
    await fc.assert(
      fc.property(large, stream, site, (shape, smalls, where) => {
        const run = { ...shape, group: "new", at: 5.5, length: 5, limit: 5 };
        fc.pre(fits(run, where));
        // Every other group has run by then. The new one's small runs follow its large one.
        const first = ["a", "b", "c"].map((group) => ({ group, at: 0, length: 1, limit: 1 }));
        const rest = smalls.map((one, i) =>
          limited({ ...one, at: 3 + i / 3, ...(i > 8 && i % 2 && { group: "new" }) }),
        );
        expect(replay([run, ...first, ...rest], where)[0].start).toBeLessThanOrEqual(run.at + LONGEST + 0.25);
      }),
      seeded,
    );
  });
});
