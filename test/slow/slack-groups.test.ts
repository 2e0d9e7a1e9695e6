import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { useCourse } from "../support/course.ts";

const course = useCourse({ service: "slack" });
const { box, ask, press, text } = course;
const offer = (options) => course.staff.command("gpu-admin group add", options);
const add = async (options) => text(await press(course.staff, await offer(options), "Set them up"));
const channel = (wanted) => box.slack.workspace.channels.find(({ name }) => name === wanted);
const peopleIn = (name) =>
  channel(name)
    .members.slice(1)
    .map((id) => box.slack.workspace.member(id).name);
const remove = (name) => course.staff.command("gpu-admin group remove", { name });

test("a setup outlasts a 429, a repeat invites who has joined since, and an archived channel keeps its name", async () => {
  const limited = new Set();
  box.slack.faultFor = ({ method }) =>
    method === "conversations.create" && !limited.has(method) && limited.add(method) ? "limit" : undefined;
  const options = { name: "Robots", members: "visitor@lab.example late@lab.example" };
  expect(await add(options)).toMatch(/ready: #robots[^]*not in the workspace.*: late@lab.example\./);
  expect([channel("robots").isPrivate, peopleIn("robots")]).toEqual([true, ["teacher", "visitor"]]);

  const { workspace } = box.slack;
  workspace.members.push({ id: "U0LATECOMER", name: "late", email: "late@lab.example", team: workspace.id });
  await add(options);
  expect(peopleIn("robots")).toEqual(["teacher", "visitor", "late"]);

  const question = await remove("Robots");
  expect(text(question)).toMatch(/delete what I made for it: its namespace,[^]*I archive the channel/);
  expect(text(await press(course.staff, question, "Remove and delete"))).toContain("archived or deleted");
  expect(channel("robots").isArchived).toBe(true);
  expect(await add({ name: "Robots", namespace: "robots-again" })).toContain("ready: #robots-gpu");
});

test("a private channel is adopted once the bot is in it, and is left when its group is removed", async () => {
  const { workspace } = box.slack;
  const own = { id: "C0123VISION", name: "vision", isPrivate: true, members: [] };
  workspace.channels.push(own);
  expect(text(await offer({ name: "Visión", channel: own.id }))).toContain("/invite @gpubot");
  own.members.push(workspace.bot.id);
  expect(text(await offer({ name: "Visión", role: "vision" }))).toContain("Slack has no roles");
  expect(text(await offer({ name: "Visión", channel: "staff" }))).toContain("is for staff");
  expect(await add({ name: "Visión", members: "visitor@lab.example" })).toContain("ready: #vision");
  expect(peopleIn("vision")).toEqual(["visitor"]);
  await press(course.staff, await remove("Visión"), "Remove and delete");
  expect(own.isArchived).toBeUndefined();
});

test("a group that was made on Discord rests until it is added again, and keeps its namespace", async () => {
  const valkey = new Redis(box.environment.REDIS_URL);
  onTestFinished(() => valkey.disconnect());
  const [role, old] = ["300000000000000070", "200000000000000070"];
  const record = { format: 1, id: "Moved", namespace: "kept", channel: old, role, made: [role, old], members: ["ana"] };
  await valkey.hset("gpubot:groups", record.id, JSON.stringify(record));
  expect(await ask(course.staff, "gpu-admin group list")).toMatch(/other chat service, and are not in use: Moved/);
  await add({ name: "Moved" });
  const list = await ask(course.staff, "gpu-admin group list");
  expect([list.includes("Moved in kept · #moved"), list.includes("not in use")]).toEqual([true, false]);
});
