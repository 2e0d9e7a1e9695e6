import { beforeAll, expect, test } from "vitest";
import { Store } from "../../src/store/store.ts";
import { until } from "../../src/system/time.ts";
import { DAY } from "../../src/util/duration.ts";
import { useCourse } from "../support/course.ts";
import { log } from "../support/gateway.ts";

const course = useCourse({ settings: { rules: { mostWaiting: 1 } } });
const { ask, card, press, text } = course;
let store;

beforeAll(async () => {
  store = await Store.open(course.box.environment.REDIS_URL, { runs: DAY, runsPerGroup: 100 }, log);
  return () => store.close();
});

const idIn = (reply) => /Accepted as (sweep-\w+)/.exec(reply)?.[1] ?? expect.fail(reply);
const sweep = async (options) => idIn(await ask(course.a, "run", { image: "sandbox/tune:1", ...options }));
const membersOf = async (id) => Promise.all((await store.sweeps.get(id)).members.map((one) => store.runs.get(one)));
const settled = (id) => until("the sweep to settle", async () => (await store.runs.openOfSweep(id)).length === 0);

test("a sweep has one card and one ping, one commit, and repeats only what failed", async () => {
  const { a, b } = course;
  const id = await sweep({ each: "lr=1e-3,0.01 batch=32,512", rank: "max accuracy", repo: "git.example/lab/code" });
  const final = await card(id, /\[Repeat 2 failed]/);
  await settled(id);
  const members = await membersOf(id);
  expect(text(final)).toMatch(
    new RegExp(
      `2 finished · ❌ 2 failed[^]*0.01 +32 +0.\\d+ .*${members[2].id}\n.*1e-3 +32[^]*2 failed in the same way.*memory`,
    ),
  );
  expect(final.files.map(({ name }) => name)).toEqual([`${id}.png`, `${id}.csv`]);
  expect(course.pings(id).map(text)).toEqual([expect.stringContaining("with lr=0.01 batch=32")]);
  expect(a.messages.filter(({ onlyFor }) => !onlyFor)).toHaveLength(2);

  const { checkout } = await store.sweeps.get(id);
  const clones = await Promise.all(
    members.slice(1).map(async (run) => (await course.jobsOf(run.id))[0].spec.template.spec.initContainers),
  );
  for (const containers of clones) expect(containers.flatMap(({ command }) => command)).toContain(checkout.commit);
  expect(await ask(a, "logs", { run: members[1].id })).toContain("batches of 512");
  expect(await ask(a, "status", { run: members[1].id })).toContain(`run 2 of 4 in ${id}`);
  expect(await ask(a, "runs", { search: `${id} batch=512` })).toContain("2 runs");
  expect(await ask(b, "status", { run: id })).toBe(
    (await ask(b, "status", { run: "sweep-222222" })).replaceAll("sweep-222222", id),
  );

  const again = idIn(text(await press(a, final, "Repeat 2 failed")));
  expect(text(await press(a, final, "Repeat 2 failed"))).toContain(`just sent it again, as ${again}`);
  expect((await membersOf(again)).map((run) => [run.spec.each, run.checkout])).toEqual(
    [members[1], members[3]].map(({ spec }) => [spec.each, checkout]),
  );
  await settled(again);
});

test("like failures pause the rest, which go on or are cancelled together", async () => {
  const { a } = course;
  const id = await sweep({ each: "batch=512 seed=1..40", name: "big" });
  const paused = await card(id, /On hold[^]*I have paused the other 3\d[^]*OutOfMemoryError/);
  await until("the ping", () => course.pings(id).length > 0);
  const last = (await membersOf(id)).at(-1);
  expect(await ask(a, "why-pending", { run: last.id })).toContain(`Its sweep ${id} is paused`);
  expect((await ask(a, "status")).match(new RegExp(`${id}|run-\\w+ · big`, "g"))).toEqual([id]);
  expect((await a.suggest("cancel", "run", "")).map(({ value }) => value)).toEqual([id]);
  expect(await ask(a, "extend", { run: "big", time: "5m" })).toMatch(/3\d runs of \S+ now have more time/);
  expect((await store.runs.get(last.id)).spec.timeLimitSeconds).toBe(last.spec.timeLimitSeconds + 300);

  await press(a, paused, "Go on");
  await course.askUntil(a, "why-pending", { run: id }, /Next is run-/);
  expect(text(await press(a, paused, "Cancel all"))).toContain("is cancelled");
  await card(id, /Cancelled ·/);
  await settled(id);
  expect([course.cards(id).length, course.pings(id).length]).toEqual([1, 1]);
});
