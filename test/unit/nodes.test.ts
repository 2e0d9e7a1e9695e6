import { describe, expect, test } from "vitest";
import { RESULT_LIMITS } from "../../src/domain/run.ts";
import { isPartialStart } from "../../src/runs/barrier.ts";
import { defaultsFor } from "../../src/runs/defaults.ts";
import { disruptionOfRun } from "../../src/runs/disruption.ts";
import { firstToFail } from "../../src/runs/first-failure.ts";
import { INDEX } from "../../src/runs/gang.ts";
import { merged } from "../../src/runs/packing.ts";
import { podsOfRun } from "../../src/runs/pods.ts";
import { progressOfRun } from "../../src/runs/progress.ts";
import { diagnoseRun } from "../../src/runs/report.ts";
import { MINUTE } from "../../src/util/duration.ts";
import { cluster, event, group, job, minutesAgo, node, object, pod, quota, run, words } from "../support/builders.ts";

const gang = (attempt) => run({ nodes: 2 }, { phase: "starting", jobUid: "uid", ...attempt });
const ID = gang().id;

const state = (main, status) => ({ status: { containerStatuses: [{ name: "main", state: main }], ...status } });
const ended = (exitCode, ago = 2, reason = "Error") => ({
  terminated: { exitCode, reason, startedAt: minutesAgo(9), finishedAt: minutesAgo(ago) },
});
const exited = (exitCode, ...rest) => state(ended(exitCode, ...rest), { phase: exitCode ? "Failed" : "Succeeded" });
const waiting = (reason) => state({ waiting: { reason } }, { phase: "Pending" });
const RUNNING = state({ running: { startedAt: minutesAgo(9) } });
const STOPPED = { ...state(ended(143, 1), { phase: "Failed", reason: "DeadlineExceeded" }), activeDeadlineSeconds: 1 };
const EVICTED = state(ended(143, 3), { phase: "Failed", reason: "Evicted" });
const UNPLACED = { on: undefined };

function world(ranks, { status, objects = [], of = gang() } = {}) {
  const metadata = { ownerReferences: [{ kind: "Job", name: ID, uid: "uid" }] };
  const pods = ranks.map((rank, index) =>
    pod(`${ID}-${index}`, { on: "n", labels: { [INDEX]: String(index) }, metadata, ...rank }),
  );
  const itsJob = {
    ...job(ID, { status, jobSpec: { parallelism: 2 } }),
    metadata: { name: ID, namespace: "ours", uid: "uid" },
  };
  const snapshot = cluster(node("n", { gpus: 2 }), itsJob, pods, objects);
  return { snapshot, job: snapshot.of("Job").all()[0], pods: podsOfRun(of, snapshot) };
}

describe("the rank that failed first", () => {
  const traceback = (error) =>
    `step 3\nTraceback (most recent call last):\n  File "t.py", line 1, in <module>\n${error}\n`;
  const BUG = traceback("ValueError: bad shard");
  const GLOO = traceback("RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:1");
  const NCCL = "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9) ran for 600011 milliseconds";
  const SIGNAL = traceback("torch.distributed.elastic.multiprocessing.api.SignalException: Process 1 got signal: 15");

  test.each([
    ["exited after its partner noticed", [exited(1, 3), GLOO], [exited(1, 2), BUG]],
    ["exited in the same second", [exited(1), "lost the other one"], [exited(1), BUG]],
    ["hung after its error until it was stopped", [exited(1), NCCL], [STOPPED, BUG]],
    ["was killed for its memory, with no word", [exited(1, 3), "oops"], [exited(137, 2, "OOMKilled"), ""]],
    ["only exited, while its partner was stopped", [STOPPED, SIGNAL], [exited(3), "step 3"]],
    [
      "has a partner with plain sockets",
      [exited(1, 3), traceback("ConnectionResetError: [Errno 104]")],
      [exited(2), ""],
    ],
    ["had a time-out of its own", [exited(1, 3), GLOO], [exited(1, 2), traceback("TimeoutError: the read timed out")]],
    ["came first of two with errors of their own", [exited(1, 2), BUG], [exited(1, 3), BUG]],
    ["is all that is left to blame", [STOPPED, SIGNAL], [exited(1), GLOO]],
    ["is no worker that was evicted earlier", [EVICTED, ""], [exited(1), BUG]],
  ])("%s", (_, ...ranks) => {
    const { pods } = world(ranks.map(([status]) => status));
    expect(firstToFail(pods.map((one, rank) => ({ pod: one, log: ranks[rank][1] })))).toBe(pods[1]);
  });
});

test.each([
  ["starts while one pod downloads", [RUNNING, waiting("ContainerCreating")], "starting"],
  ["starts while one pod has yet to be made", [RUNNING], "starting"],
  ["is stuck if one pod is", [waiting("PodInitializing"), waiting("ErrImagePull")], "stuck"],
  ["runs until its last rank is done", [exited(0), RUNNING], "running"],
  ["succeeds with all its ranks", [exited(0), exited(0)], { outcome: "succeeded" }],
  ["fails with any", [RUNNING, exited(1)], { outcome: "failed" }],
  ["has failed, though the limit ended a partner later", [STOPPED, exited(1)], { outcome: "failed" }],
  ["is lost if someone deleted a pod", [RUNNING], { outcome: "lost" }, { failed: 1 }],
])("a gang %s", (_, ranks, expected, status) => {
  const { snapshot, job: itsJob, pods } = world(ranks, { status });
  expect(progressOfRun(gang(), itsJob, pods, snapshot)).toEqual(expected);
});

test("an eviction costs a gang its attempt, and costs workers neither that nor their backoffLimit", () => {
  const workers = { ...gang({ phase: "running" }), spec: { ...gang().spec, pods: { atOnce: 2 } } };
  const { snapshot, job: itsJob, pods } = world([RUNNING, EVICTED]);
  expect(disruptionOfRun(gang(), itsJob, pods, snapshot, MINUTE)).toMatchObject({ cause: "evicted" });
  expect(disruptionOfRun(workers, itsJob, pods, snapshot, MINUTE)).toBeUndefined();
  expect(progressOfRun(workers, itsJob, pods, snapshot)).toBe("running");
});

test.each([
  ["one pod has no node", [waiting("PodInitializing"), UNPLACED], true],
  ["one pod was never made", [waiting("PodInitializing")], true],
  ["one pod has pulled its image for ten minutes", [waiting("PodInitializing"), waiting("ContainerCreating")], false],
  ["no pod holds anything", [UNPLACED, UNPLACED], false],
  [
    "an autoscaler adds a node",
    [waiting("PodInitializing"), UNPLACED],
    false,
    event(`Pod/${ID}-1`, "TriggeredScaleUp", ""),
  ],
])("a gang gives its GPUs back or not, if %s", (_, ranks, expected, objects) => {
  const { snapshot, pods } = world(ranks, { objects });
  expect(isPartialStart(gang(), pods, snapshot, MINUTE)).toBe(expected);
});

test("the diagnosis is about the pod that cannot start, and not the one that waits for it", () => {
  const stuck = state({ waiting: { reason: "ErrImagePull", message: "cuda:12: not found" } }, { phase: "Pending" });
  for (const ranks of [
    [stuck, waiting("PodInitializing")],
    [waiting("PodInitializing"), stuck],
  ])
    expect(diagnoseRun(gang(), group(), world(ranks).snapshot)[0].code).toBe("image-not-found");
});

test.each([
  ["the cluster is too small", 3, [node("a"), node("b")], "request-too-large", false],
  ["one of its GPUs is taken", 2, [node("a"), node("b"), pod("p", { on: "a" })], "gpus-busy", true],
  [
    "its quota has room for only one",
    2,
    [node("a", { gpus: 8 }), quota({ "requests.nvidia.com/gpu": "2" }), pod("p", { on: "a" })],
    "quota-exceeded",
    true,
  ],
])("a gang in line is told that %s, though each pod alone would fit", (_, nodes, objects, code, waitingHelps) => {
  const findings = diagnoseRun(run({ nodes }, { phase: "waiting" }), group(), cluster(objects));
  expect(findings).toMatchObject([{ code, waitingHelps }]);
});

test("a remedy for the quota makes room for all the pods, and for no more", () => {
  const objects = [node("a", { gpus: 8 }), quota({ "requests.nvidia.com/gpu": "2" }), pod("p", { on: "a" })];
  const [{ remedies }] = diagnoseRun(run({ nodes: 2 }, { phase: "waiting" }), group(), cluster(objects));
  expect(remedies.map(({ text }) => words(text)).join("\n")).toMatch(/^Delete pod\/p/);
});

test("pods that share a disk are kept to the nodes with GPUs for them all", () => {
  const claim = object("PersistentVolumeClaim", "disk", {
    namespace: "ours",
    spec: { accessModes: ["ReadWriteOnce"] },
  });
  const snapshot = cluster(
    claim,
    node("small"),
    node("busy", { gpus: 2 }),
    node("free", { gpus: 2 }),
    pod("p", { on: "busy" }),
  );
  expect(defaultsFor(gang().spec, group({ storage: { claim: "disk" } }), snapshot).data.hosts).toEqual(["free"]);
});

test("the pods' results together stay within one run's limits", () => {
  const packed = (...sizes) => ({
    files: sizes.map((size, index) => ({ name: `f${index}`, data: Buffer.alloc(size) })),
    leftOut: { files: [], count: 0, cut: false },
  });
  const { files, leftOut } = merged(packed(RESULT_LIMITS.bytes - 5), packed(6, 5), "rank-1/");
  expect(files.map(({ name }) => name)).toEqual(["f0", "rank-1/f1"]);
  expect(leftOut).toEqual({ files: [{ name: "rank-1/f0", size: 6 }], count: 1, cut: false });
});
