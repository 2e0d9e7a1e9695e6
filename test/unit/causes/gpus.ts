import { container, node, object, pod, quota } from "../../support/builders.ts";
import {
  claiming,
  claimTemplate,
  deviceClass,
  heldClaim,
  holder,
  rollout,
  slice,
  taint,
  unschedulable,
  workload,
} from "../../support/situations.ts";
import { busy, cordoned, deleted, gpu1, inView, it, plain } from "./common.ts";

const deadCard = (name, capacity, allocatable) =>
  node(name, { gpus: allocatable, status: { capacity: { "nvidia.com/gpu": String(capacity) } } });

export const GPUS = [
  ["gpus-busy", "with a plain node beside", /theirs holds 1 GPU/, [it, busy, plain]],
  ["gpus-busy", "a holder within its grace period", /is free by/, [it, gpu1, holder("gpu-1", deleted(-1))]],
  [
    "gpus-busy",
    "an idle card in another team's pool",
    /free on gpu-2.*team=b/,
    [it, busy, node("gpu-2", { taints: [taint("team", "b")] })],
  ],
  [
    "gpus-busy",
    "an idle card of a model that it does not want",
    /free on gpu-2.*card=A100/,
    [
      pod("it", { nodeSelector: { card: "A100" } }),
      node("gpu-1", { labels: { card: "A100" } }),
      holder("gpu-1"),
      node("gpu-2"),
    ],
  ],
  [
    "gpus-busy",
    "CPU that comes free with the GPU",
    /theirs/,
    [pod("it", { cpu: "6" }), gpu1, holder("gpu-1", { cpu: "6" })],
  ],
  [
    "gpus-busy",
    "an init container's GPU",
    /theirs/,
    [it, gpu1, holder("gpu-1", { gpus: 0, initContainers: [container({ name: "warm", gpus: 1 })] })],
  ],
  [
    "gpus-busy node-cordoned",
    "a cordon on a node that is busy anyway",
    /gpu-2/,
    [it, busy, node("gpu-2", cordoned), holder("gpu-2")],
  ],
  [
    "gpus-busy",
    "with only its own namespace in view",
    /namespaces that I cannot see[^]*pods of other namespaces/,
    [pod("it", { status: unschedulable("0/2 nodes are available: 2 Insufficient nvidia.com/gpu.") }), busy, plain],
    { view: inView },
  ],
  [
    "node-resources-short",
    "with only its own namespace in view",
    /memory/,
    [
      pod("it", {
        memory: "8Gi",
        status: unschedulable(
          "0/2 nodes are available: 1 Insufficient memory, 1 Insufficient nvidia.com/gpu. preemption",
        ),
      }),
      gpu1,
      plain,
    ],
    { view: inView },
  ],
  [
    "gpus-fragmented",
    "one free on each of two nodes",
    /2 GPUs are free in all/,
    [pod("it", { gpus: 2 }), node("gpu-1", { gpus: 2 }), node("gpu-2", { gpus: 2 }), holder("gpu-1"), holder("gpu-2")],
  ],
  [
    "gpu-held-by-daemon",
    "an exporter",
    /daemonset\/exporter in theirs/,
    [
      it,
      gpu1,
      workload("DaemonSet", "exporter", { namespace: "theirs" }),
      holder("gpu-1", { owner: "DaemonSet/exporter" }),
    ],
  ],
  ["gpu-held-by-terminating", "past its grace period", /holder-gpu-1/, [it, gpu1, holder("gpu-1", deleted(20))]],
  [
    "rollout-deadlock",
    "one replica with the default strategy",
    /from replicaset\/it-old[^]*maxUnavailable comes to 0/,
    [rollout(["gpu-1"]), gpu1],
  ],
  [
    "rollout-deadlock quota-exceeded",
    "on the quota, with a GPU free",
    /group-quota/,
    [rollout(["gpu-1"], { made: false }), gpu1, node("gpu-2"), quota({ "requests.nvidia.com/gpu": "1" })],
  ],
  [
    "gpu-not-advertised gpus-busy",
    "a fault beats ordinary use",
    /gpu-2: 0 on offer/,
    [it, busy, deadCard("gpu-2", 1, 0)],
  ],
  [
    "gpu-not-advertised",
    "eight asked of a node with seven that work",
    /7 on offer, where there should be 8/,
    [pod("it", { gpus: 8 }), deadCard("gpu-1", 8, 7)],
  ],
  [
    "gpu-not-advertised",
    "a cloud GPU node with no plugin, and so no product label",
    /No device plugin[^]*g5.xlarge/,
    [
      pod("it", { nodeSelector: { "nvidia.com/gpu.product": "A10G" } }),
      node("ip-1", { gpus: 0, labels: { "node.kubernetes.io/instance-type": "g5.xlarge" } }),
    ],
  ],
  [
    "gpu-resource-name",
    "time slices",
    /nvidia.com\/gpu.shared: 4/,
    [it, node("gpu-1", { gpus: 0, resources: { "nvidia.com/gpu.shared": "4" } })],
  ],
  [
    "gpu-resource-name",
    "another vendor",
    /amd.com\/gpu/,
    [it, node("n", { gpus: 0, resources: { "amd.com/gpu": "1" } })],
  ],
  [
    "gpu-resource-name",
    "a misspelt resource",
    /nvidia.com\/gpu: 1/,
    [pod("it", { gpus: 0, limits: { "nvidia.com/gpus": "1" } }), gpu1],
  ],
  [
    "gpu-resource-name",
    "cards that are offered through DRA",
    /ResourceClaims/,
    [it, node("gpu-1", { gpus: 0 }), slice("gpu-1", 1)],
  ],
  [
    "device-claim",
    "a claim of alternatives that the scheduler cannot allocate",
    /class big.example.com and small.example.com/,
    [
      pod("it", { ...claiming("either"), status: unschedulable("1 cannot allocate all claims") }),
      object("ResourceClaimTemplate", "either", {
        apiVersion: "resource.k8s.io/v1",
        namespace: "ours",
        spec: {
          spec: {
            devices: {
              requests: [
                { firstAvailable: ["big", "small"].map((size) => ({ deviceClassName: `${size}.example.com` })) },
              ],
            },
          },
        },
      }),
      plain,
    ],
  ],
  ["no-gpu-nodes", "plain nodes", /nvidia.com\/gpu/, [it, plain]],
  [
    "device-claim",
    "all held",
    /resourceclaim\/shared.*pod\/user/,
    [
      pod("it", claiming("one")),
      claimTemplate("one", 1),
      deviceClass(),
      plain,
      slice("plain", 1),
      heldClaim("shared", "plain", ["user"]),
      pod("user", { on: "plain", gpus: 0 }),
    ],
  ],
  [
    "device-claim",
    "no slice",
    /no node publishes more than 0/,
    [pod("it", claiming("one")), claimTemplate("one", 1), deviceClass(), plain],
  ],
  [
    "device-claim",
    "no class",
    /DeviceClass gpu.example.com/,
    [pod("it", claiming("one")), claimTemplate("one", 1), plain],
  ],
  [
    "unknown",
    "a device selector that is not modelled",
    /do not work out/,
    [
      pod("it", claiming("big")),
      claimTemplate("big", 1, {
        selectors: [{ cel: { expression: "device.capacity['x'].memory.isGreaterThan(quantity('40Gi'))" } }],
      }),
      deviceClass(),
      plain,
      slice("plain", 1),
    ],
  ],
  [
    "preemption-under-way",
    "a victim in its grace period",
    /gpu-1[^]*holder-gpu-1/,
    [pod("it", { status: { nominatedNodeName: "gpu-1" } }), gpu1, holder("gpu-1", deleted(-5))],
  ],
];
