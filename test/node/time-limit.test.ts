import { afterEach, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { attach } from "../support/cuda-image.ts";
import { useRealCourse } from "../support/real-course.ts";

const course = useRealCourse({ features: ["dev", "apply"], timing: { saveTime: "8s", startTimeout: "30s" } });
const { run, card } = course;
afterEach(course.reset);

const saver = `#!/bin/sh
trap 'sleep 1; echo saved >/output/model.txt; echo Good$((1 + 1))bye; exit 0' TERM
echo Step$((2 + 2)); while :; do sleep 1 & wait; done`;
const podOf = async (id) => (await course.podsOf(id))[0];
const secondsOf = async (id) => {
  const { startedAt, finishedAt } = (await podOf(id)).status.containerStatuses[0].state.terminated;
  return (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000;
};
const resultOf = async (id) => {
  const results = await until("the results", () =>
    course.cards(id).find(({ embeds }) => /Result/.test(embeds[0].title)),
  );
  return String(Buffer.from(results.files[0].data));
};

test("an extended limit holds while the bot is down, for a run and a shell, and the log and results are kept", async () => {
  const id = await run(course.a, {
    file: attach("train", saver),
    command: "echo first && ./train | tee log",
    time: "8s",
  });
  await card(id, /Running/);
  expect(await course.ask(course.a, "extend", { time: "7s" })).toMatch(/limit of 15 sec/);
  const [shell] = /run-\w+/.exec(await course.ask(course.b, "dev", { image: "sandbox/train:1", time: "8s" }));
  await card(shell, /Running/);
  await course.bots[0].kill();
  for (const one of [id, shell])
    await until("the program's end", async () => (await podOf(one)).status.containerStatuses[0].state.terminated, {
      timeout: 60_000,
    });
  // The old limit would have stopped it by 20 s, and the Job's deadline would have deleted the pod.
  expect(await secondsOf(id)).toBeGreaterThanOrEqual(24);

  await course.startBot();
  await card(id, /out of time[^]*15 sec[^]*Good2bye/);
  expect(await resultOf(id)).toBe("saved\n");
  await card(shell, /out of time/);
});

test("an applied Job has a run's folders and variables, and its results come back", async () => {
  const script = "df -k /dev/shm | awk 'END { print ($2 > 65536) }' >/output/a.txt; echo $GPUBOT_RUN >>/output/a.txt";
  const containers = [{ name: "train", image: "sandbox/train:1", command: ["sh", "-c", script] }];
  const job = {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name: "mine" },
    spec: { template: { spec: { containers } } },
  };
  const preview = await course.a.command("apply", { file: attach("job.json", JSON.stringify(job)) });
  const [id] = /run-\w+/.exec(course.text(await course.press(course.a, preview, "Apply")));
  expect(await resultOf(id)).toBe(`1\n${id}\n`);
});
