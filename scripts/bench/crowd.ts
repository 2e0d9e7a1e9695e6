// The running bot with ten times the groups and waiting runs. docs/performance.md gives the method.
import { pathOf } from "../../src/kubernetes/api.ts";
import { pause, until } from "../../src/system/time.ts";
import { answerTime, groupsOf, memoryOf, quantile, range, startSandbox, studentsIn } from "./tools.ts";

async function measure(groups, waiting) {
  await using box = await startSandbox({ groups: groupsOf(groups) });
  const { plane, kubelet } = box.local;
  const bot = await box.startBot();
  const students = studentsIn(box, groups);
  const submissions = [];
  for (const index of range(waiting + 2))
    submissions.push((await answerTime(students[index % groups], "run", { image: "sandbox/train:1" })).ms);
  await until("every card", () => box.discord.guild.messages.filter(({ onlyFor }) => !onlyFor).length >= waiting, {
    timeout: 180_000,
    interval: 500,
  });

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
    await pause(2300);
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

console.table({
  "20 groups, 100 waiting": await measure(20, 100),
  "200 groups, 1,000 waiting": await measure(200, 1000),
});
