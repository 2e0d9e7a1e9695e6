import { Snapshot } from "../../../src/snapshot/snapshot.ts";
import { container, job, node, pod } from "../../support/builders.ts";
import {
  condition,
  holder,
  mounting,
  requiring,
  storageClass,
  taint,
  unschedulable,
  volume,
  volumeClaim,
  zone,
} from "../../support/situations.ts";
import { busy, cordoned, deleted, gpu1, inView, it, nvidiaRuntime, plain } from "./common.ts";

const notReady = {
  taints: [taint("node.kubernetes.io/unreachable")],
  status: { conditions: [condition("Ready", "Unknown", "NodeStatusUnknown", "Kubelet stopped posting")] },
};
const withPort = { containers: [container({ gpus: 1, ports: [{ containerPort: 8888 }] })], hostNetwork: true };
const term = { topologyKey: "kubernetes.io/hostname", labelSelector: { matchLabels: { app: "a" } } };
const avoiding = { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } };
const spreading = {
  labels: { app: "a" },
  topologySpreadConstraints: [
    { ...term, topologyKey: "topology.kubernetes.io/zone", maxSkew: 1, whenUnsatisfiable: "DoNotSchedule" },
  ],
};
const twoCards = node("gpu-1", { gpus: 2, labels: zone("a") });
const onDisk = (host) => [
  pod("it", mounting("data")),
  volumeClaim("data", { volumeName: "pv" }),
  volume("pv", requiring("kubernetes.io/hostname", host)),
];

export const NODES = [
  [
    "untolerated-taint",
    "a node whose network plugin is not up",
    /Do not tolerate(?![^]*add a toleration)/,
    [it, node("gpu-1", { taints: [taint("node.cilium.io/agent-not-ready")] })],
  ],
  [
    "selector-mismatch",
    "a label that the RuntimeClass adds",
    /comes from the RuntimeClass nvidia/,
    [
      job("it", { runtimeClassName: "nvidia" }),
      gpu1,
      { ...nvidiaRuntime, scheduling: { nodeSelector: { runtime: "on" } } },
    ],
  ],
  [
    "volume-unbound",
    "a class that is out of view",
    /StorageClass fast/,
    [
      pod("it", { ...mounting("data"), status: unschedulable("pod has unbound immediate PersistentVolumeClaims") }),
      volumeClaim("data", { storageClassName: "fast" }),
      gpu1,
    ],
    {
      view: (snapshot) =>
        new Snapshot(
          Object.fromEntries(["Pod", "Node", "PersistentVolumeClaim"].map((kind) => [kind, snapshot.of(kind)])),
          snapshot.moment,
        ),
    },
  ],
  [
    "request-too-large",
    "never fits beats wait",
    /offers nvidia.com\/gpu: 1/,
    [pod("it", { gpus: 2 }), busy, node("gpu-2")],
  ],
  [
    "request-too-large",
    "a native sidecar's GPU adds up",
    /watch \(1\) and main \(1\)/,
    [pod("it", { initContainers: [container({ name: "watch", gpus: 1, restartPolicy: "Always" })] }), gpu1],
  ],
  [
    "request-too-large",
    "only the control plane is large enough",
    /plain, offers cpu: 8/,
    [
      pod("it", { gpus: 0, cpu: "12" }),
      plain,
      node("cp", { gpus: 0, cpu: "16", taints: [taint("node-role.kubernetes.io/control-plane")] }),
    ],
  ],
  [
    "node-resources-short gpus-busy",
    "a free GPU beside a CPU hog",
    /at most 1 is left on gpu-2[^]*holder-gpu-2/,
    [pod("it", { cpu: "4" }), busy, node("gpu-2"), holder("gpu-2", { gpus: 0, cpu: "7" })],
  ],
  ["node-pod-limit", "a full node", /1 of 1 pods/, [it, node("gpu-1", { pods: "1" }), holder("gpu-1", { gpus: 0 })]],
  [
    "unknown",
    "finished pods take no slot and no GPU",
    /has room/,
    [it, node("gpu-1", { pods: "1" }), holder("gpu-1", { status: { phase: "Succeeded" } })],
  ],
  [
    "untolerated-taint gpus-busy",
    "and the next blocker",
    /team=a:NoSchedule/,
    [it, node("gpu-1", { taints: [taint("team", "a")] }), holder("gpu-1")],
  ],
  [
    "untolerated-taint gpus-busy",
    "an idle card behind the GPU taint",
    /nvidia.com\/gpu:NoSchedule/,
    [it, busy, node("gpu-2", { taints: [taint("nvidia.com/gpu")] })],
  ],
  [
    "selector-mismatch",
    "a slip in the value",
    /Was card=T4 meant/,
    [pod("it", { nodeSelector: { card: "t4" } }), node("gpu-1", { labels: { card: "T4" } })],
  ],
  [
    "selector-mismatch",
    "a slip in the key",
    /Was gpu-type=T4 meant/,
    [pod("it", { nodeSelector: { gpu_type: "T4" } }), node("gpu-1", { labels: { "gpu-type": "T4" } })],
  ],
  [
    "selector-mismatch",
    "it selects the nodes without GPUs",
    /does match plain/,
    [pod("it", { nodeSelector: { "kubernetes.io/hostname": "plain" } }), gpu1, plain],
  ],
  [
    "pod-affinity",
    "its own anti-affinity",
    /pod\/twin/,
    [pod("it", avoiding), twoCards, pod("twin", { on: "gpu-1", labels: { app: "a" } })],
  ],
  [
    "pod-affinity",
    "another pod's anti-affinity",
    /pod\/loner.*allows no pod/,
    [pod("it", { labels: { app: "a" } }), twoCards, pod("loner", { on: "gpu-1", ...avoiding })],
  ],
  [
    "topology-spread",
    "a zone without GPUs",
    /b has no GPU node/,
    [
      pod("it", spreading),
      twoCards,
      node("plain", { gpus: 0, labels: zone("b") }),
      pod("twin", { on: "gpu-1", ...spreading }),
    ],
  ],
  [
    "host-port-conflict",
    "through hostNetwork",
    /8888\/TCP belongs to pod\/holder-gpu-1/,
    [pod("it", withPort), twoCards, holder("gpu-1", withPort)],
  ],
  [
    "node-unavailable gpus-busy",
    "a dead node with a pod stuck on it",
    /gpu-2 reports NotReady/,
    [it, busy, node("gpu-2", notReady), holder("gpu-2", deleted(20))],
  ],
  [
    "node-unavailable",
    "a pod that still shows Running there",
    /stopped responding/,
    [pod("it", { on: "gpu-1" }), node("gpu-1", notReady)],
  ],
  ["node-cordoned gpus-busy", "an idle card", /gpu-2.*cordoned/, [it, busy, node("gpu-2", cordoned)]],
  [
    "volume-unbound",
    "a slip in the claim's name",
    /Was datasets meant/,
    [pod("it", mounting("dataset")), volumeClaim("datasets"), gpu1],
  ],
  [
    "volume-unbound",
    "no local volume is left",
    /No free volume has 1Gi/,
    [
      pod("it", mounting("data")),
      volumeClaim("data", { storageClassName: "local" }),
      storageClass("local", "kubernetes.io/no-provisioner"),
      gpu1,
    ],
  ],
  [
    "volume-unbound",
    "with the claims out of view",
    /"data" not found/,
    [
      pod("it", { ...mounting("data"), status: unschedulable('persistentvolumeclaim "data" not found. not found') }),
      gpu1,
    ],
    { view: inView },
  ],
  [
    "volume-terminating",
    "kept by a pod",
    /pod\/browser/,
    [
      pod("it", mounting("data")),
      volumeClaim("data", { volumeName: "pv", ...deleted(5) }),
      pod("browser", { on: "plain", gpus: 0, ...mounting("data") }),
      gpu1,
      plain,
    ],
  ],
  ["volume-node-conflict", "a local disk on a plain node", /hostname=plain/, [onDisk("plain"), gpu1, plain]],
  [
    "gpus-busy",
    "a local disk on the busy node",
    /free on gpu-2.*persistentvolumeclaim\/data/,
    [onDisk("gpu-1"), busy, node("gpu-2")],
  ],
];
