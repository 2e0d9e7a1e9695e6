import { expect, test } from "vitest";
import { render } from "../../src/chat/discord/render.ts";
import { gpuLedger } from "../../src/diagnosis/gpu-ledger.ts";
import { examine } from "../../src/doctor/examine.ts";
import { plan } from "../../src/scheduler/plan.ts";
import { gpusLine, whoCard } from "../../src/views/who.ts";
import { cluster, container, event, job, node, pod, words } from "../support/builders.ts";
import { ask, holder, said, taint, unschedulable, waiting, workload } from "../support/situations.ts";
import { inView, it, nvidiaRuntime, plain, told } from "./causes/common.ts";

const [MEMORY, CORES, ALIYUN] = ["nvidia.com/gpumem", "nvidia.com/gpucores", "aliyun.com/gpu-mem"];
const annotated = (one, annotations) => ({ ...one, metadata: { ...one.metadata, annotations } });
const card = (id, memory = 24_000, health = true) => `${id},10,${memory},100,NVIDIA-Tesla T4,0,${health}:`;
const hamiNode = (register, gpus = 10) =>
  annotated(node("gpu-1", { gpus }), { "hami.io/node-nvidia-register": register });
const [oneCard, twoCards] = [hamiNode(card("A")), hamiNode(card("A") + card("B"), 20)];
const unlisted = node("gpu-1", { gpus: 10 });
const hami = (gpus, limits, more) => pod("it", { gpus, limits, schedulerName: "hami-scheduler", ...more });
const tenant = (id, memory, cores = 0) =>
  annotated(pod(`holder-${id}`, { namespace: "theirs", on: "gpu-1", limits: { [MEMORY]: String(memory) } }), {
    "hami.io/vgpu-devices-allocated": `${id},NVIDIA,${memory},${cores}:;`,
  });
const refused = (message, ago) => told("FilteringFailed", message, ago);

const aliyunNode = node("gpu-1", { gpus: 0, resources: { [ALIYUN]: "30", "aliyun.com/gpu-count": "2" } });
const aliyun = (memory) => pod("it", { gpus: 0, limits: { [ALIYUN]: String(memory) } });
const onIndex = (index, memory) =>
  annotated(
    pod(`holder-${index}`, { namespace: "theirs", on: "gpu-1", gpus: 0, limits: { [ALIYUN]: String(memory) } }),
    {
      ALIYUN_COM_GPU_MEM_IDX: String(index),
    },
  );

const sliced = (strategy) =>
  node("gpu-1", {
    gpus: 8,
    labels: {
      "nvidia.com/gpu.count": "2",
      "nvidia.com/gpu.replicas": "4",
      "nvidia.com/gpu.sharing-strategy": strategy,
    },
  });
const rejected = (message, gpus = 2) =>
  pod("it", { on: "gpu-1", gpus, status: { phase: "Failed", reason: "UnexpectedAdmissionError", message } });

const asking = (resource) => pod("it", { gpus: 0, limits: { [resource]: "1" } });
const bare = (labels, more) => node("gpu-1", { gpus: 0, labels, ...more });
const [NVIDIA, AMD, INTEL] = ["10de", "1002", "8086"].map((id) => ({
  [`feature.node.kubernetes.io/pci-0300_${id}.present`]: "true",
}));
const PRESENT = { "nvidia.com/gpu.present": "true" };
const plugin = (name, more) => pod(name, { namespace: "kube-system", on: "gpu-1", gpus: 0, ...more });
const pluginSet = (more) =>
  workload("DaemonSet", "nvidia-device-plugin", { namespace: "kube-system", gpus: 0, ...more });

// Each row: the codes in order, the situation, what the answer must say, the objects, and options.
test.each([
  [
    "request-too-large",
    "two of HAMi's one card",
    /1 card, though[^]*Ask for nvidia.com\/gpu: 1/,
    [hami(2, { [MEMORY]: "3k" }), oneCard],
  ],
  ["request-too-large", "more cards than it has shares", /physical cards/, [hami(16), twoCards]],
  [
    "request-too-large",
    "more memory than a card of HAMi's JSON",
    /Ask for nvidia.com\/gpumem: 16000/,
    [hami(1, { [MEMORY]: "20000" }), hamiNode(JSON.stringify([{ id: "A", count: 10, devmem: 16_000, health: true }]))],
  ],
  [
    "request-too-large",
    "memory with a suffix",
    /Write nvidia.com\/gpumem: 8192/,
    [hami(1, { [MEMORY]: "8Gi" }), oneCard],
  ],
  [
    "request-too-large",
    "two containers that each take the whole card",
    /even when they are empty/,
    [hami(0, {}, { containers: ["a", "b"].map((name) => container({ name, gpus: 1 })) }), oneCard],
  ],
  [
    "gpus-busy",
    "memory that others hold",
    /at most 4000[^]*theirs holds 0.83/,
    [hami(1, { [MEMORY]: "6000" }), oneCard, tenant("A", 20_000)],
  ],
  [
    "gpus-busy",
    "a percentage",
    /too little left/,
    [hami(1, { [`${MEMORY}-percentage`]: "60" }), oneCard, tenant("A", 12_000)],
  ],
  [
    "gpus-busy",
    "cores that others hold",
    /gpucores: 50.*at most 30/,
    [hami(1, { [MEMORY]: "1", [CORES]: "50" }), oneCard, tenant("A", 1, 70)],
  ],
  ["gpus-busy", "no memory named", /needs whole cards/, [hami(1), oneCard, tenant("A", 1000)]],
  [
    "gpus-busy",
    "a holder without its annotation",
    /at most 4000/,
    [hami(1, { [MEMORY]: "6000" }), oneCard, annotated(tenant("A", 20_000))],
  ],
  [
    "gpus-fragmented",
    "memory on two cards",
    /16000 that is free/,
    [hami(1, { [MEMORY]: "10000" }), twoCards, tenant("A", 16_000), tenant("B", 16_000)],
  ],
  [
    "selector-mismatch",
    "another type",
    /Tesla T4[^]*use-gputype: A100/,
    [annotated(hami(1), { "nvidia.com/use-gputype": "A100" }), oneCard],
  ],
  [
    "selector-mismatch",
    "an excluded type",
    /nouse/,
    [annotated(hami(1), { "nvidia.com/nouse-gputype": "v100, t4" }), oneCard],
  ],
  ["gpu-not-advertised", "an unhealthy card", /out of use on gpu-1/, [hami(1), hamiNode(card("A", 1000, false))]],
  [
    "gpus-busy",
    "beside a node that HAMi does not manage",
    /theirs/,
    [hami(1), oneCard, tenant("A", 1000), node("other")],
  ],
  ["unknown", "room on the card", /hami-scheduler/, [hami(1, { [MEMORY]: "4000" }), oneCard, tenant("A", 20_000)]],

  [
    "gpus-busy",
    "HAMi's word against the snapshot's",
    /CardInsufficientMemory/,
    [hami(1, { [MEMORY]: "6000" }), oneCard, tenant("A", 20_000), refused("1 nodes CardInsufficientMemory(gpu-1)")],
    { view: inView },
  ],
  [
    "request-too-large",
    "only an event of too few cards",
    /at most nvidia.com\/gpu: 1/,
    [hami(2, { [MEMORY]: "1" }), unlisted, refused("1 nodes NodeInsufficientDevice(gpu-1)")],
  ],
  [
    "request-too-large",
    "only an old HAMi's event",
    /physical cards/,
    [hami(2), unlisted, holder("gpu-1"), refused("no available node, all node scores do not meet")],
  ],
  [
    "request-too-large",
    "only an event of memory, on an empty node",
    /no card is that large/,
    [hami(1, { [MEMORY]: "90000" }), unlisted, refused("2 nodes CardInsufficientMemory(gpu-0,gpu-1)")],
  ],
  [
    "gpus-busy",
    "only an event of memory, with a holder",
    /theirs/,
    [hami(1, { [MEMORY]: "9000" }), unlisted, holder("gpu-1"), refused("1 nodes CardInsufficientMemory(gpu-1)")],
  ],
  [
    "selector-mismatch",
    "only an event of type, after an older one",
    /CardTypeMismatch/,
    [hami(1), unlisted, refused("1 nodes CardInsufficientCore(gpu-1)", 30), refused("1 nodes CardTypeMismatch(gpu-1)")],
  ],
  [
    "quota-exceeded",
    "HAMi's own quota",
    /quota of GPU memory/,
    [hami(1), oneCard, refused("1 nodes ResourceQuotaNotFit(gpu-1)")],
  ],
  [
    "gpu-not-advertised",
    "an unregistered node",
    /knows of no card on gpu-1/,
    [
      hami(1, {}, { status: unschedulable("0/2 nodes are available: 2 node unregistered. preemption: 0/2") }),
      unlisted,
      plain,
    ],
  ],
  [
    "gpus-busy",
    "only the plain node unregistered",
    /theirs/,
    [
      hami(1, {}, { status: unschedulable("0/2 nodes are available: 1 node unregistered. preemption: 0/2") }),
      unlisted,
      plain,
      holder("gpu-1"),
      refused("no available node, all node scores do not meet"),
    ],
  ],
  [
    "gpu-resource-name",
    "HAMi's resource without HAMi",
    /Remove nvidia.com\/gpumem/,
    [pod("it", { limits: { [MEMORY]: "1" } }), node("gpu-1")],
  ],
  [
    "gpu-resource-name",
    "a pod that HAMi's webhook missed",
    /schedulerName: hami-scheduler/,
    [pod("it", { limits: { [MEMORY]: "1" }, status: unschedulable("1 Insufficient nvidia.com/gpumem.") }), oneCard],
  ],
  [
    "gpu-admission-failed",
    "a pod that HAMi's plugin did not expect",
    /did not go through/,
    [rejected("no binding pod found on node gpu-1", 1), oneCard],
  ],

  ["request-too-large", "gpushare, more than one card has", /gpu-mem: 15/, [aliyun(20), aliyunNode, plain]],
  [
    "gpus-fragmented",
    "gpushare, enough on two cards",
    /the 10 that is free/,
    [aliyun(8), aliyunNode, onIndex(0, 10), onIndex(1, 10)],
  ],
  [
    "gpus-busy",
    "gpushare, too little in all",
    /theirs holds 1.86/,
    [aliyun(8), aliyunNode, onIndex(0, 14), onIndex(1, 14)],
  ],
  [
    "gpus-fragmented",
    "gpushare's word, where the holders' cards are unknown",
    /in one device/,
    [
      aliyun(9),
      aliyunNode,
      annotated(onIndex(0, 7)),
      annotated(onIndex(1, 7)),
      told("FailedScheduling", "1 Insufficient GPU Memory in one device."),
    ],
  ],
  ["gpus-busy", "every share of MPS held", /MPS shares/, [it, sliced("mps"), holder("gpu-1", { gpus: 8 })]],
  [
    "gpu-not-advertised",
    "a plugin that finds no room",
    /Pending.*plugin-x[^]*Too many pods/,
    [it, bare(PRESENT), plugin("nvidia-device-plugin-x", { on: undefined, status: unschedulable("1 Too many pods") })],
  ],
  ["gpu-resource-name", "a whole card of gpushare", /aliyun.com\/gpu-mem: 30/, [it, aliyunNode]],
  [
    "request-too-large",
    "two of Volcano's one card",
    /With Volcano vGPU/,
    [
      pod("it", { gpus: 0, limits: { "volcano.sh/vgpu-number": "2", "volcano.sh/vgpu-memory": "100" } }),
      annotated(
        node("gpu-1", { gpus: 0, resources: { "volcano.sh/vgpu-number": "10", "volcano.sh/vgpu-memory": "12000" } }),
        {
          "volcano.sh/node-vgpu-register": "GPU-a,10,12000,NVIDIA-T4,true,hami-core:",
        },
      ),
    ],
  ],

  ["request-too-large", "two shares of MPS", /only one share[^]*gpu: 1/, [pod("it", { gpus: 2 }), sliced("mps")]],
  ["unknown", "two time slices", /Nothing that I can see/, [pod("it", { gpus: 2 }), sliced("time-slicing")]],
  ["gpus-busy", "every time slice held", /4 to a card/, [it, sliced("time-slicing"), holder("gpu-1", { gpus: 8 })]],
  [
    "gpu-admission-failed",
    "two shares refused",
    /gpu: 1\.$/,
    [rejected("too large: maximum request size for shared resources is 1"), unlisted],
  ],
  [
    "gpu-admission-failed",
    "two shares of a run refused by GKE",
    /gpus: 1\.$/,
    [rejected("invalid request for sharing GPU (time-sharing)"), unlisted],
    { isRun: true },
  ],
  [
    "gpu-resource-name",
    "a slice by name under the single strategy",
    /each nvidia.com\/gpu on gpu-1 is a slice/,
    [
      asking("nvidia.com/mig-1g.10gb"),
      node("gpu-1", { gpus: 7, labels: { "nvidia.com/gpu.product": "A100-MIG-1g.10gb" } }),
    ],
  ],
  [
    "gpu-resource-name",
    "a card that could not be cut",
    /mig.config.state=failed/,
    [asking("nvidia.com/mig-1g.10gb"), node("gpu-1", { labels: { "nvidia.com/mig.config.state": "failed" } })],
  ],
  [
    "gpu-resource-name",
    "AMD's partitions",
    /Ask for amd.com\/cpx_nps4/,
    [asking("amd.com/gpu"), bare(AMD, { resources: { "amd.com/cpx_nps4": "64" } })],
  ],
  [
    "gpu-resource-name",
    "Intel's other driver",
    /Ask for gpu.intel.com\/xe/,
    [asking("gpu.intel.com/i915"), bare(INTEL, { resources: { "gpu.intel.com/xe": "1" } })],
  ],
  [
    "no-gpu-nodes",
    "only a CPU's own graphics",
    /no node with a GPU/,
    [it, node("desk", { gpus: 0, labels: { ...AMD, "intel.feature.node.kubernetes.io/gpu": "true" } })],
  ],
  [
    "gpu-resource-name",
    "a GPU node with another maker's card and no plugin",
    /cards are those of amd.com\/gpu/,
    [it, bare(AMD)],
  ],
  [
    "gpu-resource-name",
    "an old name that lingers in the capacity",
    /gpu.shared: 4/,
    [
      it,
      bare(PRESENT, { resources: { "nvidia.com/gpu.shared": "4" }, status: { capacity: { "nvidia.com/gpu": "1" } } }),
    ],
  ],
  [
    "request-too-large",
    "a resource that no node has",
    /Correct rdma\/ib/,
    [pod("it", { limits: { "rdma/ib": "1" } }), node("gpu-1")],
  ],

  [
    "gpu-not-advertised",
    "AMD's plugin without the driver",
    /amdgpu-device-plugin-x.*amdgpu kernel[^]*no amd.com\/gpu/,
    [asking("amd.com/gpu"), bare(AMD), plugin("amdgpu-device-plugin-x")],
  ],
  [
    "gpu-not-advertised",
    "Intel's plugin on a node without labels",
    /intel-gpu-plugin-x.*i915/,
    [asking("gpu.intel.com/i915"), bare(), plugin("intel-gpu-plugin-x")],
  ],
  [
    "no-gpu-nodes",
    "a plugin on a cloud's plain node",
    /no node with a GPU/,
    [it, bare({ "node.kubernetes.io/instance-type": "m5.large" }), plugin("nvidia-device-plugin-x")],
  ],
  [
    "gpu-not-advertised",
    "an NVIDIA card beside Intel's graphics",
    /No device plugin/,
    [it, bare(NVIDIA, { resources: { "gpu.intel.com/i915": "1" } }), plugin("intel-gpu-plugin-x")],
  ],
  [
    "gpu-not-advertised",
    "a running plugin without the RuntimeClass",
    /plugin-x.*no runtimeClassName: nvidia/,
    [it, bare(PRESENT), nvidiaRuntime, plugin("nvidia-device-plugin-x")],
  ],
  [
    "gpu-not-advertised",
    "a running plugin without the runtime",
    /plugin-x.*container runtime/,
    [it, bare(PRESENT), plugin("nvidia-device-plugin-x")],
  ],
  [
    "gpu-not-advertised",
    "a running plugin without a MIG strategy",
    /plugin-x.*MIG strategy/,
    [
      asking("nvidia.com/mig-1g.5gb"),
      bare({ "nvidia.com/gpu.product": "A100-MIG-INVALID" }),
      plugin("nvidia-device-plugin-x"),
    ],
  ],
  [
    "gpu-not-advertised",
    "a plugin that crashes on the driver",
    /plugin-x.*NVIDIA driver[^]*version mismatch/,
    [
      it,
      bare(PRESENT),
      plugin("nvidia-device-plugin-x", {
        status: { containerStatuses: [waiting("RunContainerError", "nvml error: driver/library version mismatch")] },
      }),
    ],
  ],
  [
    "gpu-not-advertised",
    "a plugin without a toleration",
    /lacks a toleration for team=a/,
    [
      pod("it", { tolerations: [{ operator: "Exists" }] }),
      bare(PRESENT, { taints: [taint("team", "a")] }),
      pluginSet(),
    ],
  ],
  [
    "gpu-not-advertised",
    "a plugin that selects a label",
    /Give gpu-1 the label gpu=on/,
    [it, bare(PRESENT), pluginSet({ nodeSelector: { gpu: "on" } })],
  ],
  [
    "gpu-not-advertised",
    "a plugin whose pods are refused",
    /violates PodSecurity/,
    [
      it,
      bare(PRESENT),
      pluginSet(),
      event("DaemonSet/nvidia-device-plugin", "FailedCreate", "violates PodSecurity", { namespace: "kube-system" }),
    ],
  ],
])("%s: %s", (codes, _situation, says, objects, options = {}) => {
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
