import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { gpubot } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false });
const FIXTURE = resolve("test/fixtures/store-1-course.jsonl");

test("the buttons on the cards of a released store still work", async () => {
  const { environment, settingsFile } = course.box;
  expect((await gpubot(["restore", FIXTURE, "--config", settingsFile], { env: environment })).code).toBe(0);
  await course.startBot();
  const runs = readFileSync(FIXTURE, "utf8")
    .split("\n")
    .filter((line) => line.startsWith('{"key":"gpubot:run:'))
    .map((line) => JSON.parse(JSON.parse(line).value[0]));
  const message = await course.a.command("help");
  const click = async (action, { id, group }) =>
    course.box.discord.visit("teacher", group).click(message, `${action}:${id}`);
  const { length: withResults } = runs.filter(({ attempt }) => attempt.ending?.results?.kept);
  expect(withResults).toBeGreaterThan(0);

  for (const run of runs.filter(({ attempt }) => attempt.ending?.log === "saved")) {
    const { kept } = run.attempt.ending.results ?? {};
    expect(course.text(await click("logs", run))).toContain(`Log of ${run.id}`);
    expect((await click("why", run)).embeds[0].title).toContain(run.id);
    expect(String((await click("yaml", run)).files[0].data)).toContain(run.spec.image);
    expect((await click("results", run)).files).toHaveLength(kept ?? 0);
  }
  const finished = runs.find(({ attempt }) => attempt.ending?.results?.kept);
  await course.card(/Accepted as (run-\w+)/.exec(course.text(await click("again", finished)))[1], /Finished/);
  const open = runs.find(({ attempt }) => !attempt.ending);
  expect(course.text(await click("cancel", open))).toMatch(/cancelled/);
});
