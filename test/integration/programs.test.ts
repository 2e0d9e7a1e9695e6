import { afterEach, test } from "vitest";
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
  await card(id, /Succeeded[^]*computes on the CPU/);
});

test("a failure behind torchrun is set against the run's own options", async () => {
  const id = await run(course.a, { image: "sandbox/torchrun:1", command: "torchrun --nproc_per_node=2 train.py" });
  await card(id, /Failed[^]*starts 2 processes[^]*invalid device ordinal[^]*gpus:2/);
});
