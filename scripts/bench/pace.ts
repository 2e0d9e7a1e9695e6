// Sends short runs through eight GPUs, and plain Jobs through the same ones. docs/performance.md gives the method.
import { execFileSync } from "node:child_process";
import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { NODES } from "../../src/sandbox/course.ts";
import { until } from "../../src/system/time.ts";
import { sum } from "../../src/util/collections.ts";
import { job, pod } from "../../test/support/builders.ts";
import { groupsOf, inParallel, range, startSandbox, studentsIn } from "./tools.ts";

const [RUNS, GROUPS, GPUS] = [Number(process.env.RUNS ?? 400), 10, 8];
const image = "sandbox/hello:1";
const SHAPE = { cpu: "1", memory: "1Gi", tolerations: [{ operator: "Exists" }], restartPolicy: "Never" };
/** Pods give their times in whole seconds, so the charges for runs this short stray as a random walk does. */
const FAIR_LEAD = Math.round(2.5 * Math.sqrt(RUNS / GROUPS));
const patiently = { timeout: 900_000, interval: 100 };

await using box = await startSandbox({ groups: groupsOf(GROUPS) });
const { plane, kubelet } = box.local;
await kubelet.addNode("more", GPUS - sum(NODES, ({ gpus }) => gpus), NODES[0].model);
// A quota would make the Job controller back off, and so slow the plain Jobs.
for (const { name } of groupsOf(GROUPS))
  await plane.admin.text(pathOf("ResourceQuota", name, "group-quota"), { method: "DELETE" });
const pods = () => kubelet.view.snapshot().of("Pod").all();
/** Each group sends all its runs before the next one does, so the order of arrival is as unfair as can be. */
const groupOf = (index) => Math.floor((index * GROUPS) / RUNS);

/** Counts the Job controller's writes, which a cluster's default rate limit holds to 20 a second. */
async function controllerWrites() {
  const kinds =
    /resource="jobs".*subresource="status"|resource="pods".*subresource="",verb="(POST|PATCH)"|group="",resource="events".*verb="POST"/;
  const lines = (await plane.admin.text("/metrics")).split("\n");
  return sum(lines, (line) =>
    line.startsWith("apiserver_request_total") && kinds.test(line) ? Number(line.split(" ").at(-1)) : 0,
  );
}

/** The CPU milliseconds of this process, which simulates the nodes and Discord, and of its children. */
function cpuTime() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,time="], { encoding: "utf8" }).trim().split("\n");
  return sum(rows, (row) => {
    const [pid, parent, time] = row.trim().split(/\s+/);
    const seconds = time.split(":").reduce((total, part) => total * 60 + Number(part), 0);
    return [pid, parent].includes(String(process.pid)) ? seconds * 1000 : 0;
  });
}

/** How many more runs one group has started than another, at the most. */
function largestLead(starts) {
  const counts = new Map(groupsOf(GROUPS).map(({ name }) => [name, 0]));
  return Math.max(
    ...starts.map(({ group }) => counts.set(group, counts.get(group) + 1).get(group) - Math.min(...counts.values())),
  );
}

/** The GPUs are held until `send` has returned. The clock runs from their release until the last pod is bound. */
async function measure(name, send) {
  const holders = range(GPUS).map((index) => `${name}-holder-${index}`);
  for (const holder of holders) await create(plane.admin, pod(holder, { namespace: "default", ...SHAPE }));
  await until("the holders", () => holders.every((holder) => kubelet.find(holder)?.hasStarted), patiently);
  const known = new Set(pods().map(({ metadata }) => metadata.uid));
  const starts = [];
  const note = (kind, object) => {
    if (kind !== "Pod" || !object?.spec.nodeName || known.has(object.metadata.uid)) return;
    known.add(object.metadata.uid);
    starts.push({ at: performance.now(), group: object.metadata.namespace });
  };
  kubelet.view.on("change", note);
  await send();

  const before = { writes: await controllerWrites(), cpu: cpuTime(), at: performance.now() };
  for (const holder of holders) kubelet.find(holder).exit(0);
  await until("the last start", () => starts.length >= RUNS, patiently);
  kubelet.view.off("change", note);
  const figures = {
    "starts a second": Number(((1000 * RUNS) / (starts.at(-1).at - before.at)).toFixed(1)),
    "CPU a run in all processes, ms": Math.round((cpuTime() - before.cpu) / RUNS),
    "the Job controller's writes a run": Number((((await controllerWrites()) - before.writes) / RUNS).toFixed(1)),
    "largest lead of a group, runs": largestLead(starts),
  };
  await until("the last end", () => pods().every(({ status }) => status.phase === "Succeeded"), patiently);
  return figures;
}

const plain = await measure("plain", async () => {
  await inParallel(8, range(RUNS), (index) =>
    create(plane.admin, job(`plain-${index}`, { namespace: `group-${groupOf(index)}`, image, ...SHAPE })),
  );
  await until("their pods", () => pods().filter(({ spec }) => !spec.nodeName).length === RUNS, patiently);
});
// The simulated kubelet looks at every pod that is left, which would slow the second half.
for (const { name } of groupsOf(GROUPS))
  await plane.admin.text(pathOf("Job", name), { method: "DELETE", query: { propagationPolicy: "Background" } });
await until("their removal", () => pods().length === GPUS, patiently);

await box.startBot();
const students = studentsIn(box, GROUPS);
const ours = await measure("ours", async () => {
  for (const index of range(RUNS)) await students[groupOf(index)].command("run", { image });
  const cards = () => box.discord.guild.messages.filter(({ onlyFor }) => !onlyFor);
  await until("their cards", () => cards().length >= RUNS, patiently);
});

console.log(`${RUNS} runs of ${GROUPS} groups that exit at once, through ${GPUS} GPUs`);
console.table(
  Object.fromEntries(
    Object.keys(ours).map((name) => [name, { gpubot: ours[name], "baseline: plain Jobs": plain[name] }]),
  ),
);
const isFair = ours["largest lead of a group, runs"] <= FAIR_LEAD;
const share = Math.round((100 * ours["starts a second"]) / plain["starts a second"]);
console.log(`${share}% of their pace, ${isFair ? "in" : "NOT in"} the fair order, which allows a lead of ${FAIR_LEAD}`);
if (!isFair) process.exitCode = 1;
