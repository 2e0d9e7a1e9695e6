import { dirname } from "node:path";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { findProgram } from "#bin/programs.js";
import { until } from "../../src/system/time.ts";
import { container, job, limitRange, object, podSpec } from "../support/builders.ts";
import { gpubot, launch } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { workload } from "../support/situations.ts";

// The sandbox has two one-GPU nodes behind the GPU taint. `default` has no quota, and group-a's allows two GPUs.
const course = useCourse();
const { ask, askUntil, card, press, run, text } = course;
const tolerant = { tolerations: [{ key: "nvidia.com/gpu", operator: "Exists" }] };
const free = { namespace: "default", ...tolerant };
const ours = { namespace: "group-a", cpu: "1", memory: "1Gi", ...tolerant };
const onFirst = { nodeSelector: { "kubernetes.io/hostname": "sim-gpu-1" } };
const barePod = (name, { namespace, labels, ...spec }) =>
  object("Pod", name, { namespace, metadata: { labels }, spec: podSpec(spec) });

afterEach(async () => {
  for (const kind of ["DaemonSet", "StatefulSet", "LimitRange"])
    for (const { metadata } of await course.list(kind)) await course.delete(kind, metadata.namespace, metadata.name);
  await course.reset();
});

const podsNamed = async (prefix) =>
  (await course.list("Pod")).filter(({ metadata }) => metadata.name.startsWith(prefix));
const running = (prefix, count = 1) =>
  until(`${count} of ${prefix} running`, async () => {
    const pods = await podsNamed(prefix);
    return pods.length === count && pods.every(({ status }) => status.phase === "Running");
  });

async function occupy(...holders) {
  for (const holder of holders) await course.create(holder);
  await until("the holders", async () => {
    const pods = await podsNamed("holder");
    return pods.length >= holders.length && pods.every(({ status }) => status.phase === "Running");
  });
}

async function update(name, namespace, count) {
  await running(name, count);
  await course.patch("Deployment", namespace, name, { spec: { template: { metadata: { labels: { version: "2" } } } } });
}

const env = () => ({
  KUBECONFIG: course.plane.adminKubeconfig,
  PATH: `${dirname(findProgram("kubectl"))}:${process.env.PATH}`,
});

/** Asks in the terminal until the cause shows, and returns the first checked remedy. */
function checkedRemedy(target, namespace, code) {
  return until(`${code} for ${target}`, async () => {
    const { stdout } = await gpubot(["why-pending", target, "-n", namespace, "--json"], { env: env() });
    const { findings } = JSON.parse(stdout);
    if (findings[0].code !== code) throw new Error(stdout);
    return findings.flatMap(({ remedies }) => remedies).find(({ checked }) => checked) ?? stdout;
  });
}

async function shell(command) {
  const { code, stderr } = await launch("/bin/sh", ["-c", command], { env: env() }).ended;
  expect(code, stderr).toBe(0);
}

const twoContainers = { containers: [container({ gpus: 1 }), container({ name: "viewer", gpus: 1 })] };

test.each([
  { code: "request-too-large", target: "pod/it", objects: [barePod("it", { ...free, ...twoContainers })] },
  {
    code: "request-too-large",
    steps: /toleration.*Simulated-T4.*cpu: 16/,
    target: "job/it",
    objects: [
      job("it", { namespace: "default", cpu: "20", nodeSelector: { "nvidia.com/gpu.product": "simulated-t4" } }),
    ],
  },
  {
    code: "node-resources-short",
    target: "statefulset/it",
    holders: [barePod("holder", { ...free, ...onFirst, gpus: 0, memory: "60Gi" })],
    objects: [workload("StatefulSet", "it", { ...free, ...onFirst, memory: "8Gi" })],
  },
  {
    code: "gpu-held-by-daemon",
    target: "deployment/it",
    count: 2,
    holders: [workload("DaemonSet", "holder", { ...free, namespace: "kube-system" })],
    objects: [workload("Deployment", "it", { ...free, replicas: 2 })],
  },
  {
    code: "rollout-deadlock",
    target: "deployment/it",
    count: 2,
    updated: true,
    objects: [workload("Deployment", "it", { ...free, replicas: 2 })],
  },
  {
    code: "quota-exceeded",
    target: "job/it",
    holders: [barePod("holder", { ...ours, gpus: 0, cpu: "4" })],
    objects: [job("it", ours)],
  },
  {
    code: "quota-needs-requests",
    target: "deployment/it",
    objects: [workload("Deployment", "it", { ...ours, cpu: undefined })],
  },
  {
    code: "limit-range",
    target: "job/it",
    objects: [limitRange({ max: { memory: "2Gi" } }, "default"), job("it", { ...free, memory: "3Gi" })],
  },
  { code: "job-suspended", target: "job/it", objects: [job("it", { ...free, gpus: 2, jobSpec: { suspend: true } })] },
])(
  "the commands of the checked remedy for $code get it running",
  async ({ code, target, holders = [], objects, count = 1, updated, steps = /./ }) => {
    const { namespace } = objects.at(-1).metadata;
    await occupy(...holders);
    for (const made of objects) await course.create(made);
    if (updated) await update("it", namespace, count);

    const remedy = await checkedRemedy(target, namespace, code);
    expect(remedy).toMatchObject({ checked: true, text: expect.stringMatching(steps) });
    for (const command of remedy.commands) await shell(command);
    await running("it", count);
  },
);

test("the JSON's changes, applied as merge patches, get it running and lose nothing of the manifest", async () => {
  await course.patch("Node", "", "sim-gpu-1", { spec: { unschedulable: true } });
  onTestFinished(() => course.patch("Node", "", "sim-gpu-1", { spec: { unschedulable: null } }));
  const containers = [container({ gpus: 3, command: ["train"], env: [{ name: "A", value: "1" }] })];
  await course.create(workload("Deployment", "it", { ...free, ...onFirst, containers }));
  await occupy(barePod("holder", { ...free, activeDeadlineSeconds: 600, namespace: "kube-system" }));

  const { changes } = await checkedRemedy("deploy/it", "default", "request-too-large");
  expect(changes.map(({ op, kind }) => `${op} ${kind}`)).toEqual(["patch Deployment", "patch Node"]);
  for (const { kind, namespace, name, patch } of changes) await course.patch(kind, namespace, name, patch);
  await running("it");
  expect((await podsNamed("it"))[0].spec.containers).toMatchObject([{ command: ["train"], env: containers[0].env }]);
});

describe("a fix button", () => {
  test("on a waiting run's card lets it start with fewer GPUs, as the same run", async () => {
    const id = await run(course.a, { gpus: 2 });
    const waiting = await card(id, /No node could hold it[^]*Ask for gpus: 1/);
    await course.why(course.a, id, /No node could hold it[^]*Ask for gpus: 1.*Checked/);
    expect(text(await press(course.b, waiting, "Apply the fix"))).toContain("I know no run");
    const stale = structuredClone(waiting);
    expect(text(await press(course.a, waiting, "Apply the fix"))).toContain("keeps its place");
    await card(id, /Running/);
    expect(text(await press(course.a, stale, "Apply the fix"))).toContain("no longer applies");
  });

  test("that deletes asks first, and only the asker can confirm", async () => {
    await occupy(barePod("holder", { ...ours, gpus: 0, cpu: "4" }));
    const id = await run(course.a);
    const question = await press(course.a, await card(id, /Delete pod\/holder/), "Apply the fix…");
    expect(text(question)).toContain("This deletes pod/holder");
    expect(text(await press(course.box.discord.visit("teacher", "group-a"), question, "Yes, delete"))).toContain(
      "meant for someone else",
    );
    expect(await podsNamed("holder")).toHaveLength(1);
    await press(course.a, question, "Yes, delete");
    await card(id, /Running/);
  });

  test("replaces a Job made with kubectl by a corrected copy, and shows none of its variables", async () => {
    const containers = [container({ gpus: 2, cpu: "1", memory: "1Gi", env: [{ name: "TOKEN", value: "hunter2" }] })];
    await course.create(job("it", { namespace: "group-a", containers }));
    await until("its pod", async () => (await podsNamed("it")).length > 0);
    expect(await askUntil(course.a, "why-pending", { run: "it" }, /toleration[^]*Apply the fix…/)).not.toContain(
      "hunter2",
    );
    const question = await press(course.a, await course.a.command("why-pending", { run: "it" }), "Apply the fix…");
    expect(text(await press(course.a, question, "Yes, delete"))).toMatch(
      /job\/it-\w{4} has taken the place of job\/it/,
    );
    await running("it");
    expect((await podsNamed("it"))[0].spec.containers[0].env).toEqual(containers[0].env);
  });

  test("patches a Deployment under the bot's own role", async () => {
    await course.create(workload("Deployment", "it", { ...ours, replicas: 2 }));
    await update("it", "group-a", 2);
    await askUntil(course.a, "why-pending", { run: "deploy/it" }, /deadlocked[^]*Apply the fix/);
    await press(course.a, await course.a.command("why-pending", { run: "deploy/it" }), "Apply the fix");
    const versions = async () =>
      (await podsNamed("it")).map(({ metadata, status }) => `${metadata.labels.version} ${status.phase}`);
    await expect.poll(versions, { timeout: 20_000 }).toEqual(["2 Running", "2 Running"]);
  });
});

test("who and quota show a group its own by name and others by namespace, and staff everything", async () => {
  await occupy(
    barePod("holder-secret", { ...ours, namespace: "group-b" }),
    barePod("holder-own", { ...ours, activeDeadlineSeconds: 600 }),
  );
  const answer = await askUntil(course.a, "who", {}, /Free: 0 of 2/);
  expect(answer).toMatch(/1 × group-a · pod\/holder-own · since .* until /);
  expect(answer).toMatch(/1 × group-b · since .* no time limit/);
  expect(await ask(course.staff, "who")).toContain("pod/holder-secret");
  const [picture] = (await course.a.command("who")).files;
  expect(picture.data.subarray(1, 4).toString()).toBe("PNG");

  expect(await ask(course.a, "quota")).toMatch(
    /▰▰▰▰▱▱▱▱ requests.nvidia.com\/gpu 1\/2[^]*pod\/holder-own · limits.cpu 1/,
  );
  expect(await ask(course.staff, "quota")).toMatch(/group-a[^]*group-b[^]*grupo-c/);
  expect((await gpubot(["who"], { env: env() })).stdout).toContain("pod/holder-secret");
});

test("a failed run's card and a failed Job's answer give the cause from the log", async () => {
  await course.create(job("it", { ...ours, image: "sandbox/crash:1" }));
  await card(await run(course.a, { image: "sandbox/crash:1" }), /Failed[^]*ran out of the GPU's own memory/);
  await askUntil(course.a, "why-pending", { run: "job/it" }, /ran out of the GPU's own memory/);
  const { stdout } = await gpubot(["why-pending", "--json"], { env: env() });
  expect(JSON.parse(stdout).findings).toContainEqual(
    expect.objectContaining({ code: "gpu-out-of-memory", subject: "job/it", namespace: "group-a" }),
  );
});
