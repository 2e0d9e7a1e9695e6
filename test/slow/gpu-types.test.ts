import { afterEach, expect, test } from "vitest";
import { useCourse } from "../support/course.ts";

// The sandbox has a 24 GB card on sim-gpu-1 and a 16 GB card on sim-gpu-2, under the real scheduler.

const course = useCourse();
const { run, card, ask, text, press, exit } = course;
const colleague = () => course.box.discord.visit("student-a2", "group-a");
const [LARGE, SMALL] = [/Running[^]*Node: sim-gpu-1/, /Running[^]*Node: sim-gpu-2/];

afterEach(course.reset);

test("the cluster's cards are suggested, and one that it lacks is refused", async () => {
  const suggested = await course.a.suggest("run", "gpu-type", "");
  expect(suggested.map(({ value }) => value)).toEqual(["Simulated T4", "Simulated RTX 4090", "16GB", "24GB"]);
  expect(await ask(course.a, "run", { image: "sandbox/train:1", "gpu-type": "RTX 4080" })).toMatch(
    /matches RTX 4080[^]*Simulated T4 \(16 GB\)[^]*Nothing was queued/,
  );
});

test("a run takes the small card though its node is the busier one, and the next takes the large one", async () => {
  const resources = { requests: { cpu: "12", memory: "48Gi" } };
  await course.create({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "ballast", namespace: "default" },
    spec: { nodeName: "sim-gpu-2", containers: [{ name: "main", image: "sandbox/train:1", resources }] },
  });
  await card(await run(course.a), SMALL);
  await card(await run(course.a), LARGE);
});

test("a run that waits for the large card says so, blocks nobody, and gets it next", async () => {
  const holder = await run(course.b, { "gpu-type": "rtx 4090" });
  await card(holder, LARGE);
  const id = await run(course.a, { "gpu-type": "24 GB" });
  const why = await course.why(course.a, id, /match 24 GB are busy[^]*Free now.*Simulated T4/);
  expect(why).not.toMatch(/selector|affinity|gpu\.product/i);
  await card(await run(course.a), SMALL);
  await exit(holder);
  await card(id, LARGE);
});

test("a run that ran out of GPU memory goes to the larger card by a button, and Run again stays there", async () => {
  const id = await run(course.a, { image: "sandbox/large-model:1", env: "HF_TOKEN=hunter2" });
  const failed = await card(id, /Failed[^]*GPU's own memory[^]*\[Run on a 24 GB card]/);
  expect(text(await press(colleague(), failed, "Run on a 24 GB card"))).toMatch(/HF_TOKEN[^]*Nothing was queued/);
  const started = async (message, label) => /run-\w+/.exec(text(await press(course.a, message, label)))[0];
  const finished = await card(await started(failed, "Run on a 24 GB card"), /Finished[^]*Node: sim-gpu-1/);
  await card(await started(finished, "Run again"), /Finished[^]*Node: sim-gpu-1/);

  const tooLarge = await run(course.a, { image: "sandbox/crash:1", "gpu-type": "24GB" });
  expect(text(await card(tooLarge, /Failed[^]*GPU's own memory/))).not.toContain("Run on a");
});

test("a member who has used nothing goes before a colleague's older run", async () => {
  const held = [await run(course.a), await run(course.a)];
  for (const id of held) await card(id, /Running/);
  const older = await run(course.a);
  await card(older, /first in line/);
  const newer = await run(colleague());
  await card(older, /2nd in line/);
  await exit(held[0]);
  await card(newer, /Running/);
});

test("a run whose type has left the cluster waits, and starts when it is back", async () => {
  const holder = await run(course.b, { "gpu-type": "T4" });
  await card(holder, SMALL);
  const id = await run(course.a, { "gpu-type": "T4" });
  await card(id, /first in line/);
  const relabel = (model) =>
    course.patch("Node", "", "sim-gpu-2", { metadata: { labels: { "nvidia.com/gpu.product": model } } });
  await relabel("Simulated-A16");
  await exit(holder);
  await card(id, /matches T4 any more/);
  await relabel("Simulated-T4");
  await card(id, SMALL);
});
