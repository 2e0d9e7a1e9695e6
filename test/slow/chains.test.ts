import { expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({
  volumes: true,
  groups: [{ name: "group-a" }, { name: "group-b", settings: { storage: "none", rules: { mostWaiting: 2 } } }],
});
const { ask, card, press, text } = course;

const idIn = (reply) => /(run|sweep)-\w+/.exec(reply.embeds[0].description)[0];
const run = async (visitor, options) =>
  idIn(await visitor.command("run", { image: "sandbox/train:1", gpus: 0, cpu: "250m", memory: "512Mi", ...options }));
const variablesOf = async (id) => {
  const [job] = await course.jobsOf(id);
  return Object.fromEntries(job.spec.template.spec.containers[0].env.map(({ name, value }) => [name, value]));
};

test("each link starts when the one before has succeeded, and gets its folder", async () => {
  const { a } = course;
  const prepare = await run(a, { name: "Prepare" });
  expect(await a.suggest("run", "after", "prep")).toMatchObject([{ value: prepare }]);
  const reply = await a.command("run", { image: "sandbox/train:1", after: "prepare" });
  expect(text(reply)).toMatch(new RegExp(`when ${prepare} has succeeded[^]*GPUBOT_AFTER_DIR`));
  const train = idIn(reply);
  const evaluate = await run(a, { after: train });
  await card(evaluate, new RegExp(`Waiting[^]*${train} has not started, because it waits for ${prepare}[^]*starts by`));
  expect(await ask(a, "why-pending")).toMatch(
    new RegExp(`waits for ${train} to succeed[^]*${prepare} has been running`),
  );
  expect(await ask(a, "status")).toMatch(new RegExp(`Waiting · ${evaluate} .* after ${train} · This run starts by`));
  expect(await ask(a, "extend", { run: train, time: "10m" })).toMatch(/limit of 40/);
  expect(await course.jobsOf(train)).toEqual([]);

  await course.exit(prepare);
  await card(train, /Running/);
  expect((await variablesOf(train)).GPUBOT_AFTER_DIR).toBe(`/data/runs/${prepare}`);
  expect(await course.jobsOf(evaluate)).toEqual([]);
  await course.exit(train);
  await card(evaluate, /Running/);
  expect(await ask(a, "run", { image: "sandbox/hello:1", after: prepare })).toMatch(/has succeeded already/);
});

test("a failure cancels all behind it with one ping, and Run again mends the chain link by link", async () => {
  const { a } = course;
  const first = await run(a);
  const second = await run(a, { after: first });
  const third = await run(a, { after: second });
  await course.exit(first, 1);
  const secondCard = await card(second, new RegExp(`Cancelled[^]*It never ran, because ${first} failed`));
  const thirdCard = await card(third, new RegExp(`waited for ${second}, and earlier in the chain ${first} failed`));
  const [ping] = await until("the ping", () => course.pings(second).length > 0 && course.pings(second));
  expect(text(ping)).toMatch(/Your other runs that waited for that one are cancelled too/);
  expect(await ask(a, "run", { image: "sandbox/hello:1", after: third })).toMatch(
    new RegExp(`could never start, because ${first} failed[^]*Nothing was queued`),
  );

  expect(text(await press(a, secondCard, "Run again"))).toMatch(`Run ${first} again first`);
  const firstCopy = idIn(await press(a, await card(first, /Run again/), "Run again"));
  const secondCopy = await press(a, secondCard, "Run again");
  expect(text(secondCopy)).toMatch(`when ${firstCopy} has succeeded`);
  const form = await press(a, thirdCard, "Edit and run");
  expect(text(await a.submit(form, { time: "5m" }))).toMatch(`when ${idIn(secondCopy)} has succeeded`);
  expect(text(await a.submit(form, { options: "gpus:0\ncpu:250m\nmemory:512Mi" }))).toMatch(
    /^(?![^]*succeeded)[^]*Accepted/,
  );
  expect([course.pings(second).length, course.pings(third).length, await course.jobsOf(second)]).toEqual([1, 0, []]);
});

test("a chain needs no volume, counts as waiting, and does not reach into another group", async () => {
  const { a, b } = course;
  const refusalOf = async (after) => (await ask(b, "run", { image: "sandbox/hello:1", after })).replaceAll(after, "ID");
  expect(await refusalOf("run-bcdfgh")).toMatch(/has no run or sweep ID/);
  expect(await refusalOf(await run(a))).toBe(await refusalOf("run-bcdfgh"));

  const first = await run(b);
  await card(first, /Running/);
  const reply = await b.command("run", { image: "sandbox/train:1", after: first });
  expect(text(reply)).toMatch(/no volume, so it gets no folder/);
  const dropped = await run(b, { after: first });
  expect(await refusalOf(first)).toMatch(/mostWaiting/);
  expect(await ask(b, "cancel", { run: dropped })).toMatch(/is cancelled/);
  await course.exit(first);
  await card(idIn(reply), /Running/);
  expect(await variablesOf(idIn(reply))).not.toHaveProperty("GPUBOT_AFTER_DIR");
  expect(await course.jobsOf(dropped)).toEqual([]);
});

test("a sweep can be a link, and hands on its best run's folder", async () => {
  const { a } = course;
  const sweep = (options) => run(a, { image: "sandbox/tune:1", each: "lr=0.5,0.01,0.0001", ...options });
  const first = await run(a);
  const search = await sweep({ after: first, rank: "min loss", name: "search" });
  const last = await run(a, { after: "search" });
  expect(await a.suggest("run", "after", "search")).toMatchObject([{ value: search }]);
  await card(last, new RegExp(`${search} has not started, because it waits for ${first}`));
  await course.exit(first);
  await card(last, /Running[^]*with the folder of/);
  const { GPUBOT_AFTER_DIR: best, GPUBOT_AFTER_DIRS: all } = await variablesOf(last);
  expect(await variablesOf(best.split("/").at(-1))).toMatchObject({
    lr: "0.01",
    GPUBOT_AFTER_DIR: `/data/runs/${first}`,
  });
  expect(new Set(all.split(" ")).size).toBe(3);

  const doomed = await sweep({ after: last });
  const quiet = await sweep({ after: doomed });
  await a.command("cancel", { run: last });
  const quietCard = await card(quiet, new RegExp(`Cancelled[^]*earlier in the chain ${last} was cancelled`));
  await until("the ping", () => course.pings(doomed).length > 0);
  await press(a, await card(last, /Run again/), "Run again");
  const copy = idIn(await press(a, await card(doomed, /Run again/), "Run again"));
  expect(text(await press(a, quietCard, "Run again"))).toMatch(`when ${copy} has succeeded`);
  expect([doomed, quiet].map((id) => course.pings(id).length)).toEqual([1, 0]);
});
