import { afterEach, expect, test } from "vitest";
import { job } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ groups: [{ name: "group-a" }] });
const { run, card, exit } = course;
afterEach(course.reset);

test("a running card says that the GPU is idle, from a line that has left the log's tail", async () => {
  const id = await run(course.a, { image: "sandbox/on-cpu:1" });
  await card(id, /Running[^]*holds a GPU but computes on the CPU[^]*jax\[cuda12\]/);

  course.kubelet.find(id).print("halfway there\n");
  await card(id, /Running[^]*halfway there/);
  await card(id, /Running[^]*computes on the CPU/);
  await exit(id);
  await card(id, /Finished[^]*computes on the CPU/);
});

test("a Job made by hand is diagnosed from the start of its long log", async () => {
  const spec = { image: "sandbox/on-cpu:1", tolerations: [{ operator: "Exists" }], cpu: "1", memory: "1Gi" };
  await course.create(job("by-hand", { namespace: "group-a", ...spec }));
  await course.askUntil(course.a, "logs", { run: "job/by-hand" }, /read spectrum 2100/);
  expect(await course.ask(course.a, "why-pending", { run: "job/by-hand" })).toContain("computes on the CPU");
});

test("a failure behind torchrun is set against the run's own options", async () => {
  const id = await run(course.a, { image: "sandbox/torchrun:1", command: "torchrun --nproc_per_node=2 train.py" });
  await card(id, /Failed[^]*starts 2 processes[^]*gpus:2[^]*invalid device ordinal/);
});
