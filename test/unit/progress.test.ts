import { expect, test } from "vitest";
import { advance } from "../../src/domain/run.ts";
import { disruptionOf } from "../../src/runs/disruption.ts";
import { progressOf } from "../../src/runs/progress.ts";
import { cluster, container, event, job, minutesAgo, node, pod, run } from "../support/builders.ts";

const on = (phase, state, { status, ...options } = {}) =>
  pod("p", { on: "n", status: { phase, containerStatuses: [{ name: "main", state }], ...status }, ...options });
const creating = on("Pending", { waiting: { reason: "ContainerCreating" } });
const exited = (exitCode) => ({ terminated: { exitCode } });
const limited = (minutes) => ({
  activeDeadlineSeconds: minutes * 60 + 3600,
  metadata: { annotations: { "gpubot/time-limit": String(minutes * 60) } },
});

test.each([
  { name: "no pod yet", objects: [], progress: "starting" },
  {
    name: "a pod that admission refuses",
    objects: [event("Job/j", "FailedCreate", "violates PodSecurity")],
    progress: "stuck",
  },
  {
    name: "a pod that the quota refuses for now",
    objects: [event("Job/j", "FailedCreate", "exceeded quota: q")],
    progress: "starting",
  },
  {
    name: "a pod without a node",
    objects: [pod("p"), event("Pod/p", "FailedScheduling", "0/1")],
    progress: "starting",
  },
  {
    name: "a long download after an early warning",
    objects: [
      creating,
      event("Pod/p", "FailedMount", "x", { ago: 5 }),
      event("Pod/p", "Pulling", "x", { type: "Normal" }),
    ],
    progress: "starting",
  },
  {
    name: "a sandbox that cannot be made",
    objects: [creating, event("Pod/p", "FailedCreatePodSandBox", "no runtime")],
    progress: "stuck",
  },
  {
    name: "an image that cannot be pulled",
    objects: [on("Pending", { waiting: { reason: "ImagePullBackOff" } })],
    progress: "stuck",
  },
  { name: "an exit that the phase has yet to show", objects: [on("Running", exited(0))], progress: "succeeded" },
  {
    name: "a download beside another tool's warning",
    objects: [
      creating,
      event("Pod/p", "Pulling", "x", { type: "Normal", ago: 3 }),
      event("Pod/p", "PolicyViolation", "x"),
    ],
    progress: "starting",
  },
  {
    name: "a large image that the runtime is slow to unpack",
    objects: [on("Pending", { waiting: { reason: "CreateContainerError", message: "context deadline exceeded" } })],
    progress: "starting",
  },
  {
    name: "a pod that Kueue deletes as it suspends the Job",
    jobSpec: { suspend: true },
    objects: [on("Failed", exited(143), { metadata: { deletionTimestamp: minutesAgo(0) } })],
    progress: "starting",
  },
  {
    name: "a program that has had 2 of its 5 minutes, after a download of 8",
    objects: [on("Running", { running: { startedAt: minutesAgo(2) } }, limited(5))],
    progress: "running",
  },
  {
    name: "a program past its limit",
    objects: [on("Running", { running: { startedAt: minutesAgo(6) } }, limited(5))],
    progress: "running",
  },
  {
    name: "a program that ended in time, in a pod that met its deadline afterwards",
    objects: [
      on(
        "Failed",
        { terminated: { exitCode: 0, startedAt: minutesAgo(9), finishedAt: minutesAgo(5) } },
        { ...limited(5), status: { reason: "DeadlineExceeded" } },
      ),
    ],
    progress: "succeeded",
  },
  {
    name: "an exit beside a proxy",
    objects: [on("Running", exited(1), { containers: [container(), container({ name: "proxy" })] })],
    progress: "failed",
  },
  {
    name: "a clean exit at the deadline",
    objects: [on("Failed", exited(0), { status: { reason: "DeadlineExceeded" } })],
    progress: "timed-out",
  },
  {
    name: "a pod stuck Terminating on a dead node",
    objects: [on("Running", { running: {} }, { metadata: { deletionTimestamp: minutesAgo(1) } })],
    progress: "lost",
  },
  {
    name: "a failed Job whose pod is gone",
    status: { conditions: [{ type: "Failed", status: "True" }] },
    objects: [],
    progress: "lost",
  },
])("$name is $progress", ({ objects, status, jobSpec, progress }) => {
  const snapshot = cluster(job("j", { status, jobSpec }), objects);
  const found = progressOf(snapshot.of("Job").all()[0], snapshot.of("Pod").all()[0], snapshot);
  expect(found.outcome ?? found).toBe(progress);
});

test.each([
  ["waiting", "waiting", "waiting"],
  ["queued", "released", "released"],
  ["running", "starting", undefined],
  ["ended", "ended", undefined],
])("a run that is %s, advanced to %s, is %s", (phase, next, expected) => {
  expect(advance(run({}, { phase }), next)?.attempt.phase).toBe(expected);
});

const collector = (state, lastState) => ({
  status: { initContainerStatuses: [{ name: "results", restartCount: 1, state, lastState }] },
});
const initializing = { waiting: { reason: "PodInitializing" } };
const forDisk = (used) => ({
  status: {
    reason: "Evicted",
    message: `The node was low on resource: ephemeral-storage. Container main was using ${used}, request is 0.`,
  },
});
const killed = { terminated: { exitCode: 143, reason: "Error", finishedAt: minutesAgo(3) } };

test.each([
  ["a container lost in a reboot", on("Failed", { terminated: { exitCode: 255, reason: "Unknown" } }), "node-lost"],
  ["a program's own exit code 255", on("Failed", { terminated: { exitCode: 255, reason: "Error" } }), undefined],
  ["a container killed just before its node came back", on("Failed", killed), "node-lost", 1],
  ["the same on a node that has been up for long", on("Failed", killed), undefined],
  ["a bystander of a full disk", on("Failed", exited(137), forDisk("28Ki")), "evicted"],
  ["what filled the disk", on("Failed", exited(137), forDisk("81234567Ki")), undefined],
  [
    "an image without a shell",
    on(
      "Pending",
      initializing,
      collector({ waiting: {} }, { terminated: { exitCode: 128, message: 'exec: "/bin/sh": no such file' } }),
    ),
    "no-shell",
  ],
  [
    "a collector that the runtime was slow to make",
    on(
      "Pending",
      initializing,
      collector({ waiting: { reason: "CreateContainerError", message: "context deadline exceeded" } }),
    ),
    undefined,
  ],
])("the cluster's part in %s", (_, aPod, cause, readySince = 600) => {
  const conditions = [{ type: "Ready", status: "True", lastTransitionTime: minutesAgo(readySince) }];
  const snapshot = cluster(job("j"), node("n", { status: { conditions } }), aPod);
  expect(disruptionOf(snapshot.of("Job").all()[0], snapshot.of("Pod").all()[0], snapshot, 30_000)?.cause).toBe(cause);
});

const deletedPod = on("Running", { running: {} }, { metadata: { deletionTimestamp: minutesAgo(0) } });

test.each([
  ["is deleted", deletedPod, "node-lost"],
  ["is signalled", on("Failed", exited(143)), "node-lost"],
  ["still runs", on("Running", { running: {} }), undefined],
  ["finishes in time", on("Succeeded", exited(0)), undefined],
  ["fails by itself", on("Failed", exited(1)), undefined],
])("on a spot node that has had its notice, a pod that %s", (_, aPod, cause) => {
  const taints = [{ key: "aws-node-termination-handler/spot-itn", effect: "NoSchedule" }];
  const snapshot = cluster(job("j"), node("n", { taints }), aPod);
  expect(disruptionOf(snapshot.of("Job").all()[0], snapshot.of("Pod").all()[0], snapshot, 30_000)?.cause).toBe(cause);
});

test("a pod that a spot node's handler removed before the bot saw it is a lost node's", () => {
  const taints = [{ key: "aws-node-termination-handler/spot-itn", effect: "NoSchedule" }];
  const snapshot = cluster(job("j"), node("spot", { taints }), node("steady"));
  const causeOn = (name) => disruptionOf(snapshot.of("Job").all()[0], undefined, snapshot, 30_000, name)?.cause;
  expect([causeOn("spot"), causeOn("steady")]).toEqual(["node-lost", undefined]);
});
