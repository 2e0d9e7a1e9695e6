// Times a freed GPU's passing to the next in line, on a real control plane. docs/performance.md gives the method.
import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { until } from "../../src/system/time.ts";
import { median } from "../../src/util/collections.ts";
import { pod } from "../../test/support/builders.ts";
import { startSandbox } from "./tools.ts";

const ROUNDS = 20;
await using box = await startSandbox();
await box.startBot();
const { plane, kubelet } = box.local;
const read = (kind: string, name: string): Promise<string> =>
  plane.admin.text(pathOf(kind, "group-a", name)).catch(() => "");
const byHand = (name: string, namespace = "group-a"): Promise<unknown> =>
  create(
    plane.admin,
    pod(name, { namespace, tolerations: [{ operator: "Exists" }], cpu: "1", memory: "1Gi", restartPolicy: "Never" }),
  );
const student = box.discord.visit("student-a", "group-a");
const shows = (id: string, state: string): Promise<unknown> =>
  until(state, () => student.messages.some(({ embeds }) => embeds[0]?.title?.includes(`${state} · ${id}`)));

let holder = "first";
await Promise.all([byHand(holder), byHand("bystander", "group-b")]);

/** `enqueue` returns the name of what now waits. The clock runs from the holder's exit until `hasItsTurn`. */
async function time(
  enqueue: (round: number) => Promise<string>,
  hasItsTurn: (name: string) => Promise<unknown>,
): Promise<object> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await until("the holder", async () => (await read("Pod", "")).includes('"phase":"Running"'));
    const running = kubelet.find(holder);
    holder = await enqueue(round);
    const start = performance.now();
    running.exit(0);
    await until("the turn", () => hasItsTurn(holder), { interval: 5 });
    times.push(Math.round(performance.now() - start));
  }
  return { "median ms": median(times), "longest ms": Math.max(...times) };
}

console.table({
  "gpubot creates the next run's Job": await time(
    async () => {
      const [id] = /run-\w+/.exec(JSON.stringify(await student.command("run", { image: "sandbox/train:1" })));
      await shows(id, "Waiting");
      return id;
    },
    async (id) => (await read("Job", id)) !== "",
  ),
  "baseline: kube-scheduler binds a Pending pod": await time(
    async (round) => {
      const name = `pending-${round}-pod`;
      await byHand(name);
      await until("Pending", async () => (await read("Pod", name)).includes("Unschedulable"));
      return name;
    },
    async (name) => (await read("Pod", name)).includes('"nodeName"'),
  ),
});
