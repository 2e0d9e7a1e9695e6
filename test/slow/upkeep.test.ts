import { randomBytes } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { freePort, programPath } from "../../src/sandbox/net.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { until } from "../../src/system/time.ts";
import { DAY } from "../../src/util/duration.ts";
import { run as aRun } from "../support/builders.ts";
import { gpubot, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { attach } from "../support/cuda-image.ts";

const course = useCourse({ bot: false });
const { box, ask, run, card } = course;

test("health, readiness and metrics tell a dead Valkey from a dead bot", async () => {
  const port = await freePort();
  const bot = await course.startBot("all", { GPUBOT_LISTEN: String(port) });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const statuses = async () => [(await get("/healthz")).status, (await get("/readyz")).status];
  await card(await run(course.a), /Running/);
  expect(await statuses()).toEqual([200, 200]);
  const metrics = await (await get("/metrics")).text();
  for (const line of [
    'gpubot_runs{group="group-a",phase="running"} 1',
    'gpubot_gpus_held{group="group-a"} 1',
    'gpubot_answer_seconds_count{command="/gpu run",outcome="done"} 1',
    'gpubot_connected{to="cluster"} 1',
    "gpubot_has_leader 1",
  ])
    expect(metrics).toContain(`\n${line}\n`);

  await box.valkey.kill();
  await expect.poll(statuses).toEqual([200, 503]);
  const without = await (await get("/metrics")).text();
  expect([without.includes('gpubot_connected{to="valkey"} 0'), /^gpubot_(runs|incidents)/m.test(without)]).toEqual([
    true,
    false,
  ]);
  box.valkey.start();
  await expect.poll(statuses, { timeout: 10_000 }).toEqual([200, 200]);
  await course.reset();
  await bot.stop();
});

test("SIGTERM lets a command in hand finish, and the next start runs what it accepted", async () => {
  const bot = await course.startBot();

  box.discord.beforeDownload = async () => {
    bot.signal("SIGTERM");
    await until("the bot to be stopping", () => bot.output.includes('"stopping"'));
  };
  const id = await run(course.a, { image: "cuda", file: attach("a.sh", "true") });

  await until("its end", () => !bot.running);
  expect(bot.exitCode).toBe(0);
  box.discord.beforeDownload = async () => {};
  const next = await course.startBot();
  await card(id, /Finished/);
  await next.stop();
});

test("a backup taken beside the running bot brings everything back in an embedded Valkey", async () => {
  const first = await course.startBot();
  const done = await run(course.a, { image: "sandbox/plot:1" });
  const results = await until("the results", () => course.pings(done)[0] && course.cards(done)[1]);
  const live = await run(course.b);
  await card(live, /Running/);
  await course.press(course.staff, await course.staff.command("gpu-admin group add", { name: "Kept" }), "Set them up");

  const file = join(scratchFolder(), "backup.jsonl");
  const embedded = { REDIS_URL: undefined, PATH: `${dirname(programPath("valkey"))}:${process.env.PATH}` };
  const command = (args, env) =>
    gpubot([...args, "--config", box.settingsFile], { env: { ...box.environment, ...env } });
  expect([(await command(["backup", file])).code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  expect((await command(["restore", file])).stderr).toContain("nothing was restored");
  await first.kill();

  writeFileSync(`${file}.cut`, readFileSync(file, "utf8").replace(/.*\n$/, ""));
  expect((await command(["restore", `${file}.cut`], embedded)).stderr).toContain("cut short");
  expect((await command(["restore", file], embedded)).stdout).toContain("You can start the bot");
  const second = await course.startBot("all", embedded);
  expect(await ask(course.a, "logs", { run: done })).toContain("Training for 40 steps");
  expect((await course.press(course.a, course.cards(done)[0], "Results")).files).toEqual(results.files);
  expect(await ask(course.staff, "gpu-admin group list")).toContain("Kept in kept");
  await course.exit(live);
  await card(live, /Finished/);
  expect([course.cards(live).length, course.pings(done).length]).toEqual([1, 1]);
  await second.stop();
});

test("the store stays bounded: old and surplus runs go, open ones stay, and files keep to their budget", async () => {
  const url = `${box.environment.REDIS_URL}/2`;
  const store = await Store.open(url, { runs: 10 * DAY, runsPerGroup: 3, files: 2000 }, createLogger("silent"));
  const valkey = new Redis(url);
  onTestFinished(() => [store.close(), valkey.disconnect()]);
  for (const [id, group, settled] of [
    ["open", "a", false],
    ...[1, 2, 3, 4].map((n) => [`a${n}`, "a", true]),
    ["old", "gone", true],
    ["new", "gone", true],
  ]) {
    await store.runs.insert({ ...aRun(), id, group });
    await store.runs.update(id, (now) => ({ ...now, cleared: settled, told: settled }));
    await store.deliveries.set(`${id}:end`, { format: 1, reposts: 0 });
    await store.runs.results.set(id, randomBytes(400));
  }
  await valkey.zadd("gpubot:runs:of:gone", Date.now() - 11 * DAY, "old");
  await store.prune();
  const left = async (kind) => (await valkey.keys(`gpubot:${kind}:*`)).map((name) => name.split(":")[2]).toSorted();
  expect(await left("run")).toEqual(["a2", "a3", "a4", "new", "open"]);
  expect([await left("delivery"), await left("results")]).toEqual([await left("run"), ["new"]]);
  // What was pruned has given its room back.
  expect(await valkey.hget("gpubot:blobs:results:sizes", "")).toBe("400");
});
