import { expect, test } from "vitest";
import { defaultsOf, shapes } from "../../src/runs/in-cluster.ts";
import { cluster, group, node, run } from "../support/builders.ts";

test("waiting runs share a planned pod, but not the nodes that a released one must keep off", () => {
  const snapshot = cluster(node("kept"));
  const shapeOf = shapes(snapshot);
  const defaults = { ...defaultsOf(run(), group(), snapshot), avoid: ["kept"] };
  const [released, first, second] = [run({}, { phase: "released", defaults }), run(), run()].map(
    (one) => shapeOf(one, group()).pod,
  );
  expect([released, first].map(({ spec }) => spec.affinity !== undefined)).toEqual([true, false]);
  expect(second).toBe(first);
});
