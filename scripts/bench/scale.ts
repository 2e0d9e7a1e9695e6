// The running bot on a real control plane of 100 and of 1,000 nodes. docs/performance.md gives the method.
import { join } from "node:path";
import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { Service } from "../../src/sandbox/service.ts";
import { pause, until } from "../../src/system/time.ts";
import { tapApi } from "../../test/support/api-tap.ts";
import { container, node, object, pod } from "../../test/support/builders.ts";
import {
  answerTime,
  every,
  fillLine,
  groupsOf,
  inParallel,
  kubectl,
  largeLog,
  memoryOf,
  quantile,
  range,
  startSandbox,
  studentsIn,
  timed,
  withPeakMemory,
} from "./tools.ts";

const [GROUPS, TEAMS, WAITING] = [20, 50, 10_000];
const MIX = [...Array(4).fill("status"), ...Array(3).fill("why-pending"), "quota", "help", "who"];

// The metrics API is read in the background, whatever is asked, and would be counted.
await using box = await startSandbox({ groups: groupsOf(GROUPS), timing: { metrics: "1h" } });
const { plane, kubelet } = box.local;
const tap = await tapApi(box);
const students = studentsIn(box, GROUPS);
await kubelet.stop();
for (const team of range(TEAMS)) await create(plane.admin, object("Namespace", `team-${team}`));
await until("the last account", () => plane.admin.text(`/api/v1/namespaces/team-${TEAMS - 1}/serviceaccounts/default`));

function addPod(name, n, p, namespace = `team-${(n + p) % TEAMS}`) {
  const env = range(8).map((index) => ({ name: `SETTING_${index}`, value: `value-${n}-${p}-${index}` }));
  const containers = [
    container({ gpus: Number(p < 8), cpu: "4", memory: "16Gi", command: ["python", "train.py"], env }),
  ];
  return create(plane.admin, pod(name, { namespace, on: `gpu-${n}`, labels: { app: `app-${p}` }, containers }));
}

/** Each node has ten pods, eight of which hold one of its eight GPUs. */
async function addNodes(from, to) {
  await inParallel(16, range(to).slice(from), async (n) => {
    await create(
      plane.admin,
      node(`gpu-${n}`, { gpus: 8, cpu: "64", memory: "512Gi", labels: { "nvidia.com/gpu.product": "A100" } }),
    );
    for (const p of range(10)) await addPod(`work-${n}-${p}`, n, p);
  });
}

const podPath = (n, p) => `/api/v1/namespaces/team-${(n + p) % TEAMS}/pods/work-${n}-${p}`;
let [nodes, handed] = [0, 0];

/** Each second ten pods change and a GPU changes hands, so that no answer or picture comes from an unchanged snapshot. */
const churn = () =>
  every(100, async (count) => {
    const body = { metadata: { labels: { beat: String(Date.now()) } } };
    await plane.admin.text(podPath(count % 100, 0), { method: "PATCH", body });
    if (count % 10 > 0) return;
    // Team 0 gains it, which is then the picture's first tile.
    const n = handed++ % nodes;
    await addPod(`heir-${n}`, n, 1, "team-0");
    await plane.admin.text(podPath(n, 1), { method: "DELETE", body: { gracePeriodSeconds: 0 } });
  });

/** As kubelets do, each every ten seconds. */
const renewLeases = () =>
  every(10, (count) => {
    const name = `gpu-${count % nodes}`;
    const spec = { leaseDurationSeconds: 40, renewTime: new Date().toISOString().replace("Z", "000Z") };
    return plane.admin.text(pathOf("Lease", "kube-node-lease", name), {
      method: "PATCH",
      contentType: "application/apply-patch+yaml",
      query: { fieldManager: "bench" },
      body: object("Lease", name, { apiVersion: "coordination.k8s.io/v1", spec }),
    });
  });

/** Every ten seconds a student asks for an 8 MB log, and five seconds later the teacher sends a 1 MB roster. */
async function readLargeFiles(seconds) {
  const rows = range(4999).map((row) => `Team ${row % 100},student.${row},${"Fulana de Tal ".repeat(12)}`);
  const roster = { name: "roster.csv", data: Buffer.from(["group,discord,notes", ...rows].join("\n")) };
  const teacher = box.discord.visit("teacher", "staff");
  for (const _ of range(seconds / 10)) {
    const [log] = await Promise.all([students[0].command("logs", { run: "pod/chatty" }), pause(5000)]);
    const [plan] = await Promise.all([teacher.command("gpu-admin setup", { roster }), pause(5000)]);
    if (!(log.files[0]?.data.length > 7e6) || !JSON.stringify(plan).includes("Team 0"))
      console.warn(`A large file may not have been read: ${JSON.stringify([log.embeds, plan.embeds])}`);
  }
}

async function questions() {
  const bot = await box.startBot("all", { KUBECONFIG: tap.KUBECONFIG });
  await until("the cluster", async () => JSON.stringify(await students[0].command("why-pending")).includes("holds"), {
    timeout: 120_000,
    interval: 1000,
  });
  await pause(5000);
  using _ = churn();
  const row = {};
  tap.requests.length = 0;
  for (const name of ["why-pending", "who", "status", "quota"]) {
    const times = [];
    for (const round of range(40)) {
      await pause(100);
      times.push((await answerTime(students[round % GROUPS], name)).ms);
    }
    row[`${name} ms`] = quantile(times);
  }
  // Whatever is asked, the bot looks for add-ons, checks its NetworkPolicies, and lists the Leases when one falls silent.
  const requests = tap.requests.filter((request) => !/^GET \/apis\??$|networkpolicies|leases/.test(request));
  if (requests.length > 0) console.warn("Requests to the API server:", requests);
  row["API requests"] = requests.length;
  row.MB = memoryOf(bot);
  return { bot, row };
}

async function acknowledgements(seconds, meanwhile = async () => {}) {
  const { guild } = box.discord;
  const [sent, times] = [new Map(), []];
  box.discord.faultFor = ({ path }) => {
    const at = path.endsWith("/callback") && sent.get(path.split("/")[3]);
    if (at) times.push(performance.now() - at);
  };
  using _ = churn();
  const answers = [];
  const other = meanwhile(seconds).catch(console.warn);
  const start = performance.now();
  for (const index of range(50 * seconds)) {
    await pause(Math.max(0, start + index * 20 - performance.now()));
    guild.interactions.forEach(({ reply }, token) => reply && !reply.thinking && guild.interactions.delete(token));
    answers.push(
      students[index % GROUPS].command(MIX[(index * 7) % MIX.length]).then(
        () => 1,
        () => 0,
      ),
    );
    sent.set([...guild.interactions.keys()].at(-1), performance.now());
    // The cards stay, or the bot would post them again.
    if (index % 50 === 0) guild.messages.splice(0, Infinity, ...guild.messages.filter((message) => !message.answers));
  }
  await other;
  const answered = (await Promise.all(answers)).filter(Boolean).length;
  return {
    "median ms": quantile(times),
    "p99 ms": quantile(times, 0.99),
    "longest ms": quantile(times, 1),
    answered: `${answered} of ${answers.length}`,
  };
}

await create(plane.admin, pod("chatty", { namespace: "group-0", on: "gpu-0", gpus: 0, cpu: "100m", memory: "64Mi" }));
await plane.admin.text(`${pathOf("Pod", "group-0", "chatty")}/status`, {
  method: "PATCH",
  body: { status: { phase: "Running" } },
});
tap.logs.set("chatty", Buffer.from(largeLog()));

const rows = {};
let running;
for (const [from, to] of [
  [0, 100],
  [100, 1000],
]) {
  await running?.stop();
  await addNodes(from, (nodes = to));
  if (from === 0)
    for (const index of range(GROUPS))
      await create(
        plane.admin,
        pod("waiting", {
          namespace: `group-${index}`,
          cpu: "1",
          memory: "1Gi",
          nodeSelector: { "nvidia.com/gpu.product": "A100" },
        }),
      );
  const baseline = quantile(await timed(1, () => kubectl(box, ["get", "nodes,pods", "-A", "-o", "json"])));
  const { bot, row } = await questions();
  running = bot;
  rows[`${to} nodes, ${to * 10} pods`] = { ...row, "baseline: kubectl get ms": baseline };
  // Each new node is full before long, but the scheduler would take its first free GPU.
  await plane.scheduler.kill();
}
console.table(rows);

const measure = (...how) => withPeakMemory(running, () => acknowledgements(...how));
const acks = {
  gpubot: await measure(20),
  "with every watch expired": await measure(20, () => pause(2000).then(tap.expireWatches)),
};
await fillLine(box, students, WAITING);
{
  using _ = renewLeases();
  acks["with 10,000 waiting, and Leases renewed"] = await measure(30);
  acks["the same, while large logs and rosters are read"] = await measure(30, readLargeFiles);
}
await running.stop();
{
  using _ = renewLeases();
  const worker = await box.startBot("worker", { KUBECONFIG: tap.KUBECONFIG });
  running = await box.startBot("gateway", { KUBECONFIG: tap.KUBECONFIG });
  await until("the cluster", async () => JSON.stringify(await students[0].command("status")).includes("Free:"), {
    timeout: 120_000,
    interval: 1000,
  });
  await pause(20_000);
  acks["the same, with the gateway and a worker apart"] = await measure(30, readLargeFiles);
  await Promise.all([running.stop(), worker.stop()]);
}
const bare = new Service({
  name: "bare",
  folder: box.folder,
  program: process.execPath,
  args: [join(import.meta.dirname, "bare-bot.ts")],
  env: box.environment,
});
box.cleanup.defer(() => bare.kill());
await bare.start().until(() => bare.output.includes("ready"));
console.table({ ...acks, "baseline: discord.js alone": await withPeakMemory(bare, () => acknowledgements(10)) });
