import { afterEach, beforeAll, expect, test } from "vitest";
import { pathOf } from "../../src/kubernetes/api.ts";
import { until } from "../../src/system/time.ts";
import { gpu, tokenOf } from "../support/api.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ api: true });
let token;
beforeAll(async () => void (token = await tokenOf(course, course.a)));
afterEach(() => course.reset());

const start = (...args) => gpu(course, token, args);
const shows = (program, text, stream = "stdout") => until(text, () => program[stream].includes(text));
const numbered = (from, to) => Array.from({ length: to - from }, (_, at) => `line ${from + at}\nsame\nsame\n`).join("");
/** Leaves out what the simulated image prints by itself. */
const printed = ({ stdout }) => stdout.replaceAll(/^(\[simulated]|step ).*\n/gm, "");

test("a log goes on through two deaths of the bot, the second of which outlasts the run", async () => {
  const id = await course.run(course.a, { env: "API_KEY=very-private-value" });
  const [logs, wait] = [start("logs", "-f", id), start("wait", id, "--json")];
  await shows(logs, "Training");
  await shows(wait, "Running", "stderr");
  const pod = course.kubelet.find(id);
  pod.print(numbered(0, 2000));
  await shows(logs, "line 1999\n");
  await course.bots.at(-1).kill();
  pod.print(`${numbered(2000, 4000)}\x1b]0;title\x07very-private-value\n`);
  await shows(logs, "lost touch", "stderr");
  await course.startBot();
  await shows(logs, "[hidden]\n");
  await course.bots.at(-1).kill();
  pod.print(`${numbered(4000, 6000)}no newline`);
  pod.exit(3);
  await course.startBot();

  const whole = `${numbered(0, 4000)}[hidden]\n${numbered(4000, 6000)}no newline`;
  const followed = await logs.ended;
  expect([followed.code, printed(followed)]).toEqual([0, whole]);
  expect(followed.stderr).toContain("exit code 3");
  expect(followed.stderr).not.toContain("[…]");
  expect((await start("logs", id).ended).stdout).toBe(followed.stdout);
  const { code, stdout, stderr } = await wait.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([3, { id, outcome: "failed", exitCode: 3 }]);
  expect(stderr.match(/Running ·/g)).toHaveLength(1);
});

test("a run says why it waits, Ctrl-C leaves it alone, and a cancel before its start gives 125", async () => {
  await course.run(course.a, { name: "first" });
  const id = await course.run(course.a, { after: "first" });
  const [left, stayed] = [start("logs", "-f", id), start("wait", id)];
  await shows(left, "Waiting", "stderr");
  left.child.kill("SIGINT");
  expect(await left.ended).toMatchObject({
    code: 130,
    stdout: "",
    stderr: expect.stringContaining(`gpu cancel ${id}`),
  });
  await course.a.command("cancel", { run: id });
  expect(await stayed.ended).toMatchObject({ code: 125, stdout: "", stderr: expect.stringContaining("Cancelled") });
});

test("each rank's lines come once and under its name, in the attempt that is evicted and in the next", async () => {
  const id = await course.run(course.a, { nodes: 2 });
  const logs = start("logs", "-f", id);
  const starts = () => logs.stdout.split("\n").filter((line) => line.includes("Training"));
  await until("both ranks", () => starts().length === 2);
  const [{ metadata }] = await course.podsOf(id);
  await course.plane.admin.text(`${pathOf("Pod", "group-a", metadata.name)}/eviction`, {
    method: "POST",
    body: { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: metadata.name } },
  });
  await until("both ranks again", () => starts().length === 4);
  for (const rank of [0, 1]) course.kubelet.find(`${id}-2-${rank}`).print(`bye from ${rank}`);
  for (const rank of [0, 1]) course.kubelet.find(`${id}-2-${rank}`).exit(0);
  const { stdout, stderr } = await logs.ended;
  expect(
    starts()
      .map((line) => line.slice(0, 8))
      .toSorted(),
  ).toEqual(["[rank-0]", "[rank-0]", "[rank-1]", "[rank-1]"]);
  expect(stdout.match(/^.*bye.*/gm).toSorted()).toEqual(["[rank-0] bye from 0", "[rank-1] bye from 1"]);
  expect(stderr).toContain("Attempt 1 ends here");
});

test("a sweep's exit code is the highest of its runs'", async () => {
  const [id] = /sweep-\w+/.exec(await course.ask(course.a, "run", { image: "sandbox/train:1", each: "seed=1..3" }));
  const wait = start("wait", id, "--json");
  const ended = new Set();
  for (const exitCode of [2, 7, 0]) {
    const { metadata } = await until("a member that runs", async () =>
      (await course.list("Pod")).find((pod) => pod.status.phase === "Running" && !ended.has(pod.metadata.name)),
    );
    ended.add(metadata.name);
    course.kubelet.find(metadata.name).exit(exitCode);
  }
  const { code, stdout, stderr } = await wait.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([7, { id, size: 3 }]);
  expect(stderr).toMatch(/1 finished.*2 failed/);
});

test("a pod that was made with kubectl is followed to its exit code", async () => {
  const resources = { limits: { cpu: "1", memory: "1Gi" } };
  await course.create({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "by-hand", namespace: "group-a" },
    spec: {
      restartPolicy: "Never",
      tolerations: [{ operator: "Exists" }],
      containers: [{ name: "main", image: "sandbox/train:1", resources }],
    },
  });
  await course.askUntil(course.a, "logs", { run: "by-hand" }, /Training/);
  const logs = start("logs", "-f", "by-hand");
  await shows(logs, "Training");
  course.kubelet.find("by-hand").print("no newline");
  course.kubelet.find("by-hand").exit(4);
  expect(printed(await logs.ended)).toBe("no newline");
  expect((await start("wait", "pod/by-hand").ended).code).toBe(4);
});

test("lines that were rotated away while the bot was down are said to be missing, and no others are doubled", async () => {
  const id = await course.run(course.a);
  const logs = start("logs", "-f", id);
  await course.card(id, /Training/);
  const pod = course.kubelet.find(id);
  pod.print("before\n");
  await shows(logs, "before\n");
  await course.bots.at(-1).kill();
  pod.print("gone\n");
  pod.rotateLog();
  pod.print("after\n");
  await course.startBot();
  await shows(logs, "after\n");
  pod.exit(0);
  const ended = await logs.ended;
  expect(printed(ended)).toBe("before\nafter\n");
  expect(ended.stderr.match(/\[…].*?:/g)).toEqual(["[…] Lines may be missing here:"]);
});
