import { expect, onTestFinished, test } from "vitest";
import { submit } from "../../src/app/runs/submit.ts";
import { houseRules } from "../../src/config/settings.ts";
import { resync } from "../../src/controllers/runs/resync.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";
import { DAY } from "../../src/util/duration.ts";
import { cluster, group, object, pod, run as aRun } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";

// What goes wrong only where there are many at once.

const swept = { rules: { sweepAfter: "2s" } };
const course = useCourse({
  groups: [
    { name: "group-b", settings: swept },
    { name: "group-c", settings: swept },
  ],
});
const range = (count) => Array.from({ length: count }, (_, index) => index);

async function openStore(database) {
  const retention = { runs: DAY, runsPerGroup: 1000, files: 1000 };
  const store = await Store.open(`${course.box.environment.REDIS_URL}/${database}`, retention, createLogger("silent"));
  onTestFinished(() => store.close());
  return store;
}

test("runs that are sent together keep to mostWaiting", async () => {
  const [store, strict] = [await openStore(3), group({ rules: houseRules({ mostWaiting: 3 }) })];
  const send = (index) =>
    submit(
      { request: String(index), author: "1", spec: aRun().spec },
      strict,
      cluster(object("Namespace", "ours")),
      store,
    );
  const results = await Promise.allSettled(range(5).map(send));
  const refused = expect.stringContaining("mostWaiting");
  expect(results.map(({ value, reason }) => value?.request ?? reason.message)).toEqual([
    "0",
    "1",
    "2",
    refused,
    refused,
  ]);
});

test("a group in whose namespace the bot may delete nothing does not hold up the sweep of the next", async () => {
  await course.plane.admin.text("/apis/rbac.authorization.k8s.io/v1/namespaces/group-b/rolebindings", {
    method: "DELETE",
  });
  await course.create(pod("old", { namespace: "group-b", gpus: 0, cpu: "1", memory: "1Gi" }));
  await until("the refusal", () => course.bots[0].output.includes("is forbidden"));
  await course.create(pod("old", { namespace: "group-c", gpus: 0, cpu: "1", memory: "1Gi" }));
  const left = async () => (await course.list("Pod")).map(({ metadata }) => metadata.namespace);
  await expect.poll(left, { timeout: 30_000 }).toEqual(["group-b"]);
});

test("the sweeper looks at a long line a share at a time, and at every card in the end", async () => {
  const store = await openStore(1);
  const ids = range(120).map((index) => `run-${index}`);
  for (const id of ids) await store.runs.insert({ ...aRun(), id });
  const clusters = { all: [], find: () => ({}) };
  const woken = [];
  onTestFinished(store.noticeQueue.consume({ concurrency: 1, takeover: 5000, handle: async (id) => woken.push(id) }));
  for (const [round, total] of [50, 100, 120].entries()) {
    await resync({ store, clusters }, round);
    await expect.poll(() => woken.length, { timeout: 30_000 }).toBe(total);
  }
  expect(new Set(woken)).toEqual(new Set(ids));
});

test("a full audit that is written to meanwhile is read without a gap", async () => {
  const { audit } = await openStore(2);
  const add = (at) => audit.add({ format: 1, at, action: "/gpu run", outcome: "done", answer: "" });
  for (const batch of range(100)) await Promise.all(range(200).map((index) => add(batch * 200 + index)));
  const reading = audit.all();
  for (const index of range(10)) await add(20_000 + index);
  expect((await reading).map(({ at }) => at)).toEqual(range(20_000).toReversed());
});
