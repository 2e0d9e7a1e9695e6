import { afterEach, expect, onTestFinished, test } from "vitest";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { DAY } from "../../src/util/duration.ts";
import { useCourse } from "../support/course.ts";
import { bar } from "../support/training-logs.ts";

const course = useCourse({ volumes: true });
const { card, run, text } = course;

afterEach(course.reset);

test("the simulated training goes on from its checkpoint, and one curve covers its attempts", async () => {
  const id = await run(course.a, { image: "sandbox/finetune:1", time: "8s", resume: true });
  const resumed = /Going on from checkpoint-(\d+)/;
  const steps = Number(resumed.exec(text(await card(id, resumed)))[1]) + 12;
  await card(id, new RegExp(`checkpoint-${steps}`));
  await course.ask(course.a, "cancel", { run: id });
  const final = await card(id, /Cancelled[^]*Final figures: loss=/);
  expect(final.files.map(({ name }) => name)).toContain(`${id}.png`);

  const retention = { runs: DAY, runsPerGroup: 10_000, files: 2 ** 30 };
  const store = await Store.open(course.box.environment.REDIS_URL, retention, createLogger("silent"));
  onTestFinished(() => store.close());
  const [{ points }] = (await store.runs.scan(await store.runs.get(id))).series;
  // The loss is printed at every fourth step, and this is the very first.
  expect(points[0]).toBe(2.1294);
  expect(points.length + 1).toBeGreaterThanOrEqual(steps / 4);
});

test("only a run that cannot go on is warned that it will overrun", async () => {
  const cards = [];
  for (const resume of [false, true]) {
    const id = await run(course.a, { image: "cuda", command: "python train.py idle=0", time: "10m", resume });
    await card(id, /Running/);
    course.kubelet.find(id).print(bar(60, 1200));
    cards.push(text(await card(id, /step 60\/1200/)));
  }
  expect(cards.map((one) => one.includes("will not finish in time"))).toEqual([true, false]);
});
