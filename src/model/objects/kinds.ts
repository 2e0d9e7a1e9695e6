import type { z } from "zod";
import { event } from "./event.ts";
import { node } from "./node.ts";
import { pod } from "./pod.ts";
import { limitRange, namespace, resourceQuota, runtimeClass } from "./policy.ts";
import { cronJob, daemonSet, deployment, job, replicaSet, statefulSet } from "./workloads.ts";

interface KindInfo<T> {
  readonly apiVersion: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly schema: z.ZodType<T>;
}

function inNamespace<T>(apiVersion: string, plural: string, schema: z.ZodType<T>): KindInfo<T> {
  return { apiVersion, plural, namespaced: true, schema };
}

function inCluster<T>(apiVersion: string, plural: string, schema: z.ZodType<T>): KindInfo<T> {
  return { apiVersion, plural, namespaced: false, schema };
}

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
};

export type Kind = keyof typeof kinds;
export type Objects = { [K in Kind]: z.infer<(typeof kinds)[K]["schema"]> };

/** Every kind that a snapshot holds. The watches, the dump reader and `gpubot check` all follow this table. */
export const KINDS: { readonly [K in Kind]: KindInfo<Objects[K]> } = kinds;

export const isKind = (name: string): name is Kind => Object.hasOwn(kinds, name);
export const ALL_KINDS: readonly Kind[] = Object.keys(kinds).filter(isKind);

export const apiGroupOf = (apiVersion: string): string => apiVersion.split("/").at(-2) ?? "";
