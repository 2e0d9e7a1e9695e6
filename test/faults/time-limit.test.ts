import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse();

test("an author is warned before the time limit, which then holds while the bot is down", async () => {
  const id = await course.run(course.a, { time: "30s" });
  await course.card(id, /Running/);
  await until("the warning", () => course.pings(id)[0], { timeout: 40_000 });
  await course.bots[0].kill();
  await until("the pod to be stopped", async () => (await course.podsOf(id))[0].status.reason === "DeadlineExceeded");

  await course.startBot();
  await course.card(id, /time limit[^]*Training/i);
  await until("the last ping", () => course.pings(id)[1]);
  expect(course.pings(id).map((ping) => course.text(ping).includes("It reaches its time limit"))).toEqual([
    true,
    false,
  ]);
});
