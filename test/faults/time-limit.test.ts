import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse();

test("the warning before the time limit adds time, and the new limit holds while the bot is down", async () => {
  const id = await course.run(course.a, { time: "30s" });
  await course.card(id, /Running/);
  const warning = await until("the warning", () => course.pings(id)[0], { timeout: 40_000 });
  for (const _ of ["click", "double click"])
    expect(course.text(await course.press(course.a, warning, "Add 30 sec"))).toMatch(/limit of 1 min/);
  await course.card(id, /Running[^]*1 min/);
  await until("the second warning", () => course.pings(id)[1], { timeout: 40_000 });
  await course.bots[0].kill();
  await until("the pod to be stopped", async () => (await course.podsOf(id))[0].status.phase === "Failed", {
    timeout: 40_000,
  });

  await course.startBot();
  await course.card(id, /time limit of 1 min[^]*step \d+/);
  await until("the last ping", () => course.pings(id)[2]);
  expect(course.pings(id).map((ping) => course.text(ping).includes("It reaches its time limit"))).toEqual([
    true,
    true,
    false,
  ]);
});
