import { expect, test } from "vitest";
import { rightsOf } from "../../src/kubernetes/roles.ts";
import { leftoversIn, nearlySwept } from "../../src/scheduler/leftovers.ts";
import { bundleOf } from "../../src/snapshot/bundle.ts";
import { readDump } from "../../src/snapshot/dump.ts";
import { ALL_KINDS, apiGroupOf, KINDS } from "../../src/snapshot/objects/kinds.ts";
import { OPERATOR_KINDS } from "../../src/snapshot/operators/index.ts";
import { findWorkload, refOf, showRef, topsIn } from "../../src/snapshot/workloads.ts";
import { cluster, container, job } from "../support/builders.ts";
import { pytorchJob, training, volcanoJob, workflow } from "../support/operators.ts";
import { ask, said } from "../support/situations.ts";
import { OPERATORS } from "./causes/operators.ts";
import { QUEUES } from "./causes/queues.ts";

test.each([
  ["gpubot-read", "watch", ALL_KINDS],
  ["gpubot-run", "delete", OPERATOR_KINDS],
])("the role %s may %s every kind that it is meant for", (role, verb, kinds) => {
  const rights = rightsOf({ file: "rbac.yaml", role }).filter((right) => right.verb === verb);
  const isGranted = ({ apiVersion, plural }) =>
    rights.some(({ group, resource }) => group === apiGroupOf(apiVersion) && resource === plural);
  expect(kinds.filter((kind) => !isGranted(KINDS[kind]))).toEqual([]);
});

const throughBundle = (snapshot) => readDump([{ name: "bundle", text: bundleOf(snapshot) }]).snapshot;

// A bundle holds only the kinds that are watched.
test.each([...OPERATORS, ...QUEUES].filter(([, situation]) => !situation.includes("unknown kind")))(
  "a bundle gives the same answer: %s, %s",
  (_codes, _situation, _says, objects, options) => {
    expect(said(ask(objects.flat(), { logs: options?.logs, view: throughBundle }))).toBe(
      said(ask(objects.flat(), options)),
    );
  },
);

test("a bundle has no value of a variable from an operator's templates", () => {
  const main = container({ env: [{ name: "DATASET", value: "acme-merger" }], args: ["--on", "acme-merger"] });
  const objects = [
    pytorchJob("it", { each: { containers: [main] } }),
    workflow(
      {},
      {
        templates: [
          { name: "a", container: main },
          { name: "b", script: { ...main, source: "acme-merger" } },
        ],
      },
    ),
  ];
  const bundle = bundleOf(cluster(objects));
  expect(bundle).toContain('"Workflow"');
  expect(bundle).not.toContain("acme-merger");
});

test.each([
  ["job/it", "Job"],
  ["vcjob/it", "VolcanoJob"],
  ["jobs.batch.volcano.sh/it", "VolcanoJob"],
  ["wf/it", "Workflow"],
  ["PyTorchJobs.kubeflow.org/it", "PyTorchJob"],
  ["rayjob/it", undefined],
])("%s names the %s", (typed, kind) => {
  const snapshot = cluster(job("it"), volcanoJob("it"), workflow({}), pytorchJob("it"));
  expect(findWorkload(typed, "ours", snapshot)?.kind).toBe(kind);
});

test("an operator's workload is listed in place of its pods, and is never swept", () => {
  const snapshot = cluster(training("it", ["gpu-1", "gpu-1"], { ago: 9000 }));
  expect(topsIn("ours", snapshot).map((workload) => showRef(refOf(workload)))).toEqual(["pytorchjob/it"]);
  expect([...leftoversIn("ours", snapshot), ...nearlySwept("ours", 1, snapshot)]).toEqual([]);
});
