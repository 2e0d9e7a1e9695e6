import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false });
const { run, card, ask, askUntil, exit, text } = course;
let worker;

const isLiveCard = ({ onlyFor, embeds }) => !onlyFor && /^\S+ (Running|Cancelling) · /.test(embeds[0]?.title);

beforeAll(async () => {
  [, worker] = await Promise.all([course.startBot("gateway"), course.startBot("worker")]);
});
afterEach(async () => {
  course.box.discord.faultFor = () => undefined;
  await course.reset();
  // A final card that was still on its way would be posted anew in the next test.
  await until("the final cards", () => !course.box.discord.guild.messages.some(isLiveCard));
  course.box.discord.guild.messages.length = 0;
});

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
    course.box.discord.faultFor = ({ method, path, body }) => {
      if (method !== "POST" || !path.startsWith("/channels/") || !body.embeds?.[0]?.title?.includes("doomed"))
        return undefined;
      worker.signal("SIGKILL");
      return "lose-reply";
    };
    const id = await run(course.a, { name: "doomed" });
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
    // They are one group's, so that their order does not depend on what the earlier tests have used.
    const ids = [await run(course.a), await run(course.a), await run(course.a)];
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
