// Times /gpu run until its Job exists, beside kubectl apply of the same Job. docs/performance.md gives the method.
import { pathOf } from "../../src/kubernetes/api.ts";
import { pause, until } from "../../src/system/time.ts";
import { idIn, kubectl, memoryOf, quantile, range, startSandbox } from "./tools.ts";

await using box = await startSandbox();
const bot = await box.startBot();
const { plane, kubelet } = box.local;
const student = box.discord.visit("student-a", "group-a");
await pause(10_000);
const idle = memoryOf(bot);

// Both are timed to the same event: the Job's arrival on a watch.
const watch = await plane.admin.open(pathOf("Job", "group-a"), {
  query: { watch: true, resourceVersion: "0" },
  timeout: 600_000,
});
let onJob = () => {};
watch.on("error", () => {}).on("data", (chunk) => String(chunk).includes('"type":"ADDED"') && onJob(performance.now()));
async function untilJob(send) {
  await until("an idle cluster", () => kubelet.view.snapshot().of("Pod").all().length === 0);
  await pause(300);
  const start = performance.now();
  const [at, result] = await Promise.all([new Promise((resolve) => (onJob = resolve)), send()]);
  return [at - start, result];
}

const [ours, theirs] = [[], []];
for (const _ of range(30)) {
  const [ms, reply] = await untilJob(() => student.command("run", { image: "sandbox/train:1" }));
  const id = idIn(reply);
  const card = await until("its card", () => student.messages.find(({ embeds }) => embeds[0]?.title?.includes(id)));
  const yaml = String((await student.click(card, `yaml:${id}`)).files[0].data);
  await student.command("cancel", { run: id });
  const [baseline] = await untilJob(() => kubectl(box, ["apply", "-f", "-"], yaml));
  await kubectl(box, ["delete", "job", id.replace("run-", "job-"), "-n", "group-a"]);
  ours.push(ms);
  theirs.push(baseline);
}
watch.destroy();
const row = (times) => ({ "median ms": quantile(times), "p90 ms": quantile(times, 0.9) });
console.table({ "/gpu run until the Job exists": row(ours), "baseline: kubectl apply of the same Job": row(theirs) });
console.log(`Memory, idle: ${idle} MB`);
