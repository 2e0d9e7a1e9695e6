import { expect, onTestFinished, test } from "vitest";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { DAY } from "../../src/util/duration.ts";
import { run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();

async function opened(database, ...keys) {
  const store = await Store.open(`${valkeyUrl()}/${database}`, { files: 2 ** 20 }, createLogger("silent"), { keys });
  onTestFinished(() => store.close());
  return store;
}

test("secrets and the runs' copies outlast a new token once a key has taken them over", async () => {
  const { secrets } = await opened(0, "old token");
  await secrets.save("ana", "A", "the value");
  await secrets.give("run-bcdfgh", await secrets.of("ana"));
  const reset = (await opened(0, "key", "new token")).secrets;
  const values = async () =>
    [...(await reset.of("ana")), ...(await reset.given("run-bcdfgh"))].map(({ value }) => value);
  await reset.reencrypt();
  expect(await values()).toEqual([undefined, undefined]);
  await (await opened(0, "key", "old token")).secrets.reencrypt();
  expect(await values()).toEqual(["the value", "the value"]);
});

test("a run's copy is forgotten only when its pod must be gone", async () => {
  const { secrets, runs } = await opened(1, "token");
  await secrets.save("ana", "A", "the value");
  const records = [
    { id: "run-living", submittedAt: Date.now() - 9 * DAY },
    { id: "run-recent", submittedAt: Date.now() - DAY, cleared: true },
    { id: "run-oldest", submittedAt: Date.now() - 3 * DAY, cleared: true },
  ];
  const ids = [...records.map(({ id }) => id), "run-pruned"];
  for (const record of records) await runs.insert({ ...run(), ...record });
  for (const id of ids) await secrets.give(id, await secrets.of("ana"));
  await secrets.prune(runs);
  expect(await Promise.all(ids.map(async (id) => (await secrets.given(id)).length))).toEqual([1, 1, 0, 0]);
});
