import type { z } from "zod";
import { withoutBlanks } from "../../util/yaml.ts";
import { AUTOSCALER_STATUS, autoscalerStatus, kueueWorkload, localQueue, nodeClaim, nodePool } from "./addons.ts";
import { endpointSlice, lease, mutatingWebhooks, validatingWebhooks } from "./control.ts";
import { deviceClass, resourceClaim, resourceClaimTemplate, resourceSlice } from "./devices.ts";
import { event } from "./event.ts";
import { node } from "./node.ts";
import { pod } from "./pod.ts";
import { limitRange, namespace, priorityClass, resourceQuota, runtimeClass, serviceAccount } from "./policy.ts";
import { persistentVolume, storageClass, volumeClaim } from "./storage.ts";
import { cronJob, daemonSet, deployment, job, replicaSet, statefulSet } from "./workloads.ts";

interface KindInfo<T> {
  readonly apiVersion: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly schema: z.ZodType<T>;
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
const kueue = <T>(plural: string, schema: z.ZodType<T>): KindInfo<T> => ({
  ...inNamespace("kueue.x-k8s.io/v1beta2", plural, schema),
  olderVersion: "kueue.x-k8s.io/v1beta1",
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
};

export type Kind = keyof typeof kinds;
export type Objects = { [K in Kind]: z.infer<(typeof kinds)[K]["schema"]> };

/** Every kind that a snapshot holds. The watches, the dump reader and `gpubot check` all follow this table. */
export const KINDS: { readonly [K in Kind]: KindInfo<Objects[K]> } = kinds;

export const isKind = (name: string): name is Kind => Object.hasOwn(kinds, name);
export const ALL_KINDS: readonly Kind[] = Object.keys(kinds).filter(isKind);

export const apiGroupOf = (apiVersion: string): string => apiVersion.split("/").at(-2) ?? "";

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
