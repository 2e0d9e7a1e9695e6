// Times each alert on a real control plane, with every delay at its default. docs/performance.md gives the method.
import { pathOf } from "../src/kubernetes/api.ts";
import { Sandbox } from "../src/sandbox/sandbox.ts";
import { until } from "../src/support/time.ts";
import { DRILLS, posted } from "../test/support/drills.ts";

const KUBERNETES_DEFAULTS = { nodeLease: 40, leaderLease: 15 };
const only = new RegExp(process.argv[2] ?? "");

async function secondsUntil(what: string, look: () => unknown, start: number): Promise<number> {
  await until(what, look, { timeout: 180_000 });
  return Number(((performance.now() - start) / 1000).toFixed(1));
}

const rows: Record<string, object> = {};
for (const [name, { cause, mend }] of Object.entries(DRILLS).filter(([drill]) => only.test(drill))) {
  // A sandbox of its own, so that no drill's aftermath delays the next one's alert.
  await using box = new Sandbox();
  await box.start({ pace: KUBERNETES_DEFAULTS });
  await box.startBot();
  const student = box.discord.visit("student-a", "group-a");
  await student.command("run", { image: "sandbox/train:1" });
  await until("the run", () => student.messages.some(({ embeds }) => embeds[0]?.title?.includes("Running")));
  const heard = (icon: string) => () => posted(box, icon).some(({ channel }) => channel === student.channel.id);
  const isNotReady = async (): Promise<boolean> =>
    (await box.local.plane.admin.text(pathOf("Node", "", "sim-gpu-1"))).includes("NodeStatusUnknown");

  const broken = performance.now();
  await cause(box);
  const baseline = name === "node stopped" ? secondsUntil("Kubernetes", isNotReady, broken) : undefined;
  const alert = {
    "alert s": await secondsUntil("the alert", heard("🔴"), broken),
    "Kubernetes notices s": (await baseline) ?? "",
  };
  const mended = performance.now();
  await mend(box);
  rows[name] = {
    ...alert,
    "recovery s": await secondsUntil("the recovery", heard("🟢"), mended),
    messages: posted(box, "🔴").length,
  };
}
console.table(rows);
