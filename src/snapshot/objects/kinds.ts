import type { z } from "zod";
import { groupBy } from "../../util/collections.ts";
import { withoutBlanks } from "../../util/yaml.ts";
import { OPERATORS } from "../operators/index.ts";
import { AUTOSCALER_STATUS, autoscalerStatus, nodeClaim, nodePool } from "./addons.ts";
import { endpointSlice, lease, mutatingWebhooks, validatingWebhooks } from "./control.ts";
import { deviceClass, resourceClaim, resourceClaimTemplate, resourceSlice } from "./devices.ts";
import { event } from "./event.ts";
import { node } from "./node.ts";
import { pod } from "./pod.ts";
import { limitRange, namespace, priorityClass, resourceQuota, runtimeClass, serviceAccount } from "./policy.ts";
import {
  clusterQueue,
  coschedulingPodGroup,
  kaiPodGroup,
  kaiQueue,
  kueueWorkload,
  localQueue,
  volcanoPodGroup,
  volcanoQueue,
} from "./queues.ts";
import { persistentVolume, storageClass, volumeClaim } from "./storage.ts";
import { cronJob, daemonSet, deployment, job, replicaSet, statefulSet } from "./workloads.ts";

interface KindInfo<T> {
  readonly apiVersion: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly schema: z.ZodType<T>;
  /** The kind as Kubernetes calls it, where several projects use the same name. */
  readonly apiKind?: string;
  /** This version is tried if the cluster does not serve `apiVersion`. */
  readonly olderVersion?: string;
  /** The one object of the kind that the bot may read. */
  readonly only?: { readonly namespace: string; readonly name: string };
}

function inNamespace<T>(apiVersion: string, plural: string, schema: z.ZodType<T>): KindInfo<T> {
  return { apiVersion, plural, namespaced: true, schema };
}

function inCluster<T>(apiVersion: string, plural: string, schema: z.ZodType<T>): KindInfo<T> {
  return { apiVersion, plural, namespaced: false, schema };
}

const ADMISSION = "admissionregistration.k8s.io/v1";
const DRA = "resource.k8s.io/v1";
const VOLCANO = "scheduling.volcano.sh/v1beta1";
const kueue = <T>(plural: string, schema: z.ZodType<T>): KindInfo<T> => ({
  ...inNamespace("kueue.x-k8s.io/v1beta2", plural, schema),
  olderVersion: "kueue.x-k8s.io/v1beta1",
});
const podGroups = <T>(apiVersion: string, schema: z.ZodType<T>): KindInfo<T> => ({
  ...inNamespace(apiVersion, "podgroups", schema),
  apiKind: "PodGroup",
});

const kinds = {
  Node: inCluster("v1", "nodes", node),
  Namespace: inCluster("v1", "namespaces", namespace),
  Pod: inNamespace("v1", "pods", pod),
  Event: inNamespace("v1", "events", event),
  ResourceQuota: inNamespace("v1", "resourcequotas", resourceQuota),
  LimitRange: inNamespace("v1", "limitranges", limitRange),
  RuntimeClass: inCluster("node.k8s.io/v1", "runtimeclasses", runtimeClass),
  Job: inNamespace("batch/v1", "jobs", job),
  CronJob: inNamespace("batch/v1", "cronjobs", cronJob),
  Deployment: inNamespace("apps/v1", "deployments", deployment),
  ReplicaSet: inNamespace("apps/v1", "replicasets", replicaSet),
  StatefulSet: inNamespace("apps/v1", "statefulsets", statefulSet),
  DaemonSet: inNamespace("apps/v1", "daemonsets", daemonSet),
  ServiceAccount: inNamespace("v1", "serviceaccounts", serviceAccount),
  PriorityClass: inCluster("scheduling.k8s.io/v1", "priorityclasses", priorityClass),
  PersistentVolumeClaim: inNamespace("v1", "persistentvolumeclaims", volumeClaim),
  PersistentVolume: inCluster("v1", "persistentvolumes", persistentVolume),
  StorageClass: inCluster("storage.k8s.io/v1", "storageclasses", storageClass),
  ResourceClaim: inNamespace(DRA, "resourceclaims", resourceClaim),
  ResourceClaimTemplate: inNamespace(DRA, "resourceclaimtemplates", resourceClaimTemplate),
  ResourceSlice: inCluster(DRA, "resourceslices", resourceSlice),
  DeviceClass: inCluster(DRA, "deviceclasses", deviceClass),
  Lease: inNamespace("coordination.k8s.io/v1", "leases", lease),
  MutatingWebhookConfiguration: inCluster(ADMISSION, "mutatingwebhookconfigurations", mutatingWebhooks),
  ValidatingWebhookConfiguration: inCluster(ADMISSION, "validatingwebhookconfigurations", validatingWebhooks),
  EndpointSlice: inNamespace("discovery.k8s.io/v1", "endpointslices", endpointSlice),
  NodePool: inCluster("karpenter.sh/v1", "nodepools", nodePool),
  NodeClaim: inCluster("karpenter.sh/v1", "nodeclaims", nodeClaim),
  ConfigMap: { ...inNamespace("v1", "configmaps", autoscalerStatus), only: AUTOSCALER_STATUS },
  Workload: kueue("workloads", kueueWorkload),
  LocalQueue: kueue("localqueues", localQueue),
  ClusterQueue: { ...kueue("clusterqueues", clusterQueue), namespaced: false },
  VolcanoQueue: { ...inCluster(VOLCANO, "queues", volcanoQueue), apiKind: "Queue" },
  VolcanoPodGroup: podGroups(VOLCANO, volcanoPodGroup),
  CoschedulingPodGroup: podGroups("scheduling.x-k8s.io/v1alpha1", coschedulingPodGroup),
  KaiQueue: { ...inCluster("scheduling.run.ai/v2", "queues", kaiQueue), apiKind: "Queue" },
  KaiPodGroup: podGroups("scheduling.run.ai/v2alpha2", kaiPodGroup),
  ...OPERATORS,
};

export type Kind = keyof typeof kinds;
export type Objects = { [K in Kind]: z.infer<(typeof kinds)[K]["schema"]> };

/** Every kind that a snapshot holds. The watches, the dump reader and `gpubot check` all follow this table. */
export const KINDS: { readonly [K in Kind]: KindInfo<Objects[K]> } = kinds;

const isKind = (name: string): name is Kind => Object.hasOwn(kinds, name);
export const ALL_KINDS: readonly Kind[] = Object.keys(kinds).filter(isKind);

export const apiGroupOf = (apiVersion: string): string => apiVersion.split("/").at(-2) ?? "";

/** Returns the kind by which events and owner references name the object. */
export const apiKindOf = ({ kind, apiKind }: { readonly kind: string; readonly apiKind?: string }): string =>
  apiKind ?? (isKind(kind) ? KINDS[kind].apiKind : undefined) ?? kind;

const BY_API_KIND = groupBy(ALL_KINDS, (kind) => apiKindOf({ kind }));

/** Returns the snapshot's name for an object's kind, if it holds that kind. */
export const kindOf = ({ kind, apiVersion }: { kind: string; apiVersion?: string }): Kind | undefined =>
  BY_API_KIND.get(kind)?.find((known) => !apiVersion || apiGroupOf(apiVersion) === apiGroupOf(KINDS[known].apiVersion));

/** Custom resources, and files written by hand, have `null` where a field is absent. */
export function slim<K extends Kind>(kind: K, raw: unknown): z.ZodSafeParseResult<Objects[K]> {
  const parsed = KINDS[kind].schema.safeParse(raw);
  return parsed.success ? parsed : KINDS[kind].schema.safeParse(withoutBlanks(raw));
}

export function slimOrThrow<K extends Kind>(kind: K, raw: unknown): Objects[K] {
  const parsed = slim(kind, raw);
  if (!parsed.success) throw parsed.error;
  return parsed.data;
}
