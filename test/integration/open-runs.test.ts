import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { backupLines, restore } from "../../src/store/backup.ts";
import { Runs } from "../../src/store/runs.ts";
import { Valkey } from "../../src/store/valkey.ts";
import { createLogger } from "../../src/system/log.ts";
import { run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();

/** Two processes on an empty store. */
async function opened() {
  const valkey = new Valkey(valkeyUrl(), createLogger("silent"), 30_000);
  onTestFinished(() => valkey.client.disconnect());
  await valkey.settled();
  await valkey.client.flushall();
  return { valkey, client: valkey.client, writer: new Runs(valkey, 2 ** 20), reader: new Runs(valkey, 2 ** 20) };
}

const aRun = (id, more) => ({ ...run(), id, group: "a", ...more });
const ids = (runs) => runs.map(({ id }) => id);
const many = (count) => Array.from({ length: count }, (_, index) => aRun(`run-${count - index}`));
const record = { key: "gpubot:record", value: "first" };

test("a thousand runs are stored in their order with their record, and a repeat finds that", async () => {
  const { client, writer, reader } = await opened();
  await reader.open();
  expect(await writer.insertAll(many(1000), record)).toBeUndefined();
  expect(await writer.insertAll([aRun("run-other")], { ...record, value: "second" })).toEqual({
    record: "first",
    runs: [],
  });
  expect(ids(await reader.open())).toEqual(ids(many(1000)));
  expect(await client.get(record.key)).toBe("first");
});

test("one id that is taken, or given twice, keeps all out", async () => {
  const { client, writer } = await opened();
  const earlier = await writer.insert(aRun("run-2", { request: "earlier" }));
  expect(await writer.insertAll(many(3), record)).toEqual({ runs: [earlier] });
  await expect(writer.insertAll([aRun("run-5"), aRun("run-5")])).rejects.toThrow("must differ");
  expect([await writer.open(), await client.get(record.key)]).toEqual([[earlier], null]);
});

test("what has not been written stays the same object, and the same array", async () => {
  const { writer, reader } = await opened();
  const sweep = { id: "sweep-1", index: 0, size: 1 };
  await writer.insertAll([aRun("run-1", { sweep }), aRun("run-2", { group: "b" })]);
  const [all, group, members] = await Promise.all([
    reader.open(),
    reader.openOfGroup("a"),
    reader.openOfSweep("sweep-1"),
  ]);
  expect([all, group, members].map(ids)).toEqual([["run-1", "run-2"], ["run-1"], ["run-1"]]);
  expect(await reader.open()).toBe(all);
  await writer.update("run-2", (one) => ({ ...one, cancelledBy: "ana" }));
  expect((await reader.open())[0]).toBe(all[0]);
  expect(await reader.openOfGroup("a")).toBe(group);
  expect(await reader.openOfSweep("sweep-1")).toBe(members);
});

test("a look that begins during another still sees the write before it", async () => {
  const { writer, reader } = await opened();
  await writer.insertAll(many(1000));
  const slow = reader.open();
  await writer.update("run-1000", (one) => ({ ...one, cancelledBy: "ana" }));
  expect((await reader.open())[0].cancelledBy).toBe("ana");
  await slow;
});

test("the open runs are those of the store, through wipes, restores and lost writes", async () => {
  const { valkey, client, writer, reader } = await opened();
  let [saved, writes] = [[], 0];
  const change = async (id, changes) =>
    (await writer.get(id)) && writer.update(id, (one) => ({ ...one, ...changes, request: String(writes++) }));
  const steps = {
    insert: (id) => writer.insert(aRun(id, { request: String(writes++) })),
    write: (id) => change(id, { cleared: false }),
    settle: (id) => change(id, { cleared: true, told: true }),
    forget: (id) => writer.forget("a", [id]),
    wipe: () => client.flushall(),
    async persist() {
      const names = await client.keys("*");
      saved = await Promise.all(names.map(async (name) => [name, await client.dumpBuffer(name)]));
    },
    // Valkey comes back with what it last persisted, and its clock has moved on.
    async crash() {
      await client.flushall();
      for (const [name, bytes] of saved) await client.restore(name, 0, bytes);
      await new Promise((resolve) => setTimeout(resolve, 2));
    },
    async restore() {
      const lines = await Array.fromAsync(backupLines(valkey));
      await client.flushall();
      await reader.open();
      await restore(valkey, async function* () {
        yield* lines;
      });
    },
    async look() {
      const open = await client.zrange("gpubot:runs:open", 0, -1);
      const stored = await Promise.all(open.toSorted().map((id) => writer.get(id)));
      expect((await reader.openOfGroup("a")).toSorted((a, b) => a.id.localeCompare(b.id))).toEqual(stored);
    },
  };
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(steps), "insert", "write", "look", "look"),
    fc.constantFrom("run-1", "run-2", "run-3"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (script) => {
      for (const [name, id] of [...script, ["look"]]) await steps[name](id);
    }),
    { seed: 1, numRuns: 40 },
  );
});
