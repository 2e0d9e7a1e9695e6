import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { Store } from "../../src/store/store.ts";
import { Valkey } from "../../src/store/valkey.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";
import { DAY } from "../../src/util/duration.ts";
import { run as record } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";
import { bar, nested, range, tqdm, written } from "../support/training-logs.ts";

const course = useCourse();
const { ask, card, exit, text } = course;
const DIGEST = `sha256:${"0123456789abcdef".repeat(4)}`;
let store;
let valkey;

beforeAll(async () => {
  const [url, log] = [course.box.environment.REDIS_URL, createLogger("silent")];
  store = await Store.open(url, { runs: DAY, runsPerGroup: 10_000, files: 2 ** 30 }, log);
  valkey = new Valkey(url, log);
});
afterAll(() => [store.close(), valkey.client.disconnect()]);
afterEach(course.reset);

/** Starts a run whose log is only what the test prints. */
async function start(visitor, options) {
  const id = await course.run(visitor, { image: "cuda", command: "python train.py idle=0", ...options });
  await card(id, /Running/);
  return { id, pod: course.kubelet.find(id) };
}

const fileOf = (message, name) => message.files.find((file) => file.name === name)?.data.toString();
const losses = (from, to, padding = "") =>
  range(from, to)
    .map((step) => `loss=${step}.5\n${padding}`)
    .join("");

test("a training run shows its bar, warns once, and ends with its curve", async () => {
  const { id, pod } = await start(course.a, { time: "10m" });
  pod.print(bar(12, 1200) + written("{'loss': 0.9, 'epoch': 0.1}"));
  expect(text(await card(id, /1% · step 12\/1200\n.*training ends at.*\n.*loss=0.9/))).not.toContain("in time");

  pod.print(
    range(13, 60)
      .map((step) => tqdm(step, 1200))
      .join(""),
  );
  await card(id, /step 60\/1200[^]*will not finish in time.*about 2[01] min, and its limit is 10 min/);
  pod.print(written("{'loss': 0.4, 'epoch': 0.2}") + tqdm(120, 1200) + nested(300, 300, { pace: 0.1 }));
  await card(id, /10% · step 120\/1200/);
  pod.print("\n{'eval_accuracy': 0.75, 'epoch': 0.2}");
  await exit(id);

  const final = await card(id, /Finished[^]*Final figures: loss=0.4 eval_accuracy=0.75/);
  expect(fileOf(final, `${id}.png`).slice(1, 4)).toBe("PNG");
  await until("the last ping", () => course.pings(id).some(({ content }) => content.startsWith("✅")));
  expect(course.pings(id).filter(({ content }) => content.includes("in time"))).toHaveLength(1);
  expect((await ask(course.a, "logs", { run: id })).match(/%\|/g)).toHaveLength(1);
});

test("no point is lost or doubled by a flood, a restart or a rotation", async () => {
  const { id, pod } = await start(course.a);
  pod.print(losses(1, 10));
  await card(id, /figures: loss=10.5/);
  pod.print(losses(11, 40, "a line of no interest\n".repeat(500)));
  await card(id, /figures: loss=40.5/);
  await course.bots.at(-1).kill();
  pod.print(losses(41, 50));
  await course.startBot();
  await card(id, /figures: loss=50.5/);
  pod.rotateLog();
  pod.print(losses(51, 60));
  await card(id, /figures: loss=60.5/);
  pod.print(losses(61, 70));
  await exit(id, 1);
  await card(id, /Failed[^]*Final figures: loss=70.5/);

  const { series } = await store.runs.scan(await store.runs.get(id));
  expect(series[0].points).toEqual(range(1, 69).map((step) => step + 0.5));
  await until("the run is settled", async () => (await store.runs.open()).length === 0);
  await store.runs.forget("group-a", [id]);
  expect(await valkey.keys(`gpubot:log:${id}*`)).toEqual([]);
});

test("a course's program gets no new line, picture or key", async () => {
  const id = await course.run(course.a, { image: "sandbox/vector-add:1" });
  const final = await card(id, /Finished[^]*PASSED/);
  expect(text(final)).not.toMatch(/figures|📎/);
  expect((await store.runs.get(id)).attempt.training).toBeUndefined();
  expect(await valkey.keys(`gpubot:*${id}*scan`)).toEqual([]);
});

test("the best run is found with how it was started, by its group and by staff only", async () => {
  const ids = [];
  for (const [rate, loss] of [
    ["0.1", 0.25],
    ["0.01", 0.75],
  ]) {
    const command = `python train.py idle=0 --lr ${rate}`;
    const { id, pod } = await start(course.a, { name: `sweep ${rate}`, command, env: "HF_TOKEN=hush-hush-hush" });
    const status = { ...pod.status, phase: "Succeeded" };
    const state = { terminated: { exitCode: 0, finishedAt: new Date().toISOString() } };
    status.containerStatuses = [{ ...status.containerStatuses[0], imageID: `docker.io/lab/net@${DIGEST}`, state }];
    pod.print(`val_loss=${loss}\n`);
    Object.defineProperty(pod, "status", { value: status });
    await card(id, /Finished/);
    ids.push(id);
  }

  const reply = await course.a.command("runs", { search: "sweep", days: 31, rank: "min val_loss" });
  expect(text(reply)).toMatch(
    new RegExp(`2 runs[^]*${ids[0]}[^]*val_loss=0.25[^]*${ids[1]}[^]*${DIGEST}\n.*--lr 0.1\n`),
  );
  const csv = fileOf(reply, "runs.csv");
  expect(csv.split("\r\n")[1]).toMatch(new RegExp(`^"${ids[0]}".*"student-a",succeeded.*${DIGEST}.*"HF_TOKEN",0.25$`));
  expect(csv + text(reply)).not.toContain("hush");
  expect(text(await course.press(course.a, reply, "Run again"))).toContain("Accepted");
  expect((await course.a.suggest("runs", "rank", "val_l")).map(({ value }) => value)).toEqual(["min val_loss"]);

  expect(await ask(course.b, "runs", { search: "sweep" })).toContain("No run matches");
  expect(await course.b.suggest("runs", "person", "")).toEqual([]);
  expect(await ask(course.staff, "runs", { search: "sweep", outcome: "succeeded" })).toMatch(/2 runs[^]*group-a/);
});

test("thousands of runs are all searched", async () => {
  const { channel } = await store.runs.get(await course.run(course.b, { image: "sandbox/hello:1" }));
  const writes = valkey.client.pipeline();
  for (const index of range(1, 5000)) {
    const [id, at] = [`run-old${index}`, Date.now() - index * 1000];
    const training = { figures: [{ name: "acc", value: String(index) }] };
    const ending = { outcome: "succeeded", at, log: "none", events: [] };
    const run = { ...record({ name: "old" }, { phase: "ended", ending, training }), id, group: "group-b", channel };
    writes.set(`gpubot:run:${id}`, JSON.stringify(run)).zadd("gpubot:runs:of:group-b", at, id);
  }
  await writes.exec();
  const reply = await course.b.command("runs", { search: "old", rank: "acc" });
  expect(text(reply)).toMatch(/5,000 runs[^]*How run-old5000 was started/);
  expect(fileOf(reply, "runs.csv").trimEnd().split("\r\n")).toHaveLength(5001);
});
