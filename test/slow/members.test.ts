import { afterEach, beforeAll, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { event } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";

// Two members of one group, who must not get in each other's way.

const course = useCourse({ settings: { rules: { mostWaiting: 2 } } });
const { run, card, ask, text, press, exit } = course;
const colleague = () => course.box.discord.visit("colleague", "group-a");
const liveRuns = async () => (await course.staff.suggest("cancel", "run", "run-")).map(({ value }) => value);
async function finished(visitor, options) {
  const id = await run(visitor, { image: "sandbox/hello:1", gpus: 0, ...options });
  await until("the ping", () => course.pings(id)[0]);
  return card(id, /Finished/);
}

beforeAll(() => {
  course.box.discord.guild.members.push({ id: "400000000000000077", name: "colleague", roles: course.a.member.roles });
});
afterEach(course.reset);

test("a value of env that the program prints is hidden, and a plain number is not", async () => {
  const id = await run(course.a, { env: "DATASET=acme-merger-2026 EPOCHS=3" });
  await card(id, /Running/);
  course.kubelet.find(id).print("reading acme-merger-2026 for 3 epochs\n");
  await card(id, /Running[^]*reading \[hidden\] for 3 epochs/);
  await course.create(event(`Job/${id}`, "Odd", "cannot open acme-merger-2026", { namespace: "group-a", ago: -1e6 }));
  await course.askUntil(colleague(), "events", {}, /cannot open \[hidden\]/);
  await exit(id);
  await card(id, /Finished[^]*reading \[hidden\] for 3 epochs/);
  expect(await ask(colleague(), "logs", { run: id })).toContain("reading [hidden] for 3 epochs");
});

test("Run again uses a member's env for that member alone", async () => {
  const secretive = await finished(course.a, { env: "HF_TOKEN=hunter2" });
  expect(text(await press(colleague(), secretive, "Run again"))).toMatch(/values of HF_TOKEN[^]*Nothing was queued/);
  expect(text(await press(course.a, secretive, "Run again"))).toContain("Accepted");
  const plain = await finished(course.a, { env: "EPOCHS=3" });
  expect(text(await press(colleague(), plain, "Run again"))).toContain("Accepted");
});

test("a double click on Run again makes one run", async () => {
  const id = await run(course.a);
  await exit(id);
  const final = await card(id, /Finished/);
  await Promise.all([press(course.a, final, "Run again"), press(course.a, final, "Run again")]);
  expect(await liveRuns()).toHaveLength(1);
});

test("one member's waiting runs keep no colleague from sending one", async () => {
  for (const gpus of [2, 2]) await run(course.a, { gpus });
  expect(await ask(course.a, "run", { image: "sandbox/train:1" })).toContain("mostWaiting");
  expect(await ask(colleague(), "test")).toContain("Accepted");
});

test("a fix asks for less, and leaves a colleague's runs alone", async () => {
  const theirs = [await run(colleague()), await run(colleague())];
  for (const id of theirs) await card(id, /Running/);
  const id = await run(course.a, { gpus: 2 });
  const waiting = await card(id, /No node could hold it[^]*Waiting will not help[^]*Ask for gpus: 1/);
  const whole = await course.why(course.a, id, /No node could hold it[^]*Ask for gpus: 1[^]*Also: .*quota/);
  expect(text(waiting) + whole).not.toMatch(/starts by itself|Let one of those end|Delete|Cancel run-/);
  await press(course.a, waiting, "Apply the fix");
  await card(id, /has no room[^]*first in line/);
  expect(await course.why(course.a, id, /Let one of those end[^]*first in line/)).not.toContain("nothing to do");
  expect((await liveRuns()).toSorted()).toEqual([id, ...theirs].toSorted());
  await exit(theirs[0]);
  await card(id, /Running/);
});

test("a name means the run that goes on, and two that go on are told apart", async () => {
  const older = await run(course.a, { name: "train" });
  await finished(course.a, { name: "train" });
  const twin = await run(course.a, { name: "train" });
  expect(await ask(course.a, "cancel", { run: "train" })).toContain("Several runs of that name");
  await exit(twin);
  await card(twin, /Finished/);
  expect(await ask(course.a, "cancel", { run: "train" })).toContain(older);
  await card(older, /Cancelled/);
});

test("a long run that ends after several short ones is the one that commands mean", async () => {
  const long = await run(course.a);
  await card(long, /Running/);
  for (let count = 0; count < 3; count++) await finished(course.a);
  await exit(long, 1);
  await card(long, /Failed/);
  for (const name of ["status", "logs", "problem"]) expect(await ask(course.a, name), name).toContain(long);
});

test("the ping names the run, and comes for a colleague's cancel but not for one's own", async () => {
  const [own, other] = [await run(course.a), await run(course.a, { name: "matmul v2" })];
  await press(course.a, await card(own, /Running/), "Cancel");
  await card(own, /Cancelled/);
  await press(colleague(), await card(other, /Running/), "Cancel");
  expect(text(await until("the ping", () => course.pings(other)[0]))).toContain("matmul v2");
  expect(course.pings(own)).toEqual([]);
});
