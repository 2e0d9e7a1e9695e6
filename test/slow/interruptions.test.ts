import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { until } from "../../src/system/time.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { queueJobs } from "../support/webhook.ts";

// What must survive when a node, the bot or its store is away for a while.

const course = useCourse({ bot: false });
const { box, ask, run, card, exit, press, text } = course;
const bot = () => course.bots.at(-1);
const cli = (...args) => gpubot([...args, "--config", box.settingsFile], { env: box.environment });
const told = (visitor, pattern) =>
  until(String(pattern), () => visitor.messages.find((message) => pattern.test(text(message))));
const gone = (id) => until("no Job", async () => (await course.jobsOf(id)).length === 0);
const resultsOf = (id) => until("the results", () => course.cards(id).find(({ files }) => files.length > 0)?.files);

beforeEach(() => course.startBot());
afterEach(async () => {
  await course.reset();
  await bot().stop();
});

test("a log that the node does not give at the end is asked for again", async () => {
  const id = await run(course.a);
  await card(id, /Running/);
  const pod = course.kubelet.find(id);
  const lost = "unable to retrieve container logs for containerd://0a1b";
  Object.defineProperty(pod, "output", { configurable: true, value: [{ at: Date.now(), text: lost }] });
  pod.print("accuracy 0.97\n");
  pod.exit(0);
  await card(id, /Finished[^]*final log/);
  delete pod.output;
  await card(id, /Finished[^]*accuracy 0.97/);
  expect(course.pings(id)).toHaveLength(1);
});

test("a run that ends while the bot is down has its log and results posted, from a Job that waits for weeks", async () => {
  const id = await run(course.a, { image: "sandbox/plot:1" });
  await until("its pod", async () => (await course.podsOf(id))[0]);
  await bot().kill();
  await until("its end", async () => (await course.podsOf(id))[0].status.phase === "Succeeded");
  expect((await course.jobsOf(id))[0].spec.ttlSecondsAfterFinished).toBeGreaterThan(30 * 86_400);
  await course.startBot();
  await card(id, /Finished[^]*Wrote \/output/);
  expect((await resultsOf(id)).map(({ name }) => name)).toEqual(["loss.csv", "loss.png"]);
});

test("a Job that Kueue manages is left for Kueue to resume", async () => {
  await using _ = await queueJobs(course.plane);
  const id = await run(course.a);
  await card(id, /Kueue/);
  expect(await course.jobsOf(id)).toMatchObject([{ spec: { suspend: true } }]);
  await course.patch("Job", "group-a", id, { spec: { suspend: false } });
  await exit(id);
  await card(id, /Finished/);
});

test("the runs of a group that has left the settings are cancelled, and staff are told", async () => {
  const [running, waiting] = [await run(course.b), await run(course.b, { gpus: 2 })];
  await card(running, /Running/);
  await card(waiting, /Waiting/);
  await bot().stop();
  const before = readFileSync(box.settingsFile, "utf8");
  onTestFinished(() => writeFileSync(box.settingsFile, before));
  const settings = parse(before);
  writeFileSync(box.settingsFile, stringify({ ...settings, groups: settings.groups.toSpliced(1, 1) }));
  await course.startBot();
  for (const id of [running, waiting]) await card(id, /Cancelled, because staff have removed this group/);
  await told(course.staff, /group-b is no longer in the settings/);
  await gone(running);
});

test("a restore repeats no run, leaves final cards alone, and holds what is in doubt", async () => {
  const [early, going] = [await run(course.a), await run(course.a)];
  await card(going, /Running/);
  const waiting = [await run(course.b), await run(course.b), await run(course.b), await run(course.b, { gpus: 2 })];
  for (const id of waiting) await card(id, /Waiting/);
  const [done, cancelled, doubtful, still] = waiting;
  const file = join(scratchFolder(), "backup.jsonl");
  await cli("backup", file);

  for (const id of [cancelled, doubtful]) await ask(course.b, "cancel", { run: id });
  for (const id of [early, done]) {
    await exit(id);
    await until("the ping", () => course.pings(id)[0]);
    await course.delete("Job", id === early ? "group-a" : "group-b", id);
    await gone(id);
  }
  await card(doubtful, /Cancelled/);
  await bot().stop();
  const { messages } = box.discord.guild;
  messages.splice(messages.indexOf(course.cards(doubtful)[0]), 1);
  const finals = () => [early, done, cancelled].map((id) => [course.cards(id).map(text), course.pings(id).length]);
  const before = finals();
  const valkey = new Redis(box.environment.REDIS_URL);
  await valkey.flushall().finally(() => valkey.disconnect());
  expect((await cli("restore", file)).code).toBe(0);

  await course.startBot();
  const held = await card(doubtful, /On hold/);
  await exit(going);
  await card(going, /Finished/);
  for (const id of [early, ...waiting]) expect(await course.jobsOf(id), id).toEqual([]);
  expect(finals()).toEqual(before);
  expect(await ask(course.b, "status", { run: still })).toContain("Waiting");
  await press(course.b, held, "Start it");
  await card(doubtful, /Running/);
});

test("runs that a crash cut from the end of Valkey's file are found again or called lost, and staff are told", async () => {
  const [folder, copy] = [join(box.folder, "appendonlydir"), scratchFolder()];
  cpSync(folder, copy, { recursive: true });
  const [running, waiting] = [await run(course.a), await run(course.a, { gpus: 2 })];
  await card(running, /Running/);
  await card(waiting, /Waiting/);
  await box.valkey.kill();
  rmSync(folder, { recursive: true });
  cpSync(copy, folder, { recursive: true });
  box.valkey.start();
  await card(waiting, /Lost[^]*Send it again/);
  await told(course.staff, new RegExp(`newest data[^]*${running}[^]*${waiting}`));
  await exit(running);
  await card(running, /Finished/);
});
