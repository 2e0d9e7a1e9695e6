import { expect, test } from "vitest";
import { diagnose } from "../../src/diagnosis/diagnose.ts";
import { withLogs } from "../../src/diagnosis/logs-wanted.ts";
import { excerptOf } from "../../src/diagnosis/program/excerpt.ts";
import { subjectOf } from "../../src/diagnosis/subject.ts";
import { subjectOfRun } from "../../src/runs/in-cluster.ts";
import { reportOn } from "../../src/runs/report.ts";
import { bundleOf } from "../../src/snapshot/bundle.ts";
import { findWorkload } from "../../src/snapshot/workloads.ts";
import { cluster, container, group, job, minutesAgo, node, NOW, pod, run } from "../support/builders.ts";
import { ask, condition, ended, onNode, said, waiting } from "../support/situations.ts";

async function askWith(it, logs) {
  const snapshot = cluster(it, node("gpu-1"));
  const subject = subjectOf(findWorkload("it", "ours", snapshot), snapshot);
  const read = async (_, name, previous) => logs[previous ? `${name}.previous` : name];
  return diagnose(await withLogs(subject, NOW, read), snapshot);
}

const lastState = { terminated: { exitCode: 1, startedAt: minutesAgo(40), finishedAt: minutesAgo(30) } };
const since = (minutes) => ({ name: "main", state: { running: { startedAt: minutesAgo(minutes) } } });
const status = { phase: "Running", conditions: [condition("Ready", "False")] };
const BOTH = { main: "ModuleNotFoundError: No module named 'a'", "main.previous": "MemoryError" };

test.each([
  ["backs off", waiting("CrashLoopBackOff"), BOTH, "out-of-memory"],
  ["backs off, and whose previous log is lost", waiting("CrashLoopBackOff"), { main: BOTH.main }, "module-not-found"],
  ["has just ended", ended(1), BOTH, "module-not-found"],
  ["loads again", since(3), BOTH, "out-of-memory"],
  ["has outlived its last try", since(29), BOTH, "unknown"],
  ["hangs after an error", { ...since(29), ready: false }, BOTH, "module-not-found"],
])("a container that %s is judged by the right try", async (_, state, logs, code) => {
  expect(await askWith(onNode({ ...state, restartCount: 3, lastState }, { status }), logs)).toMatchObject([{ code }]);
});

test("the container with the GPU is read, though it is not the first", async () => {
  const containers = [container({ name: "wait" }), container({ gpus: 1 })];
  const containerStatuses = [{ ...since(9), name: "wait" }, since(9)];
  const it = pod("it", { on: "gpu-1", containers, status: { containerStatuses } });
  expect(await askWith(it, { wait: "", main: "Using device: cpu" })).toMatchObject([{ code: "cpu-fallback" }]);
});

test("an init container's cause is told under its own code", async () => {
  const it = pod("it", {
    on: "gpu-1",
    initContainers: [container({ name: "fetch" })],
    status: { phase: "Pending", initContainerStatuses: [ended(1, "Error", undefined, "fetch")] },
  });
  const findings = await askWith(it, { fetch: "botocore.exceptions.NoCredentialsError: Unable to locate credentials" });
  expect(findings).toMatchObject([{ code: "init-failing" }]);
  expect(said(findings)).toMatch(/^fetch has no valid key[^]*init container fetch fails[^]*Pass AWS_ACCESS_KEY_ID/);
});

test("a command and its variables reach neither a finding nor a bundle", () => {
  const main = container({
    gpus: 1,
    command: ["torchrun", "--nproc-per-node", "8", "--key=hush"],
    env: [{ name: "A", value: "hush" }],
    volumeMounts: [{ name: "token", mountPath: "/var/run/secrets/kubernetes.io/serviceaccount" }],
  });
  const objects = [job("it", { containers: [main] }), { ...onNode(ended(1), { owner: "Job/it", containers: [main] }) }];
  const answer = said(ask(objects, { log: "RuntimeError: CUDA error: invalid device ordinal" }));
  expect(answer).toContain("--nproc-per-node=1");
  expect(answer + bundleOf(cluster(objects))).not.toMatch(/hush|serviceaccount"/);
});

test.each([
  [undefined, ["cpu-fallback"]],
  [0, ["cpu-fallback"]],
  [80, []],
])("a running card whose GPU is measured at %s%% shows %j", (now, codes) => {
  const running = run({}, { phase: "running", jobUid: "1", excerpt: excerptOf("Using device: cpu") });
  const metadata = { ownerReferences: [{ kind: "Job", name: running.id, uid: "1" }] };
  const made = job(running.id);
  const snapshot = cluster(
    { ...made, metadata: { ...made.metadata, uid: "1" } },
    pod("a", { on: "gpu-1", metadata, status: { containerStatuses: [since(9)] } }),
  );
  const sources = { settings: { timing: {} }, metrics: { of: () => (now === undefined ? undefined : { now }) } };
  expect(reportOn(running, group(), snapshot, sources).findings.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ["options", undefined, /Run it again with more memory/],
  ["a manifest", { spec: { containers: [container()] } }, /Mount an emptyDir/],
])("a run that was made from %s gets advice that fits", (_, template, advice) => {
  const ending = {
    pod: cluster(onNode(ended(1)))
      .of("Pod")
      .all()[0],
    events: [],
    excerpt: "Bus error",
  };
  const failed = run({}, { ending });
  const { subject, snapshot } = subjectOfRun({ ...failed, spec: { ...failed.spec, template } }, group(), cluster());
  const findings = diagnose(subject, snapshot);
  expect(said(findings)).toMatch(advice);
  expect(said(findings)).toContain(`${failed.id} filled`);
});

test("what a log names is hidden from other groups", () => {
  const findings = ask([onNode(ended(1))], { log: "ModuleNotFoundError: No module named 'soilkit'" });
  expect(said(findings)).toContain("soilkit");
  expect(said(findings, { namespaces: ["theirs"] })).not.toContain("soilkit");
});
