import { minutesAgo, object, pod, podSpec } from "./builders.ts";
import { condition } from "./situations.ts";

// Builders for operators' workloads, queues and gangs.

const ownedBy = (owner) => owner && [{ kind: owner.split("/")[0], name: owner.split("/")[1] }];

export const custom = (apiVersion, kind, name, { namespace = "ours", owner, metadata, ago = 30, ...rest } = {}) =>
  object(kind, name, {
    apiVersion,
    namespace,
    metadata: { creationTimestamp: minutesAgo(ago), ownerReferences: ownedBy(owner), ...metadata },
    ...rest,
  });

export const owned = (one, owner) => ({ ...one, metadata: { ...one.metadata, ownerReferences: ownedBy(owner) } });
export const role = (replicas, spec) => ({ replicas, template: { spec: podSpec(spec) } });
export const saying = (type, reason, message, status = "True") => ({
  conditions: [condition(type, status, reason, message)],
});

export const pytorchJob = (name, { workers = 1, each, spec, status = saying("Created"), ...rest } = {}) =>
  custom("kubeflow.org/v1", "PyTorchJob", name, {
    spec: { pytorchReplicaSpecs: { Master: role(1, each), Worker: role(workers, each) }, ...spec },
    status,
    ...rest,
  });

/** A PyTorchJob with a pod on each of `nodes`. An undefined node is a pod that waits. */
export const training = (name, nodes, { namespace, ...rest } = {}) => [
  pytorchJob(name, { workers: nodes.length - 1, namespace, ...rest }),
  ...nodes.map((on, index) =>
    pod(`${name}-${index === 0 ? "master-0" : `worker-${index - 1}`}`, { on, namespace, owner: `PyTorchJob/${name}` }),
  ),
];

export const rayJob = (name, status, rest) =>
  custom("ray.io/v1", "RayJob", name, { spec: { rayClusterSpec: { headGroupSpec: role(1) } }, status, ...rest });

export const workflow = (status, spec) =>
  custom("argoproj.io/v1alpha1", "Workflow", "it", {
    spec: { templates: [{ name: "train", container: podSpec({ cpu: "1", memory: "1Gi" }).containers[0] }], ...spec },
    status,
  });

export const step = (phase, message) => ({ nodes: { one: { type: "Pod", templateName: "train", phase, message } } });

export const volcanoJob = (name, { replicas = 1, queue, each, ...rest } = {}) =>
  custom("batch.volcano.sh/v1alpha1", "Job", name, {
    spec: { queue, tasks: [{ name: "train", ...role(replicas, each) }] },
    status: { state: { phase: "Pending" } },
    ...rest,
  });

const VOLCANO = "scheduling.volcano.sh/v1beta1";
export const volcanoGroup = (name, phase, { namespace, owner = `Job/${name}`, ...spec } = {}) =>
  custom(VOLCANO, "PodGroup", name, { namespace, owner, spec, status: { phase } });
export const volcanoQueue = (name, spec = {}, state = "Open") =>
  object("Queue", name, { apiVersion: VOLCANO, spec, status: { state } });

const KUEUE = "kueue.x-k8s.io/v1beta2";
export const kueueQueues = ({ spec, status } = {}) => [
  custom(KUEUE, "LocalQueue", "main", { spec: { clusterQueue: "research" } }),
  object("ClusterQueue", "research", { apiVersion: KUEUE, spec, status }),
];
export const kueueWorkload = (owner, status, { spec, ...rest } = {}) =>
  custom(KUEUE, "Workload", owner.replace("/", "-").toLowerCase(), {
    owner,
    spec: { queueName: "main", ...spec },
    status,
    ...rest,
  });
