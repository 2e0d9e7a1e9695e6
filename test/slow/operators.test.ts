import { beforeAll, expect, test } from "vitest";
import { defineKind } from "../../src/sandbox/cluster/training-operator.ts";
import { tapApi } from "../support/api-tap.ts";
import { container, object } from "../support/builders.ts";
import { gpubot } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

// Operators' workloads on the real API server, seen through the bot's own account. No operator runs.

const course = useCourse({ bot: false, operator: true });
const { ask, askUntil, text, press } = course;
let tap;

beforeAll(async () => {
  await defineKind(course.plane.admin, "kubeflow.org/v1", "MPIJob");
  tap = await tapApi(course.box);
  await course.startBot("all", { KUBECONFIG: tap.KUBECONFIG });
});

test("two groups' jobs in a deadlock are told so, and cancelling one lets the other run", async () => {
  await course.box.operator.submit();
  const run = "pytorchjob/two-nodes";
  const answer = await askUntil(course.a, "why-pending", { run }, /deadlock with a workload in group-b/);
  expect(answer).not.toMatch(/two-nodes.{0,10}group-b/);
  const status = await ask(course.a, "status");
  expect(status).toMatch(/pytorchjob\/two-nodes.*holds 1 GPU/);
  expect(status).not.toContain("pod/two-nodes-worker");

  const question = await course.b.command("cancel", { run });
  expect(text(await press(course.b, question, question.components[0].components[0].label))).toContain(run);
  await askUntil(course.a, "why-pending", { run }, /Nothing is wrong/);
  await course.box.operator.withdraw();
}, 180_000);

test("a kind is read and deleted in the older version that the cluster serves, and hides its variables", async () => {
  const env = [{ name: "DATASET", value: "acme-merger-2026" }];
  const Worker = { template: { spec: { containers: [container({ env })] } } };
  const conditions = [{ type: "Failed", status: "True", message: "cannot open acme-merger-2026" }];
  const mpiJob = (name, rest) =>
    object("MPIJob", name, { apiVersion: "kubeflow.org/v1", namespace: "group-a", ...rest });
  await course.create(mpiJob("malformed", { spec: { mpiReplicaSpecs: "none" }, status: { conditions: 3 } }));
  await course.create(mpiJob("old", { spec: { mpiReplicaSpecs: { Worker } }, status: { conditions } }));
  await askUntil(course.a, "why-pending", { run: "old" }, /mpijob\/old.*has failed[^]*cannot open \[hidden\]/);
  expect(await ask(course.b, "why-pending", { run: "mpijob/old" })).not.toContain("has failed");

  const question = await course.a.command("cancel", { run: "mpijob/old" });
  await press(course.a, question, question.components[0].components[0].label);
  const { items } = JSON.parse(await course.plane.admin.text("/apis/kubeflow.org/v1/mpijobs"));
  expect(items.map(({ metadata }) => metadata.name)).toEqual(["malformed"]);
});

test("only the kinds that are installed are asked for", () => {
  const lists = tap.requests.flatMap(
    (request) => /^GET \/apis\/([\w.-]+\.(?<!\.k8s\.)\w+)\/\w+\/(\w+)\?/.exec(request)?.[2] ?? [],
  );
  expect(new Set(lists)).toEqual(new Set(["pytorchjobs", "mpijobs"]));
});

test("the terminal reads a kind that has no adapter by its conditions", async () => {
  await defineKind(course.plane.admin, "example.com/v1", "Simulation");
  const conditions = [{ type: "Ready", status: "False", reason: "NoLicence", message: "the licence server is down" }];
  await course.create(
    object("Simulation", "wind", { apiVersion: "example.com/v1", namespace: "group-a", status: { conditions } }),
  );
  const { stdout } = await gpubot(["why-pending", "simulation/wind", "-n", "group-a"], {
    env: { KUBECONFIG: course.plane.adminKubeconfig },
  });
  expect(stdout).toMatch(/operator of simulation\/wind reports[^]*NoLicence: the licence server is down/);
});
