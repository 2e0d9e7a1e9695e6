import { expect, onTestFinished, test } from "vitest";
import { reconcile } from "../../src/controllers/runs/reconcile.ts";
import { ApiError } from "../../src/kubernetes/api.ts";
import { BARRIER } from "../../src/runs/barrier.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { MINUTE } from "../../src/util/duration.ts";
import { MASK } from "../../src/util/secrets.ts";
import { cluster, group, job, minutesAgo, node, NOW, pod, run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

// These are the decisions that follow from the record and a snapshot alone, so they need no cluster.

const valkeyUrl = useValkey();
const ID = run().id;
const labels = { "gpubot/run": ID };
let databases = 0;

const itsJob = () => ({ ...job(ID), metadata: { name: ID, namespace: "ours", uid: "job-uid", labels } });
const itsPod = (status, on = "n") =>
  pod(`${ID}-x`, {
    on,
    labels,
    status,
    activeDeadlineSeconds: run().spec.timeLimitSeconds,
    metadata: {
      annotations: { "gpubot/time-limit": String(run().spec.timeLimitSeconds) },
      ownerReferences: [{ apiVersion: "batch/v1", kind: "Job", name: ID, uid: "job-uid" }],
    },
  });
const waiting = (reason) => ({
  phase: "Pending",
  containerStatuses: [{ name: "main", state: { waiting: { reason } } }],
});
const RUNNING = { containerStatuses: [{ name: "main", state: { running: { startedAt: minutesAgo(1) } } }] };

async function reconciled(record, objects, { link = "current", api, secrets = [] } = {}) {
  const url = `${valkeyUrl()}/${databases++}`;
  const store = await Store.open(url, { files: 2 ** 20 }, createLogger("silent"), { keys: ["key"] });
  onTestFinished(() => store.close());
  await store.runs.insert(record);
  await store.secrets.give(ID, secrets);
  const snapshot = cluster(node("n"), objects);
  const clusters = { find: () => ({ group: group(), cluster: { link, api, snapshot: () => snapshot } }) };
  await reconcile(ID, {
    store,
    clusters,
    settings: { timing: { startTimeout: MINUTE, nodeLost: MINUTE, logRefresh: MINUTE } },
  });
  return (await store.runs.get(ID)).attempt;
}

const starting = (attempt) => run({}, { phase: "starting", jobUid: "job-uid", ...attempt });

test.each([
  ["is in line", run({}, { phase: "waiting" }), "current"],
  ["came from a backup and is unchecked", { ...starting(), restored: "unchecked" }, "current"],
  ["has a cluster that does not answer", starting(), "unreachable"],
])("a run that %s is left as it is", async (_, record, link) => {
  expect(await reconciled(record, [itsJob(), itsPod(waiting("ErrImagePull"))], { link })).toEqual(record.attempt);
});

test("a container that cannot start is timed from when that is first seen", async () => {
  const objects = [itsJob(), itsPod(waiting("ErrImagePull"))];
  expect((await reconciled(starting(), objects)).stuckSince).toBe(NOW);
  expect((await reconciled(starting({ stuckSince: NOW - 5000 }), objects)).stuckSince).toBe(NOW - 5000);
});

test("one that recovers is no longer timed", async () => {
  const attempt = await reconciled(starting({ stuckSince: NOW - 5000 }), [
    itsJob(),
    itsPod(waiting("ContainerCreating")),
  ]);
  expect([attempt.phase, attempt.stuckSince]).toEqual(["starting", undefined]);
});

test("a program that has started is recorded with its node and its own start", async () => {
  const quiet = { tail: { text: "x", partial: false, at: NOW }, logReadAt: NOW };
  const attempt = await reconciled(starting(quiet), [itsJob(), itsPod(RUNNING)]);
  expect(attempt).toMatchObject({ phase: "running", node: "n", startedAt: NOW - MINUTE });
});

test("a run whose barrier may not be opened ends with its secrets masked", async () => {
  const secret = { user: run().author, name: "A", version: "1", savedAt: NOW, value: "opensesame" };
  const defaults = { requests: {}, limits: {}, nodeSelector: {}, tolerations: [] };
  const record = {
    ...run({ nodes: 2, command: "train" }, { phase: "starting", jobUid: "job-uid", defaults }),
    secrets: { names: ["A"], versions: ["1"] },
  };
  const held = itsPod({
    ...waiting("PodInitializing"),
    initContainerStatuses: [
      { name: "clone", state: { terminated: { exitCode: 0, message: `used ${secret.value}` } } },
      { name: BARRIER, state: { running: { startedAt: minutesAgo(1) } } },
    ],
  });
  const pods = [held, { ...held, metadata: { ...held.metadata, name: `${ID}-y`, uid: "other" } }];
  const api = {
    text: () => Promise.reject(new ApiError(403, `denied ${secret.value}`)),
    json: () => Promise.reject(new ApiError(404, "not found")),
  };
  const { ending } = await reconciled(record, [itsJob(), ...pods], { api, secrets: [secret] });
  expect([ending.outcome, ending.events[0].message]).toEqual(["could-not-start", `denied ${MASK}`]);
  expect(ending.pod.status.initContainerStatuses[0].state.terminated.message).toBe(`used ${MASK}`);
});
