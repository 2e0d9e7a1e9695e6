import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { accessFindings } from "../../src/diagnosis/access.ts";
import { CODES } from "../../src/diagnosis/codes.ts";
import { Snapshot } from "../../src/model/snapshot.ts";
import {
  cluster,
  container,
  event,
  job,
  limitRange,
  minutesAgo,
  node,
  NOW,
  object,
  pod,
  podSpec,
  quota,
  seenFrom,
} from "../support/builders.ts";
import {
  ask,
  claiming,
  claimTemplate,
  condition,
  deviceClass,
  ended,
  heldClaim,
  holder,
  lease,
  mounting,
  nodeClaim,
  nodePool,
  onNode,
  requiring,
  rollout,
  said,
  slice,
  storageClass,
  taint,
  unschedulable,
  volume,
  volumeClaim,
  waiting,
  workload,
  zone,
} from "../support/situations.ts";

const it = pod("it");
const gpu1 = node("gpu-1");
const plain = node("plain", { gpus: 0 });
const busy = [gpu1, holder("gpu-1")];
const refused = (message, spec) => [
  job("it", spec),
  gpu1,
  event("Job/it", "FailedCreate", `Error creating: ${message}`),
];
const enforcing = (level) =>
  object("Namespace", "ours", { metadata: { labels: { "pod-security.kubernetes.io/enforce": level } } });
const nvidiaRuntime = object("RuntimeClass", "nvidia", { apiVersion: "node.k8s.io/v1" });
const inView = (snapshot) => seenFrom("ours", snapshot);

// Each row: the codes in order, the situation, what the answer must say, the objects, and options.
const ADMISSION = [
  [
    "quota-exceeded",
    "a forgotten pod",
    /group-quota[^]*pod\/old/,
    [job("it"), node("gpu-1", { gpus: 2 }), pod("old", { on: "gpu-1" }), quota({ "requests.nvidia.com/gpu": "1" })],
  ],
  [
    "quota-exceeded",
    "an injected sidecar tips it over",
    /requests.cpu=3/,
    [
      refused("exceeded quota: group-quota, requested: requests.cpu=3, used: requests.cpu=0, limited: requests.cpu=2", {
        cpu: "1",
      }),
      quota({ "requests.cpu": "2" }),
    ],
  ],
  [
    "unknown",
    "a quota that was raised since",
    /may be out of date/,
    [
      refused("exceeded quota: group-quota, requested: requests.cpu=1, used: requests.cpu=1, limited: requests.cpu=1", {
        cpu: "1",
      }),
      quota({ "requests.cpu": "8" }, { used: { "requests.cpu": "1" } }),
    ],
  ],
  [
    "unknown",
    "a quota of another scope",
    /Nothing that I can see/,
    [job("it"), gpu1, quota({ pods: "0" }, { scopes: ["Terminating"] })],
  ],
  [
    "quota-needs-requests",
    "an init container states nothing",
    /wait: no limits.cpu/,
    [job("it", { cpu: "1", initContainers: [container({ name: "wait" })] }), gpu1, quota({ "limits.cpu": "4" })],
  ],
  [
    "limit-range",
    "above the maximum",
    /limits allows at most 2Gi/,
    [job("it", { memory: "8Gi" }), gpu1, limitRange({ max: { memory: "2Gi" } })],
  ],
  [
    "pod-security",
    "refused",
    /hostPath/,
    [refused('violates PodSecurity "baseline:latest": hostPath volumes'), enforcing("baseline")],
  ],
  [
    "service-account-missing pod-security",
    "a second refusal that Kubernetes hides",
    /trainer[^]*runAsNonRoot/,
    [job("it", { serviceAccountName: "trainer" }), gpu1, enforcing("restricted")],
  ],
  [
    "webhook-denied",
    "an admission policy",
    /no-latest/,
    refused("ValidatingAdmissionPolicy 'no-latest' with binding 'b' denied request: tag"),
  ],
  [
    "webhook-unreachable",
    "no endpoint",
    /policy\/hook has no ready pod/,
    [
      refused('Internal error occurred: failed calling webhook "check.example.com": connection refused'),
      object("ValidatingWebhookConfiguration", "w", {
        apiVersion: "admissionregistration.k8s.io/v1",
        webhooks: [{ name: "check.example.com", clientConfig: { service: { namespace: "policy", name: "hook" } } }],
      }),
    ],
  ],
  [
    "runtime-class-missing",
    "a slip",
    /Was nvidia meant/,
    [job("it", { runtimeClassName: "nvida" }), gpu1, nvidiaRuntime],
  ],
  [
    "priority-class-missing",
    "out of view, but refused",
    /urgent/,
    refused("no PriorityClass with name urgent was found", { priorityClassName: "urgent" }),
    { view: inView },
  ],
  [
    "forbidden",
    "the bot lacks its role",
    /cannot create/,
    refused('jobs.batch is forbidden: User "bot" cannot create resource "jobs"'),
  ],
  [
    "service-account-missing",
    "a Notebook, through its StatefulSet",
    /editor/,
    [workload("StatefulSet", "it", { owner: "Notebook/it", serviceAccountName: "editor" }), gpu1],
  ],
];

const cronJob = (spec, template) =>
  object("CronJob", "it", {
    apiVersion: "batch/v1",
    namespace: "ours",
    spec: { schedule: "0 3 * * *", jobTemplate: { spec: { template: { spec: podSpec(template) } } }, ...spec },
  });
const unseen = (spec) => pod("it", { ...spec, status: { conditions: [] } });
const queued = job("it", { labels: { "kueue.x-k8s.io/queue-name": "main" }, jobSpec: { suspend: true } });

const HELD = [
  [
    "waiting-in-line gpus-busy",
    "and what makes the line",
    /behind 1 run[^]*theirs holds/,
    [job("it"), busy],
    { held: { place: 2 } },
  ],
  [
    "quiet-hours",
    "held by the bot",
    /quiet hours/,
    [job("it"), gpu1],
    { held: { closed: { reason: "quiet-hours", until: NOW } } },
  ],
  [
    "maintenance",
    "held by the bot",
    /maintenance/,
    [job("it"), gpu1],
    { held: { closed: { reason: "maintenance", until: NOW } } },
  ],
  ["job-suspended", "a CronJob", /cronjob\/it is suspended/, [cronJob({ suspend: true }), gpu1]],
  ["healthy", "a CronJob that is not due", /0 3 \* \* \*/, [cronJob(), gpu1]],
  ["request-too-large", "a CronJob before its first Job", /gpu: 2/, [cronJob({}, { gpus: 2 }), gpu1]],
  ["healthy", "scaled to zero", /0 replicas/, [workload("Deployment", "it", { replicas: 0 }), gpu1]],
  ["kueue-waiting", "a queue that does not exist", /no LocalQueue main/, [queued, gpu1]],
  [
    "scheduling-gated",
    "a gate",
    /example.com\/ready/,
    [pod("it", { schedulingGates: [{ name: "example.com/ready" }] }), gpu1],
  ],
  ["scheduler-missing", "an unknown name", /volcano/, [unseen({ schedulerName: "volcano" }), gpu1]],
  ["scheduler-missing", "a dead scheduler", /Lease/, [unseen(), gpu1, lease("kube-scheduler", "kube-system", 20)]],
  [
    "device-claim",
    "no condition, for lack of a template",
    /one-card/,
    [unseen(claiming("one-cards")), claimTemplate("one-card", 1), gpu1],
  ],
  [
    "volume-unbound",
    "no condition, while a volume is made",
    /slow.example.com/,
    [
      unseen(mounting("data")),
      gpu1,
      storageClass("slow", "slow.example.com"),
      volumeClaim("data", {
        storageClassName: "slow",
        metadata: { annotations: { "volume.kubernetes.io/selected-node": "gpu-1" } },
      }),
    ],
  ],
];

const deleted = (ago) => ({ metadata: { deletionTimestamp: minutesAgo(ago) } });
const deadCard = (name, capacity, allocatable) =>
  node(name, { gpus: allocatable, status: { capacity: { "nvidia.com/gpu": String(capacity) } } });
const notReady = {
  taints: [taint("node.kubernetes.io/unreachable")],
  status: { conditions: [condition("Ready", "Unknown", "NodeStatusUnknown", "Kubelet stopped posting")] },
};
const cordoned = { spec: { unschedulable: true }, taints: [taint("node.kubernetes.io/unschedulable")] };

const GPUS = [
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
    /cannot name every holder[^]*pods of other namespaces/,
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
    /maxUnavailable comes to 0/,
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
    /g5.xlarge[^]*No device plugin/,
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

const NODES = [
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

const told = (reason, message, ago) => event("Pod/it", reason, message, { ago });
const cards = nodePool("cards", ["gpu-8cpu-32ram"]);
const groupStatus = (lines) =>
  object("ConfigMap", "cluster-autoscaler-status", {
    namespace: "kube-system",
    data: { status: `nodeGroups:\n- name: cards\n${lines}` },
  });
const triggered = (ago) => told("TriggeredScaleUp", "pod triggered scale-up: [{cards 0->1 (max: 4)}]", ago);
const declined = (why) => told("NotTriggerScaleUp", `pod didn't trigger scale-up: ${why}`);

const AUTOSCALERS = [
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
    /sold out/,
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

const pulling = (message, image) => [onNode(waiting("ErrImagePull", message), { image }), gpu1];
const creating = (...events) => [onNode(waiting("ContainerCreating")), gpu1, ...events];
const DENIED = "pull access denied, repository does not exist or may require authorization";

const START = [
  [
    "image-not-found",
    "a name that holds a telling word",
    /team\/unauthorized:1/,
    pulling("team/unauthorized:1: not found", "team/unauthorized:1"),
  ],
  ["image-not-found", "a misspelt official image", /pyton/, pulling(DENIED, "pyton:3")],
  ["image-auth", "a private image", /no imagePullSecrets/, pulling(DENIED, "team/private:1")],
  [
    "image-auth",
    "a back-off whose cause is in an event",
    /403 Forbidden/,
    [
      onNode(waiting("ImagePullBackOff", 'Back-off pulling image "sandbox/train:1"')),
      gpu1,
      told("Failed", 'Failed to pull image "sandbox/train:1": 403 Forbidden'),
    ],
  ],
  ["image-rate-limited", "429", /limiting/, pulling("429 Too Many Requests")],
  [
    "image-invalid",
    "upper case",
    /Team\/App/,
    [onNode(waiting("InvalidImageName", "repository name must be lowercase"), { image: "Team/App" }), gpu1],
  ],
  [
    "image-arch",
    "no manifest for the platform",
    /linux\/amd64/,
    pulling("no match for platform in manifest: not found"),
  ],
  ["registry-unreachable", "DNS", /no such host/, pulling("dial tcp: lookup registry.example.com: no such host")],
  [
    "image-pulling",
    "after a mount that failed at first",
    /still downloading/,
    creating(told("FailedMount", "timed out", 3), told("Pulling", 'Pulling image "sandbox/train:1"', 2)),
  ],
  [
    "run-as-root",
    "a user that is a name",
    /runAsUser: 1000/,
    [
      onNode(waiting("CreateContainerConfigError", "container has runAsNonRoot and image has non-numeric user (app)")),
      gpu1,
    ],
  ],
  [
    "config-missing",
    "a key",
    /TOKEN/,
    [onNode(waiting("CreateContainerConfigError", "couldn't find key TOKEN in Secret ours/hub")), gpu1],
  ],
  [
    "config-missing",
    "a ConfigMap's volume",
    /"kernel"/,
    creating(
      told("FailedMount", 'MountVolume.SetUp failed for volume "src" : configmap "kernel" not found', 2),
      told("FailedMount", "Unable to attach or mount volumes: timed out"),
    ),
  ],
  [
    "mount-failed",
    "a disk in use elsewhere",
    /Multi-Attach/,
    creating(told("FailedAttachVolume", "Multi-Attach error for volume")),
  ],
  ["network-not-ready", "no plugin", /gpu-1/, creating(told("NetworkNotReady", "cni plugin not initialized"))],
  [
    "runtime-handler-missing",
    "containerd 2's words",
    /gpu-1/,
    creating(
      told(
        "FailedCreatePodSandBox",
        'unable to get OCI runtime for sandbox "a": no runtime for "nvidia" is configured',
      ),
    ),
  ],
  [
    "init-failing",
    "an exit code",
    /fetch fails with exit code 3/,
    [
      onNode(waiting("PodInitializing"), {
        initContainers: [container({ name: "fetch" })],
        status: { initContainerStatuses: [ended(3, "Error", undefined, "fetch")] },
      }),
      gpu1,
    ],
  ],
  [
    "init-failing",
    "it never ends",
    /wait has been running/,
    [
      onNode(waiting("PodInitializing"), {
        initContainers: [container({ name: "wait" })],
        status: { initContainerStatuses: [{ name: "wait", state: { running: { startedAt: minutesAgo(9) } } }] },
      }),
      gpu1,
    ],
  ],
  [
    "gpu-admission-failed",
    "placed by hand on a busy node",
    /nodeName/,
    [pod("it", { on: "gpu-1", status: { phase: "Failed", reason: "OutOfnvidia.com/gpu" } }), busy],
  ],
  ["unknown", "words that no rule knows", /something new[^]*ruled out/, pulling("something new")],
];

const failed = (exitCode = 1, spec) => [onNode(ended(exitCode), spec), gpu1];
const INSUFFICIENT = "CUDA driver version is insufficient for CUDA runtime version";
const running = (name) => ({ name, state: { running: { startedAt: minutesAgo(0.05) } } });
const flapping = {
  ...running("main"),
  restartCount: 6,
  lastState: {
    terminated: { exitCode: 137, reason: "OOMKilled", startedAt: minutesAgo(3), finishedAt: minutesAgo(2.8) },
  },
};
const notWell = { phase: "Running", conditions: [condition("Ready", "False")] };

const RUN = [
  ["command-not-found", "nvcc under a shell", /devel/, failed(127), { log: "sh: 1: nvcc: not found" }],
  [
    "command-not-found",
    "a script saved on Windows",
    /line ends/,
    failed(255),
    { log: "exec /run.sh: no such file or directory" },
  ],
  [
    "program-failed",
    "a missing library",
    /libfoo/,
    failed(127),
    { log: "a: error while loading shared libraries: libfoo.so: cannot open shared object file" },
  ],
  [
    "program-failed",
    "a compiler's first error",
    /a.cu\(3\)/,
    failed(2),
    { log: "a.cu(3): error: expected a ;\na.cu(9): error: more\n2 errors detected" },
  ],
  [
    "program-failed",
    "the image's banner, in a run that wants no GPU",
    /KeyError/,
    failed(1, { gpus: 0 }),
    { log: "WARNING: The NVIDIA Driver was not detected.\nKeyError: 'a'" },
  ],
  [
    "program-failed",
    "a Job whose pods are gone",
    /restartPolicy: Never/,
    [job("it", { status: { conditions: [condition("Failed", "True", "BackoffLimitExceeded", "limit")] } })],
  ],
  [
    "gpu-runtime-missing",
    "nvidia-smi under a shell, with no GPU limit",
    /asks for no GPU[^]*-base will not help/,
    failed(127, { gpus: 0, runtimeClassName: "nvidia" }),
    { log: "sh: nvidia-smi: not found" },
  ],
  [
    "gpu-runtime-missing",
    "an old-driver message, with no runtime class",
    /runtimeClassName: nvidia/,
    [failed(), nvidiaRuntime],
    { log: INSUFFICIENT },
  ],
  [
    "gpu-runtime-missing",
    "an error behind exit code 0",
    /no CUDA-capable/,
    failed(0),
    { log: "error: no CUDA-capable device is detected\ndone" },
  ],
  [
    "driver-mismatch",
    "the same message, with the runtime class",
    /newer than the node's driver/,
    [failed(1, { runtimeClassName: "nvidia" }), nvidiaRuntime],
    { log: INSUFFICIENT },
  ],
  [
    "gpu-arch-mismatch",
    "a kernel",
    /-arch=native/,
    failed(),
    { log: "no kernel image is available for execution on the device" },
  ],
  ["gpu-out-of-memory", "cudaMalloc", /GPU's own memory/, failed(), { log: "cudaMalloc failed: out of memory" }],
  [
    "healthy",
    "a program that recovered from that",
    /Nothing is wrong/,
    failed(0),
    { log: "CUDA out of memory, halving the batch\ndone" },
  ],
  ["out-of-memory", "killed at its limit", /64Mi/, [onNode(ended(137, "OOMKilled"), { memory: "64Mi" }), gpu1]],
  [
    "out-of-memory",
    "a crash loop, caught while it runs",
    /no memory limit/,
    [pod("it", { on: "gpu-1", status: { containerStatuses: [flapping] } }), gpu1],
  ],
  [
    "shm-too-small",
    "NCCL",
    /medium: Memory/,
    failed(),
    { log: "Error while creating shared memory segment /dev/shm/nccl-a" },
  ],
  [
    "evicted",
    "node pressure",
    /low on resource/,
    failed(137, { status: { reason: "Evicted", message: "The node was low on resource: memory." } }),
  ],
  [
    "evicted",
    "preemption",
    /PreemptionByScheduler/,
    failed(143, {
      status: { conditions: [condition("DisruptionTarget", "True", "PreemptionByScheduler", "preempting")] },
    }),
  ],
  [
    "deadline-exceeded",
    "a program that exits 0 when told to stop",
    /1 min/,
    failed(0, { activeDeadlineSeconds: 60, status: { phase: "Failed", reason: "DeadlineExceeded" } }),
  ],
  [
    "sidecar-blocks-completion",
    "another mesh",
    /linkerd-proxy/,
    [pod("it", { on: "gpu-1", status: { ...notWell, containerStatuses: [ended(0), running("linkerd-proxy")] } }), gpu1],
  ],
  [
    "sidecar-missing",
    "made before the label",
    /made before/,
    [
      pod("it", { on: "gpu-1" }),
      gpu1,
      object("Namespace", "ours", { metadata: { labels: { "istio-injection": "enabled" } } }),
    ],
  ],
  ["profiler-permission", "with exit code 0", /NVreg_Restrict/, failed(0), { log: "==ERROR== ERR_NVGPUCTRPERM" }],
  ["empty-logs", "a shell", /printed nothing/, failed(0), { log: "" }],
  ["healthy", "a log that was not read is not empty", /Nothing is wrong/, failed(0)],
  [
    "healthy",
    "a Job that succeeded at its second try",
    /Nothing is wrong/,
    [
      job("it"),
      pod("a", { on: "gpu-1", owner: "Job/it", status: { phase: "Failed" } }),
      pod("b", { on: "gpu-1", owner: "Job/it", status: { phase: "Succeeded" } }),
      gpu1,
    ],
  ],
  [
    "healthy",
    "a Deployment with an old evicted pod",
    /Nothing is wrong/,
    [
      workload("Deployment", "it"),
      workload("ReplicaSet", "rs", { owner: "Deployment/it" }),
      pod("a", { on: "gpu-1", owner: "ReplicaSet/rs", status: { phase: "Failed", reason: "Evicted" } }),
      pod("b", { on: "gpu-1", owner: "ReplicaSet/rs" }),
      gpu1,
    ],
  ],
];

const TABLES = { ADMISSION, HELD, GPUS, NODES, AUTOSCALERS, START, RUN };

describe.each(Object.entries(TABLES))("%s", (_, rows) => {
  test.each(rows)("%s: %s", (codes, _situation, says, objects, options = {}) => {
    const findings = ask(objects.flat(), options);
    expect(findings.map(({ code }) => code).join(" ")).toBe(codes);
    expect(said(findings)).toMatch(says);
    expect(said(findings, { language: "es" })).not.toMatch(/undefined|\bthe\b.*\bthat\b/);
    expect(said(findings, { namespaces: ["ours"] })).not.toMatch(/holder-|exporter"|\/exporter/);
  });
});

const ACCESS = [
  ["cluster-unreachable", new Snapshot({}, { now: NOW, link: "unreachable" })],
  ["unauthorized", new Snapshot({}, { now: NOW, link: "unauthorized" })],
  ["forbidden", seenFrom("theirs", cluster())],
];

test.each(ACCESS)("%s", (code, snapshot) => {
  expect(accessFindings(snapshot, "ours")).toMatchObject([{ code }]);
});

test("every code is tested above, and explained in the docs", () => {
  const tested = [...Object.values(TABLES).flat(), ...ACCESS].map(([codes]) => codes.split(" ")[0]);
  const documented = [...readFileSync("docs/causes.md", "utf8").matchAll(/^\| `([a-z-]+)` /gm)].map(([, code]) => code);
  expect(new Set(tested)).toEqual(new Set(CODES));
  expect(new Set(documented)).toEqual(new Set(CODES));
});

test("an answer is no longer at a thousand nodes than at ten", () => {
  const [few, many] = [10, 1000].map((count) => {
    const names = Array.from({ length: count }, (_, index) => `gpu-${index}`);
    const nodes = names.map((name, index) =>
      index % 2 ? [node(name, cordoned)] : [node(name), holder(name, { namespace: `team-${index % 4}` })],
    );
    return said(ask([it, ...nodes.flat()])).split("\n").length;
  });
  expect(many).toBe(few);
});
