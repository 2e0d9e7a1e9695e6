import { expect, test } from "vitest";
import { advance } from "../../src/model/run.ts";
import { progressOf } from "../../src/runs/progress.ts";
import { cluster, container, event, job, minutesAgo, pod, run } from "../support/builders.ts";

const on = (phase, state, { status, ...options } = {}) =>
  pod("p", { on: "n", status: { phase, containerStatuses: [{ name: "main", state }], ...status }, ...options });
const creating = on("Pending", { waiting: { reason: "ContainerCreating" } });
const exited = (exitCode) => ({ terminated: { exitCode } });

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
  { name: "an exit that the phase has yet to show", objects: [on("Running", exited(0))], progress: "running" },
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
])("$name is $progress", ({ objects, status, progress }) => {
  const snapshot = cluster(job("j", { status }), objects);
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
