import { event, minutesAgo, node, object, pod } from "../../support/builders.ts";
import { condition, nodeClaim, nodePool, taint } from "../../support/situations.ts";
import { busy, gpu1, it, plain, told } from "./common.ts";

const cards = nodePool("cards", ["gpu-8cpu-32ram"]);
const groupStatus = (lines) =>
  object("ConfigMap", "cluster-autoscaler-status", {
    namespace: "kube-system",
    data: { status: `nodeGroups:\n- name: cards\n${lines}` },
  });
const triggered = (ago) => told("TriggeredScaleUp", "pod triggered scale-up: [{cards 0->1 (max: 4)}]", ago);
const declined = (why) => told("NotTriggerScaleUp", `pod didn't trigger scale-up: ${why}`);

function joined(ago, resources) {
  const claim = nodeClaim("cards-1", ago + 1, condition("Launched", "True"), condition("Registered", "True"));
  const conditions = [{ type: "Ready", status: "True", lastTransitionTime: minutesAgo(ago) }];
  return [
    cards,
    { ...claim, status: { ...claim.status, nodeName: "new" } },
    node("new", { gpus: 0, resources, labels: { "nvidia.com/gpu.present": "true" }, status: { conditions } }),
  ];
}
const installing = pod("nvidia-driver-x", {
  namespace: "gpu-operator",
  on: "new",
  gpus: 0,
  status: { phase: "Pending" },
});

export const AUTOSCALERS = [
  [
    "gpu-resource-name autoscaler-failed",
    "a node that has joined and offers another name",
    /new offers nvidia.com\/gpu.shared in place of nvidia.com\/gpu/,
    [it, ...joined(1, { "nvidia.com/gpu.shared": "4" })],
  ],
  ["autoscaler-provisioning", "a node that became Ready a minute ago", /cards-1/, [it, ...joined(1)]],
  ["autoscaler-provisioning", "a Ready node whose driver is being built", /cards-1/, [it, ...joined(6), installing]],
  [
    "gpu-not-advertised autoscaler-failed",
    "a Ready node on which nothing is being installed",
    /still offers no/,
    [it, ...joined(6)],
  ],
  [
    "autoscaler-provisioning",
    "a node that has joined and has no driver yet",
    /cards-1/,
    [
      it,
      cards,
      node("new", { gpus: 0, labels: { "nvidia.com/gpu.present": "true" } }),
      nodeClaim("cards-1", 4, condition("Launched", "True"), condition("Registered", "True")),
    ],
  ],
  [
    "autoscaler-failed",
    "a launch that fails",
    /LaunchFailed: quota/,
    [it, plain, cards, nodeClaim("cards-1", 1, condition("Launched", "Unknown", "LaunchFailed", "quota"))],
  ],
  [
    "autoscaler-failed",
    "nominated to a claim that found no capacity",
    /no capacity[^]*sold out[^]*on-demand/,
    [
      it,
      plain,
      cards,
      told("Nominated", "Pod should schedule on: nodeclaim/cards-1"),
      event("NodeClaim/cards-1", "InsufficientCapacityError", "sold out", { namespace: "default" }),
    ],
  ],
  [
    "autoscaler-no-match",
    "a pool with no GPU type",
    /No NodePool lists[^]*nvme-2cpu-4ram/,
    [it, plain, nodePool("general", ["nvme-2cpu-4ram"])],
  ],
  [
    "gpus-busy autoscaler-no-match",
    "fixed GPU nodes beside such a pool",
    /theirs/,
    [it, busy, nodePool("general", ["nvme-2cpu-4ram"])],
  ],
  [
    "autoscaler-limit gpus-busy",
    "a GPU limit, before any event",
    /limits.nvidia.com\/gpu of 1/,
    [
      it,
      busy,
      nodePool("cards", ["g5.xlarge"], {
        limits: { "nvidia.com/gpu": "1" },
        status: { resources: { "nvidia.com/gpu": "1" } },
      }),
    ],
  ],
  [
    "autoscaler-provisioning",
    "cluster-autoscaler, from zero",
    /cards/,
    [it, plain, declined("1 in backoff after failed scale-up"), triggered(0.5)],
  ],
  [
    "autoscaler-failed",
    "cluster-autoscaler backs off after asking",
    /QUOTA_EXCEEDED/,
    [
      it,
      plain,
      triggered(3),
      groupStatus("  scaleUp: {status: Backoff, backoffInfo: {errorCode: QUOTA_EXCEEDED, errorMessage: none left}}"),
    ],
  ],
  ["autoscaler-failed", "a node that never came", /asked for the node/, [it, plain, triggered(40)]],
  [
    "autoscaler-limit gpus-busy",
    "a group at its maximum",
    /cards has its maxSize of 1/,
    [
      it,
      busy,
      declined("1 max node group size reached"),
      groupStatus("  health: {cloudProviderTarget: 1, maxSize: 1}"),
    ],
  ],
  [
    "autoscaler-no-match request-too-large",
    "no group is large enough",
    /Insufficient/,
    [pod("it", { gpus: 4 }), gpu1, declined("2 Insufficient nvidia.com/gpu")],
  ],
  [
    "untolerated-taint autoscaler-no-match",
    "an idle node one toleration away",
    /nvidia.com\/gpu/,
    [it, node("gpu-1", { taints: [taint("nvidia.com/gpu")] }), declined("1 node(s) had untolerated taint(s)")],
  ],
];
