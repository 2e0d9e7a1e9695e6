import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { until } from "../../src/support/time.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false });
const { run, card, ask, askUntil, text, exit } = course;
let worker;

beforeAll(async () => {
  [, worker] = await Promise.all([course.startBot("gateway"), course.startBot("worker")]);
});
afterEach(async () => {
  course.box.discord.faultFor = () => undefined;
  await course.reset();
  course.box.discord.guild.messages.length = 0;
});

const CHANNELS = ["group-a", "group-b", "grupo-c", "staff"];
const inEachChannel = (icon) =>
  CHANNELS.map(
    (channel) =>
      course.box.discord.visit("teacher", channel).messages.filter(({ embeds }) => embeds[0]?.title?.startsWith(icon))
        .length,
  );
const everyoneHears = (icon) =>
  until(`${icon} in every channel`, () => inEachChannel(icon).every((count) => count > 0));
const storeIsBack = () => askUntil(course.a, "cancel", {}, /You have no run/);

describe("a worker", () => {
  test("that is killed in mid-run is replaced: one Job, one card, one ping", async () => {
    const id = await run(course.a);
    await card(id, /Running/);
    await worker.kill();
    course.kubelet.find(id).exit(0);
    const meanwhile = await run(course.b);
    worker = await course.startBot("worker");

    await card(id, /Finished[^]*Training/);
    await card(meanwhile, /Running/);
    await until("the ping", () => course.pings(id).length > 0);
    expect(
      [await course.jobsOf(id), await course.jobsOf(meanwhile), course.cards(id), course.pings(id)].map(
        ({ length }) => length,
      ),
    ).toEqual([1, 1, 1, 1]);
  });

  test("that is killed just as Discord takes its card leaves one card", async () => {
    course.box.discord.faultFor = ({ method, path }) => {
      if (method !== "POST" || !path.startsWith("/channels/")) return undefined;
      worker.signal("SIGKILL");
      return "lose-reply";
    };
    const id = await run(course.a);
    await until("the worker's death", () => !worker.running);
    course.box.discord.faultFor = () => undefined;
    // Long enough ago for Discord to have forgotten the nonce.
    course.cards(id)[0].nonce = undefined;
    worker = await course.startBot("worker");
    await card(id, /Running/);
    expect(course.cards(id)).toHaveLength(1);
    expect(await course.jobsOf(id)).toHaveLength(1);
  });

  test("that freezes loses the lead to another, and does no harm when it wakes", async () => {
    const second = await course.startBot("worker");
    worker.signal("SIGSTOP");
    const ids = [await run(course.a), await run(course.b), await run(course.a)];
    await card(ids[1], /Running/);
    worker.signal("SIGCONT");
    await card(ids[2], /first in line/);
    await exit(ids[0]);
    await card(ids[2], /Running/);
    expect(await course.list("Job")).toHaveLength(3);
    await second.stop();
    expect(second.exitCode).toBe(0);
  });
});

describe("Discord", () => {
  test("that fails for a while gets the final card afterwards", async () => {
    const id = await run(course.a);
    await card(id, /Running/);
    let failures = 0;
    course.box.discord.faultFor = ({ path }) => (path.startsWith("/channels/") && failures++ < 10 ? "fail" : undefined);
    course.kubelet.find(id).exit(0);
    await card(id, /Finished/);
    await until("the ping", () => course.pings(id).length > 0);
    expect(failures).toBeGreaterThan(10);
  });

  test("whose card was deleted gets a new one", async () => {
    const id = await run(course.a);
    course.box.discord.guild.delete(await card(id, /Running/));
    course.kubelet.find(id).exit(0);
    await card(id, /Finished/);
    expect(course.cards(id)).toHaveLength(1);
  });

  test("that refuses a channel is not hammered, and staff hear of it", async () => {
    let posts = 0;
    course.box.discord.faultFor = ({ path }) => {
      if (path.startsWith(`/channels/${course.b.channel.id}`)) posts++;
    };
    course.b.channel.locked = true;
    expect(await ask(course.b, "run", { image: "sandbox/vector-add:1" })).toContain("I may not post in this channel");
    await askUntil(course.b, "status", {}, /Finished · run-\w+ · vector-add/);
    course.b.channel.locked = false;
    expect(course.staff.messages.map(text)).toEqual([expect.stringContaining("channel of group-b")]);
    expect(posts).toBe(1);
  });
});

describe("the API server", () => {
  test("that dies is announced once everywhere; runs wait, answers give their age, and the recovery follows", async () => {
    const running = await run(course.b);
    await card(running, /Running/);
    await course.plane.apiServer.kill();
    await everyoneHears("🔴");
    expect(text(course.a.messages[0])).toMatch(/I cannot reach the cluster[^]*do not retry/);

    const id = await run(course.a);
    await card(id, /Waiting[^]*cannot reach the cluster/);
    expect(await ask(course.a, "status")).toMatch(/What I know of it is \d+ sec old[^]*Free: 1 of 2/);
    expect(await ask(course.a, "why-pending")).toMatch(/\d+ sec old/);
    course.kubelet.find(running).exit(0);

    // A restart neither repeats the alert nor forgets the outage.
    await worker.stop();
    worker = await course.startBot("worker");
    await course.plane.startApiServer();
    await everyoneHears("🟢");
    expect(text(course.staff.messages.at(-1))).toMatch(/could not reach it for \d+ sec/);
    await card(id, /Running/);
    await card(running, /Finished[^]*Training/);
    expect([inEachChannel("🔴"), inEachChannel("🟢")]).toEqual([
      [1, 1, 1, 1],
      [1, 1, 1, 1],
    ]);
  });

  test("that is silent for one probe is not announced", async () => {
    const before = worker.output.length;
    course.plane.apiServer.signal("SIGSTOP");
    await until("the worker to notice", () => worker.output.slice(before).includes('"unreachable"'));
    course.plane.apiServer.signal("SIGCONT");
    await card(await run(course.a), /Running/);
    expect([inEachChannel("🔴"), inEachChannel("🟢")]).toEqual([
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ]);
  });
});

describe("Valkey", () => {
  test("that is frozen refuses a run, which does not start when it wakes", async () => {
    course.box.valkey.signal("SIGSTOP");
    const reply = await ask(course.a, "run", { image: "sandbox/train:1", name: "refused" });
    course.box.valkey.signal("SIGCONT");
    expect(reply).toContain("nothing was queued");
    await storeIsBack();
    await card(await run(course.a), /Running/);
    expect(await course.list("Job")).toHaveLength(1);
    expect(await ask(course.a, "status")).not.toContain("refused");
  });

  test("that is down leaves the gateway to answer and to send outage alerts, which are not repeated afterwards", async () => {
    const id = await run(course.b);
    await card(id, /Running/);
    await course.box.valkey.kill();
    expect(await ask(course.a, "run", { image: "sandbox/train:1" })).toContain("nothing was queued");
    expect(await ask(course.a, "status")).toMatch(/Free: 1 of 2 GPUs[^]*cannot list the runs/);

    await course.plane.apiServer.kill();
    await everyoneHears("🔴");
    course.box.valkey.start();
    await storeIsBack();
    await course.plane.startApiServer();
    await everyoneHears("🟢");
    await exit(id);
    await card(id, /Finished/);
    expect([inEachChannel("🔴"), inEachChannel("🟢")]).toEqual([
      [1, 1, 1, 1],
      [1, 1, 1, 1],
    ]);
  });
});
