import { beforeAll, expect, test } from "vitest";
import { DAY } from "../../src/util/duration.ts";
import { Store } from "../../src/store/store.ts";
import { useCourse } from "../support/course.ts";
import { log } from "../support/gateway.ts";

const course = useCourse({ settings: { rules: { mostWaiting: "none" } } });
const { press, text } = course;
let store;

beforeAll(async () => {
  store = await Store.open(course.box.environment.REDIS_URL, { runs: DAY, runsPerGroup: 100 }, log);
  return () => store.close();
});

const fieldsOf = ({ components }) =>
  Object.fromEntries(
    components.map(({ component, description }) => [component.custom_id, { value: component.value, description }]),
  );

/** Returns the final card and the spec of a run that student-a has started and cancelled. */
async function ended(options) {
  const id = await course.run(course.a, { gpus: 0, ...options });
  await course.a.command("cancel", { run: id });
  return { id, card: await course.card(id, /\[Edit and run]/), spec: (await store.runs.get(id)).spec };
}

async function specOf(reply) {
  expect(text(reply)).toMatch(/Accepted/);
  return (await store.runs.get(/run-\w+/.exec(reply.embeds[0].description)[0])).spec;
}

test("an unchanged form gives the same run, and a changed one differs in that alone", async () => {
  const { a } = course;
  const file = { name: "train.py", data: Buffer.from("print(1)\n") };
  const { card, spec } = await ended({ file, time: "25m", memory: "1gb", name: "a: b", env: `A="it's" B="x y"` });
  const form = await press(a, card, "Edit and run");
  const { command, time, options, env } = fieldsOf(form);
  expect([command.description, time.value, env.value]).toEqual([
    "The attached file is kept: train.py",
    "25m",
    `A="it's"\nB='x y'`,
  ]);
  expect(options.value).toMatch(/^gpus:0\nmemory:1Gi\nname:a: b\ngpu-type:\n/);
  expect(await specOf(await a.submit(form))).toEqual(spec);
  expect(await specOf(await a.submit(form, { time: "90s", options: "gpus:0\nname:b", image: "CUDA" }))).toEqual({
    ...spec,
    image: expect.stringContaining("cuda:"),
    timeLimitSeconds: 90,
    memory: undefined,
    name: "b",
  });
});

test("the attached files start as the new command needs", async () => {
  const file = { name: "add.cu", data: Buffer.from("int main() {}\n") };
  const { card, spec } = await ended({ file, command: "ls" });
  const { source } = await specOf(await course.a.submit(await press(course.a, card, "Edit and run"), { command: "" }));
  expect(source).toEqual({ ...spec.source, build: expect.arrayContaining(["add.cu"]), start: ["./add"] });
});

test("a slip is named, and nothing that was typed is lost or audited", async () => {
  const { a } = course;
  const { card } = await ended({});
  const typed = { command: "python b.py", options: "gpus:0\nmemroy:1Gi\nKEY=hush-1", env: "KEY=hush-2" };
  const refusal = await a.submit(await press(a, card, "Edit and run"), typed);
  expect(text(refusal)).toMatch(/Did you mean memory\?/);
  const form = await press(a, refusal, "Back to the form");
  for (const [name, value] of Object.entries(typed)) expect(fieldsOf(form)[name].value).toBe(value);
  expect(await specOf(await a.submit(form, { options: "gpus:0\nmemory:1Gi" }))).toMatchObject({
    command: { line: "python b.py" },
    env: [{ name: "KEY", value: "hush-2" }],
  });
  const audit = JSON.stringify(await store.audit.all());
  expect(audit).toMatch(/form edit id:run-\w+ image:sandbox\/train:1 command:python b\.py/);
  expect(audit + text(refusal) + course.bots[0].output).not.toMatch(/hush/);
});

test("a colleague's values are neither shown nor handed to a changed run, and another group gets no form", async () => {
  const { id, card } = await ended({ env: "TOKEN=hush-value WORD=hush" });
  const colleague = course.box.discord.visit("teacher", "group-a");
  const form = await press(colleague, card, "Edit and run");
  expect(fieldsOf(form).env.value).toBe("TOKEN=…\nWORD=…");
  expect(text(await colleague.submit(form))).toMatch(/another member's values of TOKEN/);
  expect(text(await colleague.submit(form, { command: "env", env: "WORD=…" }))).toMatch(
    /values of WORD are another member's/,
  );
  expect((await specOf(await colleague.submit(form, { env: "TOKEN=mine" }))).env).toEqual([
    { name: "TOKEN", value: "mine" },
  ]);
  const absent = text(await course.b.command("status", { run: id })).split("\n")[1];
  expect(text(await press(course.b, card, "Edit and run"))).toContain(absent);
  expect(text(await course.b.submit(form))).toContain(absent);
});

test("values that outgrow their field once quoted are kept whole", async () => {
  const { card, spec } = await ended({ command: `echo ${"x".repeat(3995)}`, env: `A=${"x".repeat(3991)}\\ y B=1` });
  const form = await press(course.a, card, "Edit and run");
  const { command, env } = await specOf(
    await course.a.submit(form, { env: fieldsOf(form).env.value.replace("B=…", "B=2") }),
  );
  expect([command, env]).toEqual([spec.command, [spec.env[0], { name: "B", value: "2" }]]);
});

test("history offers the form, and a run that has no options does not", async () => {
  const { a } = course;
  const { id } = await ended({ name: "needle" });
  expect((await press(a, await a.command("runs", { search: "needle" }), "Edit and run")).custom_id).toBe(`edit:${id}`);
  const [check] = /run-\w+/.exec(await course.ask(a, "test"));
  await a.command("cancel", { run: check });
  const card = await course.card(check, /\[Run again]/);
  expect(text(card)).not.toContain("Edit and run");
  expect(text(await a.click(card, `edit:${check}`))).toMatch(/no options to edit/);
});
