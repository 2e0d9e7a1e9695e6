import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/model/collections.ts";
import { pod as podSchema } from "../../src/model/objects/pod.ts";
import { plan } from "../../src/waitlist/plan.ts";
import { cluster, node, pod, quota, seenFrom } from "../support/builders.ts";

const limited = { activeDeadlineSeconds: 1800 };
const pods = (prefix, list) =>
  list.map((options, i) => podSchema.parse(pod(`${prefix}${i}`, { ...limited, ...options })));
const turns = (snapshot, waiting, released = []) =>
  plan({ waiting: pods("w", waiting), released: pods("r", released) }, snapshot).map((turn) => turn.place ?? turn);

const two = node("n", { gpus: 2 });
const holder = (options) => pod("holder", { on: "n", namespace: "theirs", ...options });
const oneGpuQuota = quota({ "requests.nvidia.com/gpu": "1" });

test.each([
  { name: "free GPUs go to the oldest", objects: [two], waiting: [{}, {}, {}, {}], turns: ["go", "go", 1, 2] },
  {
    name: "a released run counts before its pod exists",
    objects: [two],
    released: [{}],
    waiting: [{}, {}],
    turns: ["go", 1],
  },
  {
    name: "a Pending pod made with kubectl is ahead",
    objects: [two, pod("by-hand")],
    waiting: [{}, {}],
    turns: ["go", 1],
  },
  {
    name: "a finished pod holds nothing",
    objects: [two, holder({ gpus: 2, status: { phase: "Succeeded" } })],
    waiting: [{}],
    turns: ["go"],
  },
  { name: "a large run is not overtaken", objects: [two, holder(limited)], waiting: [{ gpus: 2 }, {}], turns: [1, 2] },
  {
    name: "no GPU idles for a holder that may never leave",
    objects: [two, holder()],
    waiting: [{ gpus: 2 }, {}],
    turns: [1, "go"],
  },
  { name: "a run that fits no node blocks nobody", objects: [two], waiting: [{ gpus: 4 }, {}], turns: ["held", "go"] },
  {
    name: "a run without GPUs skips the line",
    objects: [two, holder({ gpus: 2, ...limited })],
    waiting: [{}, { gpus: 0 }],
    turns: [1, "go"],
  },
  {
    name: "a group's quota holds only that group",
    objects: [two, oneGpuQuota],
    waiting: [{}, {}, { namespace: "theirs" }],
    turns: ["go", "held", "go"],
  },
  {
    name: "the quota's own count is respected",
    objects: [two, quota({ pods: "1" }, { used: { pods: "1" } })],
    waiting: [{}],
    turns: ["held"],
  },
  {
    name: "within a quota, too, a large run is not overtaken",
    objects: [
      node("n", { gpus: 4 }),
      quota({ "requests.nvidia.com/gpu": "2" }),
      holder({ namespace: "ours", ...limited }),
    ],
    waiting: [{ gpus: 2 }, {}],
    turns: ["held", 1],
  },
])("$name", ({ objects, released, waiting, turns: expected }) => {
  expect(turns(cluster(objects), waiting, released)).toEqual(expected);
});

test("where others' pods are unseen, the scheduler is left to decide", () => {
  expect(turns(seenFrom("ours", cluster(two, holder({ gpus: 2 }), oneGpuQuota)), [{}, {}])).toEqual(["go", "held"]);
});

test("no more is released than the GPUs and the quota allow, and something is if it can be", async () => {
  const counts = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.property(counts(1, 4), counts(1, 4), fc.integer({ min: 1, max: 8 }), (nodeSizes, asked, allowed) => {
      const snapshot = cluster(
        nodeSizes.map((gpus, i) => node(`n${i}`, { gpus })),
        quota({ "requests.nvidia.com/gpu": String(allowed) }),
      );
      const decided = turns(
        snapshot,
        asked.map((gpus) => ({ gpus })),
      );
      const released = sum(
        asked.filter((_, i) => decided[i] === "go"),
        Number,
      );
      expect(released).toBeLessThanOrEqual(Math.min(allowed, sum(nodeSizes, Number)));
      expect(released > 0).toBe(Math.min(...asked) <= Math.min(allowed, Math.max(...nodeSizes)));
    }),
  );
});
