import { expect, test } from "vitest";
import { render } from "../../src/chat/discord/render.ts";
import { gpuLedger } from "../../src/diagnosis/gpu-ledger.ts";
import { examine } from "../../src/doctor/examine.ts";
import { gpusLine, whoCard } from "../../src/views/who.ts";
import { cluster, job, node, pod, words } from "../support/builders.ts";
import { plan } from "../support/night.ts";
import {
  aliyunNode,
  AMD,
  annotated,
  bare,
  card,
  hamiNode,
  MEMORY,
  oneCard,
  onIndex,
  plugin,
  sliced,
  tenant,
  twoCards,
} from "../support/shared-gpus.ts";
import { ask, holder, said } from "../support/situations.ts";
import { it } from "./causes/common.ts";
import { SHARING } from "./causes/sharing.ts";

test.each(SHARING)("%s: %s", (codes, _situation, says, objects, options = {}) => {
  const findings = ask(objects, options);
  expect(findings.map(({ code }) => code).join(" ")).toBe(codes);
  expect(said(findings)).toMatch(says);
  expect(said(findings)).not.toMatch(/(for|most) \S+: 0\b|cordon/);
  expect(said(findings, { namespaces: ["ours"] })).not.toMatch(/holder-|plugin-x/);
  expect(findings[0].waitingHelps ?? false).toBe(codes.startsWith("gpus-"));
});

test("a template's remedy on HAMi's cards is checked, and changes only the count", () => {
  const shape = { gpus: 2, limits: { [MEMORY]: "3000" } };
  const [{ remedies }] = ask([
    job("it", shape),
    pod("it-x", { ...shape, owner: "Job/it", schedulerName: "hami-scheduler" }),
    oneCard,
  ]);
  expect(remedies).toMatchObject([{ checked: true }]);
  expect(remedies[0].changes[0].after.spec.template.spec.containers[0].resources.limits).toEqual({
    "nvidia.com/gpu": "1",
    [MEMORY]: "3000",
  });
});

test("the line gives a run a whole card of HAMi's, and tells the next when one comes free", () => {
  const snapshot = cluster(twoCards, tenant("A", 1000));
  const [shape] = cluster(it).of("Pod").all();
  const entry = (id) => ({
    id,
    pod: shape,
    gpus: 1,
    limit: 600_000,
    pods: 1,
    tenant: { name: "ours", weight: 1, mostGpus: Infinity },
  });
  const decisions = plan({ released: [], waiting: [entry("first"), entry("second")] }, snapshot);
  expect(decisions.get("first")).toEqual({ avoid: [] });
  expect(decisions.get("second").by).toBeGreaterThanOrEqual(snapshot.now + 600_000);
});

const reservation = pod("gpu-reservation-x", { namespace: "kai-resource-reservation", on: "gpu-1" });
const fraction = (name, annotations) => annotated(pod(name, { namespace: name, on: "gpu-1", gpus: 0 }), annotations);

test.each([
  [
    "HAMi",
    [twoCards, tenant("A", 6000)],
    "Free: 1 of 2 GPUs. The shared cards have 41Gi of 46.9Gi free.",
    ["0.25 theirs"],
  ],
  [
    "gpushare",
    [aliyunNode, onIndex(1, 3)],
    "Free: 1 of 2 GPUs. The shared cards have 27Gi of 30Gi free.",
    ["0.2 theirs"],
  ],
  [
    "time slices beside a whole card",
    [sliced("mps"), node("gpu-2"), holder("gpu-1")],
    "Free: 1 of 1 GPU. Free: 7 of 8 shares of 2 GPUs.",
    ["1 theirs"],
  ],
  ["AMD's partitions", [bare(AMD, { resources: { "amd.com/cpx_nps4": "8" } })], "Free: 8 of 8 GPU slices.", []],
  [
    "KAI's fractions",
    [
      node("gpu-1", { gpus: 2, labels: { "nvidia.com/gpu.memory": "16000" } }),
      reservation,
      fraction("half", { "gpu-fraction": "0.5" }),
      fraction("quarter", { "gpu-memory": "4000" }),
    ],
    "Free: 1 of 2 GPUs.",
    ["0.5 half", "0.25 quarter"],
  ],
])("who counts %s", (_, objects, line, held) => {
  const snapshot = cluster(objects);
  const stocks = gpuLedger(snapshot);
  expect(words(gpusLine(stocks))).toBe(line);
  expect(stocks.flatMap(({ holdings }) => holdings.map(({ count, namespace }) => `${count} ${namespace}`))).toEqual(
    held,
  );
});

test("who shows the part of a card that is held, and what is left", () => {
  const answer = whoCard(cluster(twoCards, tenant("A", 6000)));
  expect(render(answer, { language: "en", namespaces: [] }).body.embeds[0].description).toMatch(
    /Tesla T4 · 1 of 2 free[^]*Shared by HAMi[^]*0.25 ×/,
  );
  expect(answer.picture.svg).toMatch(/>0.25<[^]*>1.75</);
});

test.each([
  ["sound shared cards", [twoCards], /^$/],
  ["sound gpushare cards", [aliyunNode], /^$/],
  ["a CPU's own graphics", [bare({ ...AMD, "intel.feature.node.kubernetes.io/gpu": "true" })], /^$/],
  ["a card that HAMi calls unhealthy", [hamiNode(card("A") + card("B", 1000, false))], /^gpu-allocatable/],
  [
    "AMD's plugin that offers nothing",
    [bare(AMD), plugin("amdgpu-device-plugin-x")],
    /^gpu-allocatable Install the amdgpu/,
  ],
])("the doctor on %s", (_, objects, says) => {
  const problems = examine({ snapshot: cluster(objects), groups: [] });
  expect(problems.map(({ code, fix }) => `${code} ${words(fix)}`).join()).toMatch(says);
});
