import { beforeAll, expect, test } from "vitest";
import { idFor } from "../../src/app/runs/ids.ts";
import { submit } from "../../src/app/runs/submit.ts";
import { Store } from "../../src/store/store.ts";
import { DAY } from "../../src/util/duration.ts";
import { cluster, group, node, object, run } from "../support/builders.ts";
import { log } from "../support/gateway.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
const snapshot = cluster(node("gpu-1"), object("Namespace", "ours"));
let store;

beforeAll(async () => {
  store = await Store.open(valkeyUrl(), { runs: DAY, runsPerGroup: 100 }, log);
  return () => store.close();
});

const send = (request, author, options, rules = {}) =>
  submit(
    { request, author, spec: run(options).spec },
    group({ rules: { ...group().rules, ...rules } }),
    snapshot,
    store,
  );

test("a repeated request finds its sweep, and an id that is taken leaves the other run alone", async () => {
  const other = await store.runs.insert({ ...run(), id: idFor("run", "a", 0, 5) });
  const first = await send("a", "ana", { each: "n=1..10" });
  expect(await send("a", "ana", { each: "n=1..10" })).toMatchObject({ id: first.id, sweep: first.sweep });
  const [kept, ...members] = await store.runs.open();
  expect(kept).toEqual(other);
  expect(members.map(({ id }) => id)).toEqual((await store.sweeps.get(first.sweep.id)).members);
  expect(members).toHaveLength(10);
});

test("a sweep neither uses up mostWaiting nor is stopped by it, and one combination is an ordinary run", async () => {
  const rules = { mostWaiting: 1 };
  await send("b", "bo", { each: "n=1..3" }, rules);
  expect((await send("c", "bo", { each: "n=1" }, rules)).sweep).toBeUndefined();
  await expect(send("d", "bo", { each: "n=2" }, rules)).rejects.toMatchObject({ code: "rule.mostWaiting" });
  expect((await send("e", "bo", { each: "n=1..3" }, rules)).sweep.size).toBe(3);
  await expect(send("f", "bo", { each: "n=1..3", gpus: 2 }, { mostGpus: 1 })).rejects.toMatchObject({
    code: "rule.mostGpus",
  });
});
