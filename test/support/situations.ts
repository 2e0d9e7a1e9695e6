import { diagnose } from "../../src/diagnosis/diagnose.ts";
import { subjectOfAny } from "../../src/diagnosis/operators/subject.ts";
import { findWorkload } from "../../src/snapshot/workloads.ts";
import { cluster, minutesAgo, object, pod, podSpec, words } from "./builders.ts";

// Builders for the objects around a workload. The one asked about is always called "it".

export function ask(objects, { view = (snapshot) => snapshot, log, ...extra } = {}) {
  const snapshot = view(cluster(objects));
  const subject = subjectOfAny(findWorkload("it", "ours", snapshot), snapshot);
  const logs = log === undefined ? extra.logs : { [`${subject.pod.metadata.name}/main`]: log };
  return diagnose({ ...subject, logs, ...extra }, snapshot);
}

export const said = (findings, reader) =>
  findings
    .flatMap(({ summary, evidence, remedies }) => [
      summary,
      ...evidence,
      ...remedies.flatMap(({ text, commands = [] }) => [text, ...commands]),
    ])
    .map((text) => words(text, reader))
    .join("\n");

export const taint = (key, value) => ({ key, value, effect: "NoSchedule" });
export const holder = (on, spec = {}) => pod(`holder-${on}`, { on, namespace: "theirs", ...spec });
export const zone = (name) => ({ "topology.kubernetes.io/zone": name });
export const condition = (type, status, reason, message) => ({ type, status, reason, message });
export const unschedulable = (message) => ({
  conditions: [condition("PodScheduled", "False", "Unschedulable", message)],
});

export const waiting = (reason, message, name = "main") => ({ name, state: { waiting: { reason, message } } });
export const ended = (exitCode, reason = "Error", message, name = "main") => ({
  name,
  state: { terminated: { exitCode, reason, message } },
});

/** The pod "it" on gpu-1, with its container in this state. */
export function onNode(container, { status, ...spec } = {}) {
  const { terminated } = container.state;
  const phase = terminated ? (terminated.exitCode === 0 ? "Succeeded" : "Failed") : "Pending";
  return pod("it", {
    on: "gpu-1",
    ...spec,
    status: { phase, conditions: [], containerStatuses: [container], ...status },
  });
}

export function workload(
  kind,
  name,
  { namespace = "ours", owner, replicas, strategy, labels = { app: name }, metadata, status, ...spec } = {},
) {
  const ownerReferences = owner && [{ kind: owner.split("/")[0], name: owner.split("/")[1] }];
  return object(kind, name, {
    apiVersion: "apps/v1",
    namespace,
    metadata: { ownerReferences, ...metadata },
    spec: {
      replicas,
      strategy,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: podSpec(spec) },
    },
    status,
  });
}

/** A Deployment "it" in mid-update: an old replica on each of `nodes`, and with `made`, a new pod that waits. */
export function rollout(nodes, { strategy, made = true } = {}) {
  const set = (name, revision, replicas) =>
    workload("ReplicaSet", name, {
      owner: "Deployment/it",
      replicas,
      metadata: { annotations: { "deployment.kubernetes.io/revision": revision } },
    });
  return [
    workload("Deployment", "it", { replicas: nodes.length, strategy }),
    set("it-old", "1", nodes.length),
    set("it-new", "2", 1),
    ...nodes.map((on) => pod(`it-old-${on}`, { on, owner: "ReplicaSet/it-old" })),
    ...(made ? [pod("it-new-1", { owner: "ReplicaSet/it-new" })] : []),
  ];
}

export const mounting = (claimName) => ({ volumes: [{ name: "data", persistentVolumeClaim: { claimName } }] });

export const volumeClaim = (name, { namespace = "ours", metadata, ...spec } = {}) =>
  object("PersistentVolumeClaim", name, {
    namespace,
    metadata,
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } }, ...spec },
    status: { phase: spec.volumeName ? "Bound" : "Pending" },
  });

export const requiring = (key, value, operator = "In") => ({
  nodeSelectorTerms: [{ matchExpressions: [{ key, operator, values: [value] }] }],
});

export const volume = (name, required, spec = {}) =>
  object("PersistentVolume", name, {
    spec: {
      accessModes: ["ReadWriteOnce"],
      capacity: { storage: "1Gi" },
      local: { path: "/data" },
      nodeAffinity: { required },
      ...spec,
    },
  });

export const storageClass = (name, provisioner) =>
  object("StorageClass", name, {
    apiVersion: "storage.k8s.io/v1",
    provisioner,
    volumeBindingMode: "WaitForFirstConsumer",
  });

const dra = (kind, name, rest) => object(kind, name, { apiVersion: "resource.k8s.io/v1", ...rest });
const DRIVER = "gpu.example.com";
const wanting = (count, selectors) => ({
  devices: { requests: [{ name: "gpu", exactly: { deviceClassName: DRIVER, count, selectors } }] },
});

export const deviceClass = () =>
  dra("DeviceClass", DRIVER, { spec: { selectors: [{ cel: { expression: `device.driver == '${DRIVER}'` } }] } });

export const slice = (nodeName, count) =>
  dra("ResourceSlice", nodeName, {
    spec: {
      driver: DRIVER,
      nodeName,
      pool: { name: nodeName, generation: 1, resourceSliceCount: 1 },
      devices: Array.from({ length: count }, (_, index) => ({
        name: `gpu-${index}`,
        attributes: { productName: { string: "L4" } },
      })),
    },
  });

export const claimTemplate = (name, count, { namespace = "ours", selectors } = {}) =>
  dra("ResourceClaimTemplate", name, { namespace, spec: { spec: wanting(count, selectors) } });

export const heldClaim = (name, pool, pods, namespace = "ours") =>
  dra("ResourceClaim", name, {
    namespace,
    spec: wanting(1),
    status: {
      allocation: { devices: { results: [{ driver: DRIVER, pool, device: "gpu-0" }] } },
      reservedFor: pods.map((user) => ({ name: user })),
    },
  });

export const claiming = (template) => ({
  gpus: 0,
  resourceClaims: [{ name: "gpu", resourceClaimTemplateName: template }],
});

export const nodePool = (name, types, { limits, status } = {}) =>
  object("NodePool", name, {
    apiVersion: "karpenter.sh/v1",
    spec: {
      limits,
      template: {
        spec: {
          nodeClassRef: { kind: "NodeClass", name: "cards" },
          requirements: [{ key: "node.kubernetes.io/instance-type", operator: "In", values: types }],
        },
      },
    },
    status,
  });

export const nodeClaim = (name, ago, ...conditions) =>
  object("NodeClaim", name, {
    apiVersion: "karpenter.sh/v1",
    metadata: { creationTimestamp: minutesAgo(ago), labels: { "karpenter.sh/nodepool": name.split("-")[0] } },
    status: { conditions },
  });

export const lease = (name, namespace, ago) =>
  object("Lease", name, {
    apiVersion: "coordination.k8s.io/v1",
    namespace,
    spec: { renewTime: minutesAgo(ago), leaseDurationSeconds: 15 },
  });
