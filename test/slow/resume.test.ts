import { afterEach, expect, test } from "vitest";
import { MAX_ATTEMPTS } from "../../src/domain/run.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ volumes: true, settings: { line: { policy: "first-come" }, rules: { longestTime: "2h" } } });
const { run, card, ask, text } = course;
afterEach(course.reset);

const variablesOf = (pod) => Object.fromEntries(pod.spec.containers[0].env.map(({ name, value }) => [name, value]));

test("at its limit a run goes to the back of the line, and then on in the same folder", async () => {
  await card(await run(course.b), /Running/);
  const id = await run(course.a, { time: "5s", resume: true });
  await card(id, /Running[^]*attempt 1 of at most 20/);
  const [first] = (await course.podsOf(id)).map(variablesOf);
  const next = await run(course.a);
  await card(next, /Running/);
  await card(id, /Waiting[^]*Attempt 1 met its time limit/);
  expect(await ask(course.a, "extend", { run: id, time: "3h" })).toMatch(/may last 2 hr.* 1 hr.* at most/);
  expect(await ask(course.a, "extend", { run: id, time: "1h" })).toMatch(/limit of 1 hr/);

  await course.exit(next);
  await card(id, /Running[^]*attempt 2 of at most 20/);
  expect((await course.podsOf(id)).map(variablesOf)).toEqual([{ ...first, GPUBOT_ATTEMPT: "2" }]);
  course.kubelet.find(`${id}-2`).exit(0);
  await card(id, /Finished/);
  await expect.poll(() => course.pings(id).map(text)).toEqual([expect.stringContaining("Finished")]);
  expect(await ask(course.a, "extend", { run: id, time: "1m" })).toMatch(/has ended/);
});

test("a run that has used up its attempts ends out of time, and one that fails is not started again", async () => {
  const id = await run(course.a, { time: "4s", resume: true });
  const store = await Store.open(course.box.environment.REDIS_URL, { files: 2 ** 20 }, createLogger("silent"));
  const lostAttempts = Array.from({ length: MAX_ATTEMPTS.resuming - 1 }, () => ({ cause: "time-limit", at: 0 }));
  await store.runs.update(id, (now) => ({ ...now, lostAttempts })).finally(() => store.close());
  await card(id, /out of time[^]*unfinished after 20 attempts/);

  const failing = await run(course.a, { resume: true });
  await course.exit(failing, 1);
  expect(text(await card(failing, /Failed/))).not.toMatch(/attempt/i);
});
