import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { gpuOffers } from "../../src/diagnosis/gpu-offers.ts";
import { fit } from "../../src/fit/fit.ts";
import { defaultsFor, reachOf } from "../../src/runs/defaults.ts";
import { whyNoSuchGpu } from "../../src/runs/gpu-choice.ts";
import { plannedPod } from "../../src/runs/in-cluster.ts";
import { jobYaml } from "../../src/runs/job-yaml.ts";
import { jobManifest } from "../../src/runs/manifest.ts";
import { diagnoseRun } from "../../src/runs/report.ts";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { briefSections } from "../../src/views/brief.ts";
import { fixButtons } from "../../src/views/diagnosis.ts";
import { gpuTypeSuggestions } from "../../src/views/gpu-types.ts";
import { cluster, gpuNode, group, minutesAgo, node, NOW, object, pod, run, words } from "../support/builders.ts";

const labelled = (name, labels, rest) => node(name, { labels, ...rest });
const offering = (resource) => ({ gpus: 0, resources: { [resource]: "1" } });
const t4 = gpuNode("t4", "Tesla-T4", { labels: { "nvidia.com/gpu.memory": "15360" } });
const a10 = gpuNode("a10", "NVIDIA-A10");
const a100 = gpuNode("a100", "NVIDIA-A100-SXM4-40GB", { labels: { "nvidia.com/gpu.memory": "40960" } });
const h100 = gpuNode("h100", "NVIDIA-H100-80GB-HBM3");
const rtx = gpuNode("rtx", "NVIDIA-GeForce-RTX-4090");
const slice = gpuNode("slice", "NVIDIA-A100-SXM4-40GB-MIG-1g.5gb", { labels: { "nvidia.com/gpu.memory": "4864" } });
const amd = labelled(
  "amd",
  { "amd.com/gpu.product-name": "AMD_Instinct_MI300X_OAM", "amd.com/gpu.vram": "192G" },
  offering("amd.com/gpu"),
);
const LAB = [t4, a10, a100, h100, rtx, slice, amd];

const GKE = "cloud.google.com/gke-accelerator";
const AWS = "karpenter.k8s.aws/instance-";
const nodePool = (requirements, kind = "EC2NodeClass") =>
  object("NodePool", "gpu", {
    apiVersion: "karpenter.sh/v1",
    spec: { template: { spec: { requirements, nodeClassRef: { kind, name: "default" } } } },
  });
const oneOf = (key, ...values) => ({ key, operator: "In", values });
const nodeGroups = (...names) =>
  object("ConfigMap", "cluster-autoscaler-status", {
    namespace: "kube-system",
    data: { status: stringify({ nodeGroups: names.map((name) => ({ name, health: { maxSize: 2 } })) }) },
  });

const typed = (type, options) => run({ "gpu-type": type, ...options });
function nodesFor(type, objects) {
  const [snapshot, asked] = [cluster(objects), typed(type)];
  return fit(plannedPod(asked, defaultsFor(asked.spec, group(), snapshot), snapshot), snapshot)
    .filter(({ misfits }) => misfits.length === 0)
    .map((one) => one.node.metadata.name)
    .join(" ");
}

test.each([
  ["A100", "a100"],
  ["a10", "a10"],
  [" a100 , H100 ", "a100 h100"],
  ["A100,B200", "a100"],
  ["RTX 4090", "rtx"],
  ["rtx4090", "rtx"],
  ["4090", "rtx"],
  ["NVIDIA T4", "t4"],
  ["40GB", "a100 h100"],
  ["40 gb", "a100 h100"],
  ["40Gi", "a100 h100"],
  [">=40 ГБ", "a100 h100"],
  ["16GB", "a10 a100 h100 rtx t4"],
  ["17GB", "a10 a100 h100 rtx"],
  ["5GB", "a10 a100 h100 rtx slice t4"],
  ["A100 80GB", ""],
  ["T4,80GB", "h100 t4"],
  ["1g.5gb", "slice"],
  ["MI300X", "amd"],
  ["100GB", "amd"],
  ["AMD 40GB", "amd"],
  ["A1", ""],
])("gpu-type %j fits %j", (type, nodes) => {
  expect(nodesFor(type, LAB)).toBe(nodes);
});

test.each([
  ["GKE", "24GB", labelled("yes", { [GKE]: "nvidia-l4" }), labelled("no", { [GKE]: "nvidia-tesla-t4" })],
  [
    "GKE's slices",
    "A100",
    labelled("yes", { [GKE]: "nvidia-tesla-a100" }),
    labelled("no", { [GKE]: "nvidia-tesla-a100", "cloud.google.com/gke-gpu-partition-size": "1g.5gb" }),
  ],
  [
    "GKE's whole cards",
    "MIG",
    labelled("yes", { [GKE]: "nvidia-tesla-a100", "cloud.google.com/gke-gpu-partition-size": "1g.5gb" }),
    labelled("no", { [GKE]: "nvidia-tesla-a100" }),
  ],
  [
    "Karpenter",
    "80GB",
    labelled("yes", { [`${AWS}gpu-name`]: "a100", [`${AWS}gpu-memory`]: "81920" }),
    labelled("no", { [`${AWS}gpu-name`]: "a100", [`${AWS}gpu-memory`]: "40960" }),
  ],
  [
    "AKS",
    "80GB",
    labelled("yes", { "node.kubernetes.io/instance-type": "Standard_NC24ads_A100_v4" }),
    labelled("no", { "karpenter.azure.com/sku-gpu-name": "T4" }),
  ],
  ["time slices", "T4", gpuNode("yes", "Tesla-T4-SHARED", { gpus: 4 }), node("no")],
  ["renamed time slices", "T4", gpuNode("yes", "Tesla-T4", offering("nvidia.com/gpu.shared")), a100],
  ["mixed MIG", "3g.20gb", gpuNode("yes", "NVIDIA-A100-SXM4-40GB", offering("nvidia.com/mig-3g.20gb")), a100],
])("the labels of %s", (_, type, ...nodes) => {
  expect(nodesFor(type, nodes)).toBe("yes");
});

test.each([
  [{ "gpu-type": "`@everyone`" }, /neither a model nor an amount/],
  [{ "gpu-type": " , " }, /neither a model nor an amount/],
  [{ "gpu-type": "T4", gpus: 0 }, /gets no GPU/],
])("%j is refused", (options, message) => {
  expect(() => run(options)).toThrow(expect.toSatisfy(({ reasons }) => message.test(words(reasons[0]))));
});

describe("what there is", () => {
  const offersIn = (objects, settings) => gpuOffers(reachOf(group(settings)), cluster(objects));
  const suggested = (text, objects, settings) =>
    gpuTypeSuggestions(text, offersIn(objects, settings)).map(({ value }) => value);
  const refusal = (type, objects) => whyNoSuchGpu(type, reachOf(group()), cluster(objects)).map((line) => words(line));

  test("every suggestion fits a node", () => {
    const values = suggested("", LAB);
    expect(values).toEqual(expect.arrayContaining(["T4", "RTX 4090", "A100 SXM4 40GB MIG 1g.5gb", "24GB"]));
    expect(values.filter((value) => nodesFor(value, LAB) === "")).toEqual([]);
  });

  test("suggestions follow what is typed, also after a comma", () => {
    expect(suggested("tesla t4", LAB)).toEqual(["T4"]);
    expect(suggested("T4, rtx40", LAB)).toEqual(["T4,RTX 4090"]);
    expect(suggested("T4 · 16 GB", LAB)).toEqual([]);
  });

  test("a node outside the group's pool, or kept for others, is not on offer", () => {
    const taints = [{ key: "dedicated", value: "vision", effect: "NoSchedule" }];
    const nodes = [t4, gpuNode("kept", "NVIDIA-L4", { taints, labels: { team: "vision" } })];
    const pool = { selector: { team: "vision" }, tolerations: [{ key: "dedicated", operator: "Exists" }] };
    expect([suggested("", nodes), suggested("", nodes, { pool })]).toEqual([
      ["T4", "16GB"],
      ["L4", "24GB"],
    ]);
  });

  test.each([
    [nodePool([oneOf(`${AWS}family`, "g4dn", "g5", "g6e")]), "24GB", oneOf(`${AWS}family`, "g5", "g6e")],
    [nodePool([oneOf(`${AWS}gpu-name`, "a100")]), "80GB", oneOf(`${AWS}family`, "p4de")],
    [nodePool([oneOf(`${AWS}category`, "g")]), "T4,H100", oneOf(`${AWS}family`, "g4dn")],
    [
      nodePool([oneOf("karpenter.azure.com/sku-gpu-name", "T4", "A100")], "AKSNodeClass"),
      "40GB",
      oneOf("karpenter.azure.com/sku-gpu-name", "A100"),
    ],
    [nodeGroups("zones/z/instanceGroups/gke-lab-a100-pool-1f2e-grp"), "A100", oneOf(GKE, "nvidia-tesla-a100")],
    [nodeGroups("aks-gpua100-1234-vmss"), "A100", oneOf("kubernetes.azure.com/agentpool", "gpua100")],
  ])("an autoscaler is asked by labels that it knows (%#)", (autoscaler, type, requirement) => {
    expect(refusal(type, [autoscaler])).toEqual([]);
    expect(defaultsFor(typed(type).spec, group(), cluster(autoscaler)).gpuNodes).toEqual([[requirement]]);
    expect(refusal("MI300X", [autoscaler])).not.toEqual([]);
  });

  test.each([
    ["A1000", "Was A100 meant?"],
    ["40", "Was 40GB meant?"],
    ["A100 80GB", undefined],
    ["200GB", undefined],
  ])("%s is refused with what there is", (type, meant) => {
    expect(refusal(type, [t4, a100])).toEqual(
      [
        `gpu-type: no GPU that your group can use matches ${type}.`,
        meant,
        "You can choose from T4 (16 GB) and A100 SXM4 40GB (40 GB).",
      ].filter(Boolean),
    );
  });

  test("nodes without labels are no reason to guess", () => {
    expect(refusal("T4", [node("n")])).toEqual([expect.stringContaining("no node says which GPU it has")]);
  });
});

describe("the Job", () => {
  const podSpecOn = (asked, objects) =>
    jobManifest(asked, defaultsFor(asked.spec, group(), cluster(objects))).spec.template.spec;

  test("is as it would be without labels, on a cluster of one kind", () => {
    expect(podSpecOn(run(), [t4, gpuNode("other", "Tesla-T4")])).toEqual(podSpecOn(run(), [node("n")]));
  });

  test("prefers smaller cards, and requires none", () => {
    const { nodeAffinity } = podSpecOn(run(), [a100, t4, a10]).affinity;
    expect(nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution).toBeUndefined();
    expect(
      nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.map(({ weight, preference }) => [
        weight,
        ...preference.matchExpressions[0].values,
      ]),
    ).toEqual([
      [1, "NVIDIA-A10"],
      [4, "Tesla-T4"],
    ]);
    expect(podSpecOn(run({ gpus: 0 }), [a100, t4]).affinity).toBeUndefined();
  });

  test("keeps its type as YAML, and while it keeps off a reserved node", () => {
    const asked = typed("40GB");
    const defaults = { ...defaultsFor(asked.spec, group(), cluster(t4, a100)), avoid: ["kept"] };
    const matchExpressions = [oneOf("nvidia.com/gpu.product", "NVIDIA-A100-SXM4-40GB")];
    const termsOf = ({ spec }) =>
      spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms;
    const { template } = parse(jobYaml(asked, defaults)).spec;
    expect([template.metadata.annotations, termsOf(template)]).toEqual([
      { "gpubot/gpu-type": "40GB" },
      [{ matchExpressions }],
    ]);
    expect(termsOf(jobManifest(asked, defaults).spec.template)).toEqual([
      { matchExpressions, matchFields: [{ key: "metadata.name", operator: "NotIn", values: ["kept"] }] },
    ]);
  });
});

const down = {
  ...a100,
  spec: { taints: [{ key: "node.kubernetes.io/unreachable", effect: "NoSchedule" }] },
  status: { ...a100.status, conditions: [{ type: "Ready", status: "Unknown" }] },
};

test.each([
  [
    "busy",
    [a100, pod("theirs", { namespace: "theirs", on: "a100" })],
    {},
    /match A100 are busy[^]*Free now.*T4 \(16 GB\)/,
  ],
  ["down", [down], {}, /Every node with a GPU that matches A100 is down or under pressure: a100/],
  ["gone", [], {}, /matches A100 any more[^]*T4 \(16 GB\)[^]*another gpu-type/],
  ["yet to be made", [nodePool([oneOf(`${AWS}family`, "p4d")])], {}, /waits for the autoscaler[^]*starts by itself/],
  ["too small", [a100], { gpus: 2 }, /No node with a GPU that matches A100 could hold it/],
])("a run whose type is %s is told so in its own words", (_, objects, options, expected) => {
  const findings = diagnoseRun(typed("A100", options), group(), cluster(t4, objects));
  const [{ heading, lines }] = briefSections("run", findings, { withHolders: true });
  expect([heading, ...lines].map((line) => words(line)).join("\n")).toMatch(expected);
  const all = findings.flatMap(({ summary, evidence, remedies }) => [
    summary,
    evidence,
    remedies.map(({ text }) => text),
  ]);
  expect(words(all)).not.toMatch(/selector|affinity|label|gpu\.product/i);
});

test.each([
  ["the next size", "t4", [t4, a100, a10], 1, "24GB"],
  ["a whole card after a slice", "slice", [slice, a100], 1, "40GB"],
  ["what the autoscaler can make", "t4", [t4, nodePool([oneOf(`${AWS}family`, "g6e")])], 1, "48GB"],
  ["the same vendor's", "t4", [t4, a100, amd], 1, "NVIDIA 40GB"],
  ["nothing beyond the largest", "a100", [t4, a100, amd], 1, undefined],
  ["nothing on nodes with too few", "t4", [t4, a100], 2, undefined],
])("after a lack of GPU memory, the button offers %s", (_, on, objects, gpus, type) => {
  const terminated = { exitCode: 1, startedAt: minutesAgo(2), finishedAt: minutesAgo(1) };
  const status = { phase: "Failed", containerStatuses: [{ name: "main", state: { terminated } }] };
  const ending = {
    outcome: "failed",
    at: NOW,
    events: [],
    pod: podSchema.parse(pod("it", { on, gpus, status })),
    excerpt: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
  };
  const findings = diagnoseRun(run({ gpus }, { phase: "ended", ending }), group(), cluster(objects));
  expect(findings[0].code).toBe("gpu-out-of-memory");
  expect(fixButtons("run", findings).map(({ id }) => id)).toEqual(type ? [`run.${type}`] : []);
});
