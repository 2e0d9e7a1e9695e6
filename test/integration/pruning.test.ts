import { expect, onTestFinished, test } from "vitest";
import { messageKeys } from "../../src/domain/run-keys.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { DAY } from "../../src/util/duration.ts";
import { run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();

test("the time warnings of each attempt and extension are forgotten with their run", async () => {
  const store = await Store.open(valkeyUrl(), { runs: DAY, runsPerGroup: 1, files: 2000 }, createLogger("silent"));
  onTestFinished(() => store.close());
  const warningsOf = (id) =>
    [1, 2].map((number) => messageKeys({ id, attempt: { number }, extendedSeconds: number * 600 }).warning);
  for (const id of ["run-222222", "run-333333"]) {
    await store.runs.insert({ ...run(), id });
    await store.runs.update(id, (now) => ({ ...now, cleared: true, told: true }));
    for (const key of warningsOf(id)) await store.deliveries.set(key, { format: 1, reposts: 0 });
  }
  await store.prune();
  const kept = (id) => Promise.all(warningsOf(id).map(async (key) => Boolean(await store.deliveries.get(key))));
  expect(await kept("run-222222")).toEqual([false, false]);
  expect(await kept("run-333333")).toEqual([true, true]);
});
