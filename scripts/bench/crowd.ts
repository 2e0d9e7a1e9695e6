// The running bot with a long line, a large sweep and large logs. docs/performance.md gives the method.
import { pathOf } from "../../src/kubernetes/api.ts";
import { pause, until } from "../../src/system/time.ts";
import { job } from "../../test/support/builders.ts";
import {
  answerTime,
  fillLine,
  groupsOf,
  idIn,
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

const image = "sandbox/train:1";

async function withLine(groups, waiting) {
  await using box = await startSandbox({ groups: groupsOf(groups) });
  const { plane, kubelet } = box.local;
  const bot = await box.startBot();
  const students = studentsIn(box, groups);
  await fillLine(box, students, waiting + 2);
  // The first are not counted, so that the code is as warm with a short line as with a long one.
  const submissions = [];
  for (const index of range(80)) {
    await pause(100);
    const student = students[index % groups];
    const { ms, reply } = await answerTime(student, "run", { image });
    submissions.push(ms);
    await student.command("cancel", { run: idIn(reply) });
  }

  const [handovers, statuses] = [[], []];
  const watch = await plane.admin.open(pathOf("Job"), {
    query: { watch: true, resourceVersion: "0" },
    timeout: 600_000,
  });
  let onJob = () => {};
  watch
    .on("error", () => {})
    .on("data", (chunk) => String(chunk).includes('"type":"ADDED"') && onJob(performance.now()));
  for (const round of range(12)) {
    await pause(1300);
    statuses.push((await answerTime(students[round], "status")).ms);
    const holder = await until("a holder", () =>
      kubelet.view
        .snapshot()
        .of("Pod")
        .all()
        .find(({ status }) => status.phase === "Running"),
    );
    const start = performance.now();
    kubelet.find(holder.metadata.name).exit(0);
    handovers.push((await new Promise((resolve) => (onJob = resolve))) - start);
  }
  watch.destroy();
  return {
    "run ms": quantile(submissions.slice(-50)),
    "status ms": quantile(statuses),
    "handover ms": quantile(handovers),
    "longest handover ms": quantile(handovers, 1),
    MB: memoryOf(bot),
  };
}

/** Eight runs end at once, each with an 8 MB log, until their final cards have the logs attached. */
async function endLargeLogs(box, students) {
  const { guild } = box.discord;
  const ids = [];
  for (const student of students) ids.push(idIn(await student.command("run", { image, gpus: 0 })));
  const cards = () => guild.messages.filter(({ embeds }) => ids.some((id) => embeds[0]?.title?.includes(id)));
  await until("their start", () => cards().filter(({ embeds }) => embeds[0].title.includes("Running")).length === 8);
  const log = largeLog();
  for (const pod of ids.map((id) => box.local.kubelet.find(id))) {
    pod.print(log);
    pod.exit(0);
  }
  const hasLog = ({ files }) => files.some(({ data }) => data.length > 7e6);
  await until("their logs", () => cards().filter(hasLog).length === 8, { timeout: 120_000 });
}

async function bursts() {
  await using box = await startSandbox({ groups: groupsOf(8) });
  const bot = await box.startBot();
  const students = studentsIn(box, 8);
  await pause(10_000);
  const idle = memoryOf(bot);
  const logs = await withPeakMemory(bot, () => endLargeLogs(box, students));
  const sweeps = [];
  for (const student of students.slice(0, 5)) {
    const { ms, reply } = await answerTime(student, "run", { image, each: "seed=1..1000" });
    idIn(reply);
    sweeps.push(ms);
    await pause(2000);
  }
  await bot.stop();
  const items = range(1000).map((seed) => job(`seed-${seed}`, { namespace: "default", jobSpec: { suspend: true } }));
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items });
  return {
    "a sweep of 1,000 accepted, median ms": quantile(sweeps),
    "the same, longest ms": quantile(sweeps, 1),
    "baseline: kubectl create of 1,000 Jobs, ms": quantile(
      await timed(1, () => kubectl(box, ["create", "-f", "-"], list)),
    ),
    "eight 8 MB logs at once, peak MB": logs["peak MB"],
    "baseline: idle MB": idle,
  };
}

console.table({
  "baseline: 20 groups, 100 waiting": await withLine(20, 100),
  "20 groups, 10,000 waiting": await withLine(20, 10_000),
  "200 groups, 10,000 waiting": await withLine(200, 10_000),
});
console.table(await bursts());
