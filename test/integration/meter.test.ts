import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readMeter } from "../../src/controllers/meter.ts";
import { LeaseLost } from "../../src/store/lease.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { DAY, HOUR, MINUTE } from "../../src/util/duration.ts";
import { cluster, gpuNode, minutesAgo, NOW, pod, run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
let [store, lease, databases] = [undefined, undefined, 0];

beforeEach(async () => {
  store = await Store.open(`${valkeyUrl()}/${databases++}`, { files: 2 ** 20 }, createLogger("silent"));
  lease = store.lease(MINUTE);
  await lease.takeOrRenew();
  vi.useFakeTimers({ toFake: ["Date"] });
});
afterEach(() => {
  vi.useRealTimers();
  store.close();
});

const holder = (namespace, status) => pod("it", { namespace, on: "n", status });
const endedAt = (at) => ({
  phase: "Succeeded",
  containerStatuses: [{ name: "main", state: { terminated: { exitCode: 0, finishedAt: new Date(at).toISOString() } } }],
});
const account = (name, pods, link = "current") => ({
  groups: [{ name, namespace: name }],
  cluster: { link, snapshot: () => cluster(pods) },
});
function read(at, ...all) {
  vi.setSystemTime(at);
  return readMeter({ store, clusters: { all }, settings: { line: { halfLife: DAY }, timezone: "UTC" } }, lease);
}
const hours = async (group, days = ["2026-03-02"]) =>
  (await store.usage.days(days, [group])).map(({ gpuTime }) => gpuTime / HOUR);

test("a pod that ended while the bot was down for days is charged to the days on which it ran", async () => {
  await read(NOW, account("a", [holder("a")]));
  await read(NOW + 3 * DAY, account("a", [holder("a", endedAt(NOW + 12 * HOUR))]));
  expect(await hours("a", ["2026-03-02", "2026-03-03", "2026-03-04", "2026-03-05"])).toEqual([10, 2, 0, 0]);
});

test("a group whose account is locked out is charged afterwards for what ran, and not for its stale pod", async () => {
  const other = account("b", [holder("b")]);
  await read(NOW, account("a", [holder("a")]), other);
  await read(NOW + 4 * HOUR, account("a", [holder("a")], "lost"), other);
  expect([await hours("a"), await hours("b")]).toEqual([[0], [4]]);
  await read(NOW + 5 * HOUR, account("a", [holder("a", endedAt(NOW + HOUR))]), other);
  expect([await hours("a"), await hours("b")]).toEqual([[1], [5]]);
});

test("the line charges a large card by its memory, to the group and the run's author, and the day gets true hours", async () => {
  const { id, author } = await store.runs.insert({ ...run(), group: "a", submittedAt: Date.now() });
  const objects = [
    gpuNode("small", "Tesla-T4"),
    gpuNode("large", "NVIDIA-A100-SXM4-80GB"),
    pod("run", { namespace: "a", on: "large", labels: { "gpubot/run": id } }),
    pod("by-hand", { namespace: "a", on: "small" }),
  ];
  await read(NOW, account("a", objects));
  await read(NOW + HOUR, account("a", objects));
  expect(await hours("a")).toEqual([2]);
  expect(await store.usage.recent()).toMatchObject({ groups: { a: 6 * HOUR }, members: { [`a/${author}`]: 5 * HOUR } });
  await store.usage.forget("a", []);
  expect((await store.usage.recent()).members).toEqual({});
});

test("a leader that has lost its lease charges nothing", async () => {
  const running = account("a", [holder("a", { startTime: minutesAgo(0) })]);
  await read(NOW, running);
  await lease.release();
  await store.lease(MINUTE).takeOrRenew();
  await expect(read(NOW + HOUR, running)).rejects.toThrow(LeaseLost);
  expect([await hours("a"), (await store.usage.recent()).at]).toEqual([[0], NOW]);
});
