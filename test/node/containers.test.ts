import { afterEach, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { useRealCourse } from "../support/real-course.ts";
import { busyboxBytes } from "../support/real-registry.ts";

const course = useRealCourse({ timing: { saveTime: "3s" } });
const { run, card, text } = course;
afterEach(course.reset);

const LOOK_FOR_GPU = "nvidia-smi || echo no driver in $NVIDIA_VISIBLE_DEVICES";

test("a command's output and exit code reach the card", async () => {
  const passing = await run(course.a, { command: 'echo "$WORD $((6 * 7))"', env: "WORD=answer" });
  const failing = await run(course.b, { command: "echo step $((1 + 1)) broke >&2; exit 3" });
  expect(text(await card(passing, /Finished[^]*answer 42/))).toContain("exit code 0");
  expect(text(await card(failing, /Failed[^]*step 2 broke/))).toContain("exit code 3");
});

test("a card shows the log of a run that is still going", async () => {
  const id = await run(course.a);
  await card(id, /Running[^]*Training[^]*Node: gpu-01/);
  const [pod] = await course.podsOf(id);
  expect(
    await course.exec(pod, ["sh", "-c", "echo epoch 2 >/proc/$(cat /tmp/pid)/fd/1; hostname; exit 5"]),
  ).toMatchObject({
    code: 5,
    stdout: `${pod.metadata.name}\n`,
  });
  await card(id, /Running[^]*epoch 2/);
  await course.exit(id);
  await card(id, /Finished/);
});

test("a run with a GPU sees nvidia-smi and its own GPU, and one with none sees neither", async () => {
  course.setNvidiaSmi('#!/bin/sh\necho "Tesla T4 as $NVIDIA_VISIBLE_DEVICES."');
  const given = await run(course.a, { command: LOOK_FOR_GPU });
  const without = await run(course.b, { command: LOOK_FOR_GPU, gpus: 0 });
  await card(given, /Finished[^]*Tesla T4 as GPU-\d\./);
  expect(text(await card(without, /Finished[^]*no driver in void/))).toContain("nvidia-smi: not found");
});

test("the nvidia runtime serves only the containers of a pod that ask for a GPU", async () => {
  const plain = course.addImage("plain:1");
  const command = ["sh", "-c", LOOK_FOR_GPU];
  const containers = [
    { name: "all", image: "sandbox/train:1", command },
    { name: "void", image: "sandbox/train:1", command, env: [{ name: "NVIDIA_VISIBLE_DEVICES", value: "void" }] },
    { name: "unset", image: plain, command },
  ];
  const metadata = { name: "by-hand", namespace: "default" };
  const spec = { runtimeClassName: "nvidia", restartPolicy: "Never", containers };
  await course.create({ apiVersion: "v1", kind: "Pod", metadata, spec });
  await until("its end", async () => (await course.get("Pod", "default", "by-hand")).status.phase === "Succeeded");
  expect(await Promise.all(containers.map(({ name }) => course.log({ metadata }, name)))).toEqual([
    "Simulated-RTX-4090 (all)\n",
    expect.stringContaining("no driver"),
    expect.stringContaining("no driver"),
  ]);
});

test("a time limit stops a shell that ignores SIGTERM, and keeps its log", async () => {
  const id = await run(course.a, {
    command: "trap '' TERM; echo epoch $((3 + 4)); while :; do sleep 1; done",
    time: "10s",
  });
  await card(id, /Running[^]*epoch 7/);
  const { exitCode } = await until(
    "the shell to be killed",
    async () =>
      (await course.podsOf(id))[0].status.containerStatuses.find(({ name }) => name === "main").state.terminated,
    { timeout: 60_000 },
  );
  expect(exitCode).toBe(137);
  await card(id, /time limit[^]*epoch 7/i);
});

test("a run in a restricted namespace is not root, and can write in its home", async () => {
  const student = course.box.discord.visit("student-c", "grupo-c");
  const id = await run(student, { command: "echo uid $(id -u) >~/note && cat ~/note && nvidia-smi && ! touch /note" });
  expect(text(await card(id, /código de salida 0[^]*uid 1000/))).toMatch(/Permission denied/);
});

test("an image with no shell runs its entry point, or a plain command", async () => {
  const image = course.addImage("bare:1", {
    busybox: false,
    files: { "/echo": busyboxBytes() },
    entrypoint: ["/echo", "from the entry point"],
  });
  const own = await run(course.a, { image });
  const typed = await run(course.b, { image, command: "/echo no 'shell' needed" });
  await card(own, /Finished[^]*from the entry point/);
  expect(text(await card(typed, /Finished[^]*no shell needed/))).toContain("exit code 0");
});

test("an image that does not exist is named as the cause", async () => {
  const id = await run(course.a, { image: "registry.test/nowhere:1" });
  expect(text(await card(id, /Could not start/i))).toContain("was not found in its registry");
});
