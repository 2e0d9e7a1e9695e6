// Times each alert on a real control plane, with every delay at its default. docs/performance.md gives the method.
import { ensurePrograms, SANDBOX_PROGRAMS } from "#bin/programs.js";
import { pathOf } from "../../src/kubernetes/api.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { until } from "../../src/system/time.ts";
import { DRILLS, posted } from "../../test/support/drills.ts";

const KUBERNETES_DEFAULTS = { nodeLease: 40, leaderLease: 15 };
/** Nearly all of a drill is waiting, so a few share the machine. */
const AT_ONCE = 4;

async function secondsUntil(what: string, look: () => unknown, start: number): Promise<number> {
  await until(what, look, { timeout: 180_000 });
  return Number(((performance.now() - start) / 1000).toFixed(1));
}

async function prepare(box: Sandbox): Promise<void> {
  await box.start({ pace: KUBERNETES_DEFAULTS });
  await box.startBot();
  const student = box.discord.visit("student-a", "group-a");
  await student.command("run", { image: "sandbox/train:1" });
  await until("the run", () => student.messages.some(({ embeds }) => embeds[0]?.title?.includes("Running")));
}

async function drill(name: string, box: Sandbox): Promise<object> {
  const { id } = box.discord.visit("student-a", "group-a").channel;
  const inChannel = (icon: string): number => posted(box, icon).filter(({ channel }) => channel === id).length;
  const isNotReady = async (): Promise<boolean> =>
    (await box.local.plane.admin.text(pathOf("Node", "", "sim-gpu-1"))).includes("NodeStatusUnknown");

  const broken = performance.now();
  await DRILLS[name].cause(box);
  const [alert, baseline] = await Promise.all([
    secondsUntil(`the alert of "${name}"`, () => inChannel("🔴") > 0, broken),
    name === "node stopped" ? secondsUntil("NotReady", isNotReady, broken) : "",
  ]);
  const mended = performance.now();
  await DRILLS[name].mend(box);
  const recovery = await secondsUntil(`the recovery of "${name}"`, () => inChannel("🟢") > 0, mended);
  return {
    fault: name,
    "alert s": alert,
    "Kubernetes notices s": baseline,
    "recovery s": recovery,
    messages: inChannel("🔴") + inChannel("🟢"),
  };
}

const missing = ensurePrograms(SANDBOX_PROGRAMS);
if (missing.length > 0) throw new Error(`Timing alerts needs ${missing.join(", ")}.`);
console.log("Timing alerts, which takes some minutes");
const rows: object[] = [];
for (const names = Object.keys(DRILLS); names.length > 0;) {
  // A sandbox each, so that no drill's aftermath delays another's alert.
  await using cleanup = new AsyncDisposableStack();
  const batch = names.splice(0, AT_ONCE).map((name) => ({ name, box: cleanup.use(new Sandbox()) }));
  for (const { box } of batch) await prepare(box);
  rows.push(...(await Promise.all(batch.map(({ name, box }) => drill(name, box)))));
}
console.table(rows);
