import { globSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { submit } from "../../src/app/runs/submit.ts";
import { render } from "../../src/chat/discord/render.ts";
import { reportOn } from "../../src/runs/report.ts";
import { restore } from "../../src/store/backup.ts";
import { Store } from "../../src/store/store.ts";
import { Valkey } from "../../src/store/valkey.ts";
import { createLogger } from "../../src/system/log.ts";
import { unzip } from "../../src/system/zip.ts";
import { runCard } from "../../src/views/run.ts";
import { cluster, group, object, run } from "../support/builders.ts";
import { useValkey } from "../support/valkey.ts";

// Each fixture is a backup of a sandbox's store, as a release wrote it. None may ever be changed or made anew.

const valkeyUrl = useValkey();
const log = createLogger("silent");
const RETENTION = { runs: Infinity, runsPerGroup: Infinity, files: 2 ** 30 };

const json = (texts) => texts.map((text) => JSON.parse(text));
const everyOther = (values) => values.filter((_, index) => index % 2 === 1);
const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));
const one = (name) => async (store, id, value) => [await store[name].get(id), json(value)[0]];
const confirmation = (name) => async (store, id, value) => [
  await store[name].confirm(json(value)[0].user, id),
  json(value)[0],
];
const pending = (name) => async (store, _, value) => [byId(await store[name].all()), byId(json(everyOther(value)))];
const archive =
  (name) =>
  async (store, id, [bytes]) => [
    await unzip(await store.runs[name].get(id)),
    await unzip(Buffer.from(bytes, "base64")),
  ];
const ids = (records) => records.map(({ id }) => id);

/** By the kind of key: what the store reads, and what was written. */
const READERS = {
  // A restore marks the open runs, so that they are compared with the cluster.
  run: async (store, id, value) => [
    { ...(await store.runs.get(id)), restored: undefined },
    { ...json(value)[0], format: 2 },
  ],
  delivery: one("deliveries"),
  intent: confirmation("intents"),
  plan: confirmation("plans"),
  enrolment: confirmation("enrolments"),
  groups: pending("groups"),
  maintenance: pending("maintenance"),
  results: archive("results"),
  source: archive("sources"),
  log: async (store, id, [bytes]) => [await store.runs.log(id), String(gunzipSync(Buffer.from(bytes, "base64")))],
  audit: async (store, _, value) => [await store.audit.all(), json(value).toReversed()],
  problem: async (store, id, value) => [await store.problems.reports(id), json(value)],
  incident: async (store, id, value) => [byId(await store.incidents.recent(100))[id], json(value)[0]],
  incidents: async (store, _, value) => [ids(await store.incidents.recent(100)).toReversed(), everyOther(value)],
  runs: async (store, id, value) => [
    ids(id === "open" ? await store.runs.open() : (await store.runs.recent(id.slice(3), 100)).toReversed()),
    everyOther(value),
  ],
  async usage(store, id, value) {
    if (id === "recent") return [await store.usage.recent(), json(value)[0]];
    const days = await store.usage.days([id], ["group-a", "group-b", "grupo-c"]);
    const figures = days.flatMap(({ gpuTime, runs, waited }) => [gpuTime, runs, waited]);
    return [
      figures.filter(Boolean).toSorted((a, b) => a - b),
      everyOther(value)
        .map(Number)
        .filter(Boolean)
        .toSorted((a, b) => a - b),
    ];
  },
};
/** Counters and indexes, which only scripts inside Valkey read. */
const BOOKKEEPING = ["format", "counted", "lengths", "problems", "blobs"];

test.each(globSync("test/fixtures/store-*.jsonl").map((file, index) => [file, index]))(
  "%s opens whole",
  async (file, database) => {
    const url = `${valkeyUrl()}/${database}`;
    const lines = readFileSync(file, "utf8").trim().split("\n");
    const valkey = new Valkey(url, log);
    await valkey.settled();
    await restore(valkey, async function* () {
      yield* lines;
    });
    const store = await Store.open(url, RETENTION, log);
    onTestFinished(() => [store.close(), valkey.client.disconnect()]);

    const entries = json(lines.slice(1, -1));
    for (const { key, value } of entries) {
      const [, kind, ...id] = key.split(":");
      if (BOOKKEEPING.includes(kind)) continue;
      const [read, written] = await READERS[kind](store, id.join(":"), value);
      expect(read, key).toEqual(written);
      if (kind !== "run") continue;
      const card = runCard(
        reportOn(read, group(), cluster(), {
          settings: { timing: { startTimeout: 0 } },
          metrics: { of: () => undefined },
        }),
      );
      expect(render(card, { language: "en", namespaces: "all" }).body.embeds[0].title).toContain(read.id);
    }
    expect(entries.length).toBeGreaterThan(50);

    // A release of format 1 refuses to start on this mark, and one that still runs cannot parse what was written since.
    const [{ id }] = await store.runs.recent("group-a", 1);
    await store.runs.update(id, (stored) => ({ ...stored }));
    expect(await valkey.client.get("gpubot:format")).toBe("2");
    expect(JSON.parse(await valkey.client.get(`gpubot:run:${id}`)).format).toBe(2);
  },
);

test("a store or a backup of a later format is refused untouched", async () => {
  const url = `${valkeyUrl()}/9`;
  const client = new Redis(url);
  const valkey = new Valkey(url, log);
  onTestFinished(() => [client.disconnect(), valkey.client.disconnect()]);
  const later = async function* () {
    yield* ['{"gpubot":"backup","format":3}', '{"key":"gpubot:new","type":"string","value":["1"]}', '{"keys":1}'];
  };
  await expect(restore(valkey, later)).rejects.toThrow(/Upgrade gpubot/);
  await client.set("gpubot:format", 3);
  await expect(Store.open(url, RETENTION, log)).rejects.toThrow(/Upgrade gpubot/);
  expect(await client.keys("*")).toEqual(["gpubot:format"]);
});

test("a lane gives its burst at once, then turns in the order of asking, which asking again does not lose", async () => {
  const store = await Store.open(`${valkeyUrl()}/10`, RETENTION, log);
  onTestFinished(() => store.close());
  const minutes = [];
  for (const asker of ["a", "b", "c", "d", "c"])
    minutes.push(Math.round((await store.rateLimiter.take("lane", asker, { gap: 600_000, burst: 2 })) / 60_000));
  expect(minutes).toEqual([0, 0, 10, 20, 10]);
});

test("a file makes room by dropping the oldest that no open run needs, or is refused", async () => {
  const store = await Store.open(`${valkeyUrl()}/11`, { ...RETENTION, files: 4000 }, log);
  onTestFinished(() => store.close());
  const send = (digest) => {
    const spec = { ...run().spec, source: { digest, name: `${digest}.py`, paths: [] } };
    return submit(
      { request: digest, author: "1", spec, archive: Buffer.alloc(400) },
      group(),
      cluster(object("Namespace", "ours")),
      store,
    );
  };
  const kept = async (...digests) =>
    Promise.all(digests.map(async (digest) => Boolean(await store.runs.sources.get(digest))));
  await send("waiting");
  await store.runs.sources.set("unused", Buffer.alloc(400));
  await send("second");
  expect(await kept("waiting", "unused", "second")).toEqual([true, false, true]);
  await expect(send("third")).rejects.toThrow(/no room for third.py/);
  expect(await kept("waiting", "second", "third")).toEqual([true, true, false]);
});
