import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { useCourse } from "../support/course.ts";

const course = useCourse();
const { box, ask, run, card, press, text } = course;
const teacherIn = (channel) => box.discord.visit("teacher", channel);
const add = async (name) =>
  press(course.staff, await course.staff.command("gpu-admin group add", { name }), "Set them up");
const askToRemove = (name) => course.staff.command("gpu-admin group remove", { name });
const confirm = async (question, button) =>
  text(await course.staff.click(question, question.components[0].components[button].custom_id));

test.each([
  ["kept", 0],
  ["deleted", 1],
])("a group whose channel is %s ends its runs quietly, and leaves them to no later group", async (name, button) => {
  await add(name);
  const id = await run(teacherIn(name), { env: "KEY=hunter2" });
  const shown = await card(id, /Running/);
  await course.exit(await run(teacherIn(name), { gpus: 0 }));
  await course.askUntil(teacherIn(name), "usage", {}, /1 run/);
  expect(await confirm(await askToRemove(name), button)).toContain("is removed");
  expect(shown.embeds[0].title).toContain("Cancelled");
  expect(await ask(course.staff, "gpu-admin audit", { group: name })).toContain(`${name} is removed`);

  await expect
    .poll(async () => text(await add(name).catch(() => undefined)), { timeout: 30_000 })
    .toContain("is ready");
  for (const action of ["logs", "again"])
    expect(text(await teacherIn(name).click(shown, `${action}:${id}`))).toContain("I know no run");
  expect(await ask(teacherIn(name), "usage")).not.toMatch(/[12] runs?/);
  expect(course.staff.messages.map(text)).toEqual([]);
});

test("a group that is also in the settings is not called removed", async () => {
  await add("twice");
  await course.bots[0].stop();
  const settings = parse(readFileSync(box.settingsFile, "utf8"));
  settings.groups.push({ name: "twice", channel: teacherIn("twice").channel.id });
  writeFileSync(box.settingsFile, stringify(settings));
  await course.startBot();
  const question = await askToRemove("twice");
  expect(text(question)).toContain("Remove the copy");
  expect(await confirm(question, 0)).toContain("is in the settings file, and goes on working");
  expect(await ask(teacherIn("twice"), "status")).toContain("Status of twice");
});
