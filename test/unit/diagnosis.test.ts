import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { accessFindings } from "../../src/diagnosis/access.ts";
import { CODES } from "../../src/diagnosis/codes.ts";
import { diagnoseRun } from "../../src/runs/report.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { cluster, group, node, NOW, run, seenFrom } from "../support/builders.ts";
import { ask, holder, said } from "../support/situations.ts";
import { ADMISSION } from "./causes/admission.ts";
import { AUTOSCALERS } from "./causes/autoscalers.ts";
import { cordoned, it } from "./causes/common.ts";
import { GPUS } from "./causes/gpus.ts";
import { HELD } from "./causes/held.ts";
import { NODES } from "./causes/nodes.ts";
import { OPERATORS } from "./causes/operators.ts";
import { QUEUES } from "./causes/queues.ts";
import { RUN } from "./causes/run.ts";
import { START } from "./causes/start.ts";

// Each row: the codes in order, the situation, what the answer must say, the objects, and options.
const TABLES = { ADMISSION, HELD, GPUS, NODES, AUTOSCALERS, START, RUN, OPERATORS, QUEUES };

describe.each(Object.entries(TABLES))("%s", (_, rows) => {
  test.each(rows)("%s: %s", (codes, _situation, says, objects, options = {}) => {
    const findings = ask(objects.flat(), options);
    expect(findings.map(({ code }) => code).join(" ")).toBe(codes);
    expect(said(findings)).toMatch(says);
    expect(said(findings, { language: "es" })).not.toMatch(/undefined|\bthe\b.*\bthat\b/);
    expect(said(findings, { namespaces: ["ours"] })).not.toMatch(/holder-|exporter"|\/exporter/);
  });
});

const ACCESS = [
  ["cluster-unreachable", new Snapshot({}, { now: NOW, link: "unreachable" })],
  ["unauthorized", new Snapshot({}, { now: NOW, link: "unauthorized" })],
  ["forbidden", seenFrom("theirs", cluster())],
];

test.each(ACCESS)("%s", (code, snapshot) => {
  expect(accessFindings(snapshot, "ours")).toMatchObject([{ code }]);
});

const CHAINS = [["waiting-for-run", { ...run(), after: { id: "run-before" }, gates: ["after"] }]];

test.each(CHAINS)("%s", (code, gated) => {
  expect(diagnoseRun(gated, group(), cluster(node("gpu-1")))).toMatchObject([{ code }]);
});

test("every code is tested above, and explained in the docs", () => {
  const tested = [...Object.values(TABLES).flat(), ...ACCESS, ...CHAINS].map(([codes]) => codes.split(" ")[0]);
  const documented = [...readFileSync("docs/causes.md", "utf8").matchAll(/^\| `([a-z-]+)` /gm)].map(([, code]) => code);
  expect(new Set(tested)).toEqual(new Set(CODES));
  expect(new Set(documented)).toEqual(new Set(CODES));
});

test("an answer is no longer at a thousand nodes than at ten", () => {
  const [few, many] = [10, 1000].map((count) => {
    const names = Array.from({ length: count }, (_, index) => `gpu-${index}`);
    const nodes = names.map((name, index) =>
      index % 2 ? [node(name, cordoned)] : [node(name), holder(name, { namespace: `team-${index % 4}` })],
    );
    return said(ask([it, ...nodes.flat()])).split("\n").length;
  });
  expect(many).toBe(few);
});
