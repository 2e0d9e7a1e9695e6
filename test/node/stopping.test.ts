import { afterEach, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { pathOf } from "../../src/kubernetes/api.ts";
import { until } from "../../src/system/time.ts";
import { attach } from "../support/cuda-image.ts";
import { useRealCourse } from "../support/real-course.ts";
import { injectProxy } from "../support/webhook.ts";

const course = useRealCourse({ timing: { saveTime: "8s", startTimeout: "30s" } });
const { run, card, text } = course;
afterEach(course.reset);

/** A program that takes some seconds to save when it is told to stop. */
const saver = (seconds) =>
  `trap 'sleep ${seconds}; echo saved >/output/model.txt; echo Good$((1 + 1))bye; exit 0' TERM; echo Step$((2 + 2)); while :; do sleep 1 & wait; done`;
const resultsOf = (id) => course.cards(id).filter(({ embeds }) => /Result/.test(embeds[0].title));
const filesOf = async (id) => {
  const { files } = await until("the results", () => resultsOf(id).at(-1));
  return Object.fromEntries(files.map(({ name, data }) => [name, String(Buffer.from(data))]));
};
const podOf = async (id) => (await course.podsOf(id))[0];
const evict = ({ metadata: { namespace, name } }) =>
  course.plane.admin.text(`${pathOf("Pod", namespace, name)}/eviction`, {
    method: "POST",
    body: { apiVersion: "policy/v1", kind: "Eviction", metadata: { namespace, name } },
  });

test("results leave by exec, through no log, and without the credentials of env", async () => {
  const command = "echo key=$API_KEY >/output/config.txt; echo using $API_KEY";
  const id = await run(course.a, { command, env: "API_KEY=hunter2" });
  expect(await filesOf(id)).toEqual({ "config.txt": "key=[hidden]\n" });
  await card(id, /Finished[^]*using \[hidden\]/);
  expect(await course.log(await podOf(id), "results")).toBe("");
});

test("a cancelled program has time to save, though a shell with no trap started it in a pipeline", async () => {
  const script = `#!/bin/sh\n${saver(3)}`;
  const id = await run(course.a, {
    file: attach("train", script),
    command: "echo first && ./train | tee log && sleep 100",
  });
  await card(id, /Running[^]*Step4/);
  expect(await course.ask(course.a, "cancel")).toMatch(/is cancelled/);
  await card(id, /Cancelling[^]*up to 8 sec to save/);
  await card(id, /Cancelled[^]*Good2bye/);
  expect(await filesOf(id)).toEqual({ "model.txt": "saved\n" });
  await until("its pod to go", async () => !(await podOf(id)));
});

test("a program with no handler stops at once, and does not hold its GPU for the time to save", async () => {
  const id = await run(course.a, { command: "sleep 1000", time: "2s" });
  await card(id, /out of time/);
  expect((await podOf(id)).status.containerStatuses[0].state.terminated.exitCode).toBe(143);
});

test("a program that never stops is killed in time for its results", async () => {
  const id = await run(course.a, { command: "trap '' TERM; echo so far >/output/a.txt; sleep 1000", time: "2s" });
  expect(await filesOf(id)).toEqual({ "a.txt": "so far\n" });
  await card(id, /out of time/);
});

test("an evicted attempt saves, and its log and results are kept beside the next one's", async () => {
  const id = await run(course.a, { command: saver(3) });
  await card(id, /Running[^]*Step4/);
  await evict(await podOf(id));
  expect(await filesOf(id)).toEqual({ "model.txt": "saved\n" });
  expect(text(resultsOf(id)[0])).toContain("lost attempt 1");
  await card(id, /Running[^]*Attempt 1 was evicted[^]*Step4/);
  const { files } = await course.a.command("logs");
  expect(files.map(({ name, data }) => [name, String(Buffer.from(data))])).toEqual([
    [`${id}.attempt-1.log`, "Step4\nGood2bye\n"],
  ]);
});

test("the download of the image does not count against the time limit", async () => {
  const goOn = course.holdDownloads();
  const id = await run(course.a, {
    image: course.addImage("large:1"),
    command: "sleep 1; echo $((6 * 7))",
    time: "4s",
  });
  await until("the limit to pass", async () => Date.now() - Date.parse((await podOf(id)).status.startTime) > 6000);
  goOn();
  await card(id, /Finished[^]*42/);
});

test("a run whose pod an injected proxy would keep alive ends as its program did, with its results", async () => {
  await using _ = await injectProxy(course.plane, "sandbox/train:1");
  const id = await run(course.a, { command: "echo done >/output/a.txt" });
  expect(await filesOf(id)).toEqual({ "a.txt": "done\n" });
  expect(text(await card(id, /Finished/))).not.toMatch(/time limit of/);
  const { spec, status } = await podOf(id);
  expect([spec.containers.length, status.phase]).toEqual([2, "Failed"]);
});

test("a log whose start the node has rotated away says so", async () => {
  const flood = "yes $(head -c 999 /dev/zero | tr '\\0' x) | head -n 11000";
  const id = await run(course.a, {
    command: `echo Start$((1 + 1)); until [ -e /tmp/go ]; do sleep 0.1; done; ${flood}; until [ -e /tmp/end ]; do sleep 0.1; done; seq 40`,
  });
  await card(id, /Running[^]*Start2/);
  const pod = await podOf(id);
  await course.exec(pod, ["touch", "/tmp/go"]);
  await until("the rotation", async () => !(await course.log(pod, "main")).includes("Start2"), { interval: 1000 });
  await course.exec(pod, ["touch", "/tmp/end"]);
  await card(id, /Finished[^]*its start may be missing/);
});

test("the YAML of a run with a file applies as it stands, and does what the run did", async () => {
  const id = await run(course.a, { file: attach("mi año.sh", "echo $((6 * 7)) | tee /output/a.txt\n") });
  const { files } = await course.press(course.a, await card(id, /Finished/), "Job as YAML");
  const yaml = String(Buffer.from(files[0].data));
  expect(yaml).toContain("echo $((6 * 7))");
  expect(yaml).not.toMatch(/gpubot\/run|initContainers/);
  for (const document of parseAllDocuments(yaml)) await course.create(document.toJS());
  const copy = await until("the copy's end", async () =>
    (await course.list("Pod")).find(
      ({ metadata, status }) => metadata.name.startsWith("job-") && status.phase === "Succeeded",
    ),
  );
  expect(await course.log(copy, "main")).toBe("42\n");
});

test("a RuntimeClass that the node has no runtime for is left out", async () => {
  const replace = async (handler) => {
    await course.delete("RuntimeClass", "", "nvidia");
    await course.create({ apiVersion: "node.k8s.io/v1", kind: "RuntimeClass", metadata: { name: "nvidia" }, handler });
  };
  await replace("absent");
  const id = await run(course.a, { command: "echo $((6 * 7))" });
  expect(text(await card(id, /Finished[^]*42/))).not.toMatch(/attempt/i);
  await replace("nvidia");
});
