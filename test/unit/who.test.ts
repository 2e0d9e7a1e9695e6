import { expect, test } from "vitest";
import { render } from "../../src/chat/discord/render.ts";
import { gpuLedger, gpuTotals } from "../../src/diagnosis/gpu-ledger.ts";
import { holderLines, untilOf } from "../../src/diagnosis/holders.ts";
import { whoCard } from "../../src/views/who.ts";
import { cluster, container, minutesAgo, node, pod, seenFrom, words } from "../support/builders.ts";
import { heldClaim, holder, slice } from "../support/situations.ts";

const four = node("gpu-1", { gpus: 4 });
const init = (more) => ({ initContainers: [container({ name: "first", gpus: 1, ...more })] });
const MIG = "nvidia.com/mig-1g.10gb";

test.each([
  {
    name: "a DaemonSet's pod",
    objects: [four, holder("gpu-1", { owner: "DaemonSet/d" })],
    held: ["1 daemon"],
    free: 3,
  },
  {
    name: "a Terminating pod",
    objects: [four, holder("gpu-1", { metadata: { deletionTimestamp: minutesAgo(1) } })],
    held: ["1 terminating"],
    free: 3,
  },
  {
    name: "no finished pod",
    objects: [
      four,
      holder("gpu-1", { status: { phase: "Succeeded" } }),
      pod("b", { on: "gpu-1", status: { phase: "Failed" } }),
    ],
    held: [],
    free: 4,
  },
  { name: "no pod without a node", objects: [four, pod("waits")], held: [], free: 4 },
  { name: "an init container's GPU once", objects: [four, holder("gpu-1", init())], held: ["1 work"], free: 3 },
  {
    name: "a sidecar's GPU on top",
    objects: [four, holder("gpu-1", init({ restartPolicy: "Always" }))],
    held: ["2 work"],
    free: 2,
  },
  {
    name: "MIG slices",
    objects: [
      node("gpu-1", { gpus: 1, resources: { [MIG]: "7" }, labels: { "nvidia.com/gpu.count": "2" } }),
      holder("gpu-1", { gpus: 0, limits: { [MIG]: "2" } }),
    ],
    held: ["2 work"],
    free: 6,
  },
  {
    name: "time slices",
    objects: [
      node("gpu-1", { gpus: 4, labels: { "nvidia.com/gpu.count": "1", "nvidia.com/gpu.replicas": "4" } }),
      holder("gpu-1"),
    ],
    held: ["1 work"],
    free: 3,
  },
  {
    name: "a DRA device that two pods share once",
    objects: [
      node("gpu-1", { gpus: 0 }),
      slice("gpu-1", 2),
      heldClaim("c", "gpu-1", ["a", "b"]),
      pod("a", { on: "gpu-1", gpus: 0 }),
      pod("b", { on: "gpu-1", gpus: 0 }),
    ],
    held: ["1 work"],
    free: 1,
  },
  {
    name: "nothing as free on a cordoned node",
    objects: [node("gpu-1", { spec: { unschedulable: true } })],
    held: [],
    free: 0,
  },
])("who counts $name", ({ objects, held, free }) => {
  const stocks = gpuLedger(cluster(objects));
  expect(stocks.flatMap(({ holdings }) => holdings.map(({ count, nature }) => `${count} ${nature}`))).toEqual(held);
  expect(gpuTotals(stocks).free).toBe(free);
  expect(stocks.map(({ missing }) => missing)).not.toContain(1);
});

const reader = { language: "en", namespaces: ["ours"] };

test("GPUs whose holders are out of view are not called free", () => {
  const card = whoCard(seenFrom("ours", cluster(four, holder("gpu-1"))));
  expect(render(card, reader).body.embeds[0].description).toMatch(/how many are free is unknown[^]*4 in all/);
  expect(card.picture.svg).toContain(">?<");
});

test("a large cluster's answer attaches the whole list, and neither that nor the picture names another group's pod", () => {
  const card = whoCard(
    cluster(Array.from({ length: 200 }, (_, index) => [node(`gpu-${index}`), holder(`gpu-${index}`)]).flat()),
  );
  const list = render(card, reader).files[0].data.toString();
  expect(list.match(/1 × theirs/g)).toHaveLength(200);
  expect(list + card.picture.svg).not.toContain("holder");
});

test("in Discord, a large cluster's list waits behind a button, and its picture and count are whole", () => {
  const snapshot = cluster(
    Array.from({ length: 200 }, (_, index) => [node(`gpu-${index}`), holder(`gpu-${index}`)]).flat(),
  );
  const card = whoCard(snapshot, undefined, { whole: false });
  const { body, files } = render(card, reader);
  expect([files, body.components[0].components[0].label, card.picture]).toEqual([
    [],
    "All nodes",
    whoCard(snapshot).picture,
  ]);
  expect(body.embeds[0].description).toContain("0 of 200 GPUs");
});

test("a holder whose node has yet to take it has a limit all the same", () => {
  const conditions = [{ type: "PodScheduled", status: "True", lastTransitionTime: minutesAgo(1) }];
  const status = { phase: "Pending", startTime: undefined, conditions };
  const snapshot = cluster(four, holder("gpu-1", { activeDeadlineSeconds: 1800, status }));
  expect(untilOf(gpuLedger(snapshot)[0].holdings[0], snapshot)).toBe(snapshot.now + 29 * 60_000);
  expect(words(holderLines(snapshot.of("Pod").all(), snapshot)[0])).toContain("it is free by");
});
