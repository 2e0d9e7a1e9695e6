import { join } from "node:path";
import { Redis } from "ioredis";
import { afterEach, beforeAll, expect, test } from "vitest";
import { Store } from "../../src/store/store.ts";
import { until } from "../../src/system/time.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { log } from "../support/gateway.ts";

const course = useCourse();
const { ask, box, card, press, text } = course;
let store;
let valkey;

beforeAll(async () => {
  store = await Store.open(box.environment.REDIS_URL, { runs: 1, runsPerGroup: 100 }, log);
  valkey = new Redis(box.environment.REDIS_URL, { retryStrategy: () => null });
  return () => [store.close(), valkey.disconnect()];
});
afterEach(() => course.reset());

const idIn = (reply) => /Accepted as (sweep-\w+)/.exec(reply)?.[1] ?? expect.fail(reply);
const sweep = async (options, visitor = course.a) =>
  idIn(await ask(visitor, "run", { image: "sandbox/train:1", ...options }));
const settled = (id) => until("the sweep to settle", async () => (await store.runs.openOfSweep(id)).length === 0);
const podOf = (id) =>
  until("its pod", async () => (await store.runs.get(id)).attempt.phase === "running" && course.kubelet.find(id));
const cli = (...args) => gpubot([...args, "--config", box.settingsFile], { env: box.environment });

test("a thousand runs let another group have its turn, are bounded, and are cancelled and pruned as one", async () => {
  const { a, b } = course;
  const id = await sweep({ each: "seed=1..1000" });
  await card(id, /2 running · ⏳ 998 waiting[^]*Next is run-/);
  const other = await course.run(b);
  await card(other, /Waiting/);
  (await podOf((await store.sweeps.get(id)).members[0])).exit(0);
  await card(other, /Running/);

  const more = [];
  for (let count = 0; count < 4; count++) more.push(await sweep({ each: "seed=1..1000", after: id }));
  expect(await ask(a, "run", { image: "cuda", each: "seed=1..3" })).toContain("already have 4,998 runs waiting");
  expect(await ask(a, "cancel", { run: id })).toContain("with the 999 runs that had not ended");
  await card(id, /1 finished · 🛑 999 cancelled/);
  for (const one of more) await card(one, new RegExp(`1,000 cancelled[^]*${id}`));
  for (const one of [id, ...more]) await settled(one);
  expect(a.messages.filter(({ onlyFor }) => !onlyFor)).toHaveLength(5 + 1);

  await store.prune();
  expect(
    await valkey.keys("gpubot:*sweep-*").then((keys) => keys.filter((key) => !/:(turns|queue):/.test(key))),
  ).toEqual([]);
}, 240_000);

test("a sweep is edited, with a figure of its own, and hands its best run to the next", async () => {
  const { a } = course;
  const first = await sweep({ image: "sandbox/hello:1", each: "n=1..2", env: "KEY=private-value" });
  const final = await card(first, /Finished[^]*No run has printed a figure/);
  expect(text(await press(box.discord.visit("student-a2", "group-a"), final, "Run again"))).toContain("KEY");

  const form = await press(a, final, "Edit and run");
  const id = idIn(text(await a.submit(form, { image: "sandbox/train:1", options: "each:n=3,4\nrank:max elo" })));
  const next = await course.run(a, { image: "sandbox/hello:1", after: id });
  await card(id, /2 running/);
  const { members } = await store.sweeps.get(id);
  for (const [index, member] of members.entries()) {
    const pod = await podOf(member);
    pod.print(`Final Elo: ${1500 + index}\n`);
    pod.exit(0);
  }
  await card(id, /highest final elo[^]*4 1501[^]*3 1500/);
  await card(next, new RegExp(`Finished[^]*${members[1]}`));
});

test("after a wipe, a sweep goes on with the runs in the cluster, and one with none says so", async () => {
  const id = await sweep({ each: "seed=1..5" });
  await card(id, /2 running/);
  const waiting = await sweep({ each: "seed=1..2" }, course.b);
  await card(waiting, /2 waiting/);
  const { members } = await store.sweeps.get(id);
  const pods = await Promise.all(members.slice(0, 2).map(podOf));
  await valkey.flushall();

  await card(waiting, /Lost[^]*Send it again/);
  await card(id, /2 running[^]*with it 3 runs of this sweep/);
  for (const pod of pods) pod.exit(0);
  await card(id, /2 finished/);
  await settled(id);
  expect([id, ...members].map((one) => course.cards(one).length)).toEqual([1, 0, 0, 0, 0, 0]);
  expect(course.pings(id)).toHaveLength(1);
});

test("a restore leaves a final card alone, and holds a sweep that may have gone on", async () => {
  const [ended, going] = [await sweep({ each: "n=1..3" }), await sweep({ each: "n=1..3" }, course.b)];
  await card(ended, /running/);
  await card(going, /waiting/);
  const file = join(scratchFolder(), "backup.jsonl");
  await cli("backup", file);
  await course.a.command("cancel", { run: ended });
  const final = text(await card(ended, /Cancelled ·[^]*3 cancelled/));
  await Promise.all((await store.sweeps.get(going)).members.slice(0, 2).map(podOf));
  await course.bots.at(-1).stop();
  await valkey.flushall();
  expect((await cli("restore", file)).code).toBe(0);
  await course.startBot();

  await press(course.b, await card(going, /On hold[^]*2 running · ⏸️ 1 on hold[^]*restored from a backup/), "Go on");
  await card(going, /2 running · ⏳ 1 waiting/);
  await settled(ended);
  expect(course.cards(ended).map(text)).toEqual([final]);
});
