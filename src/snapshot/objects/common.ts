import { z } from "zod";

// These schemas keep Kubernetes' own shape and drop the fields that nothing reads. Parsing twice changes nothing.

export const optionalString = z.string().optional();
export const optionalNumber = z.number().optional();
export const timestamp = z.string().nullish();
export const strings = z.record(z.string(), z.coerce.string());
export const listOf = <T extends z.ZodType>(item: T): z.ZodDefault<z.ZodArray<T>> => z.array(item).default([]);

/** Parses a timestamp into milliseconds since the epoch. */
export const instant = (text: string | null | undefined): number | undefined => {
  const at = text ? Date.parse(text) : NaN;
  return Number.isNaN(at) ? undefined : at;
};

// Only these annotations are kept, since others can be large and `last-applied-configuration` repeats `env` values.
const KEPT_ANNOTATIONS = [
  "gpubot/",
  "sidecar.istio.io/",
  "volume.kubernetes.io/",
  "storageclass.",
  "cluster-autoscaler.",
  "deployment.kubernetes.io/revision",
  "kubectl.kubernetes.io/default-container",
  "kubernetes.io/limit-ranger",
  "hami.io/node-nvidia-register",
  "hami.io/vgpu-devices-allocated",
  "nvidia.com/use-gpu",
  "nvidia.com/nouse-gpu",
  "volcano.sh/node-vgpu-register",
  "volcano.sh/vgpu-ids-new",
  "ALIYUN_COM_GPU_MEM_IDX",
  "gpu-fraction",
  "gpu-memory",
  "kubeflow-resource-stopped",
  "scheduling.k8s.io/group-name",
  "scheduling.volcano.sh/queue-name",
  "pod-group-name",
  "yunikorn.apache.org/",
];
const isKept = (key: string): boolean => KEPT_ANNOTATIONS.some((prefix) => key.startsWith(prefix));

export const templateMetadata = z.object({
  labels: strings.default({}),
  annotations: strings
    .transform((all) => Object.fromEntries(Object.entries(all).filter(([key]) => isKept(key))))
    .optional(),
});

export const metadata = templateMetadata.extend({
  name: z.string(),
  namespace: z.string().default(""),
  uid: z.string().default(""),
  creationTimestamp: timestamp,
  deletionTimestamp: timestamp,
  finalizers: z.array(z.string()).optional(),
  ownerReferences: z.array(z.object({ kind: z.string(), name: z.string(), uid: optionalString })).optional(),
});
export type Metadata = z.infer<typeof metadata>;

export interface KubeObject {
  readonly kind: string;
  readonly metadata: Metadata;
}

export const conditions = listOf(
  z.object({
    type: z.string(),
    status: z.coerce.string(),
    reason: optionalString,
    message: optionalString,
    lastTransitionTime: timestamp,
  }),
);
export type Condition = z.infer<typeof conditions>[number];

interface HasConditions {
  readonly status: { readonly conditions: readonly Condition[] };
}

export const conditionOf = (object: HasConditions, type: string): Condition | undefined =>
  object.status.conditions.find((condition) => condition.type === type);

export const holds = (object: HasConditions, type: string): boolean => conditionOf(object, type)?.status === "True";

export const createdAt = (object: KubeObject): number => instant(object.metadata.creationTimestamp) ?? 0;

export const requirement = z.object({
  key: z.string(),
  operator: z.string(),
  values: z.array(z.coerce.string()).optional(),
});
export type Requirement = z.infer<typeof requirement>;

export const labelSelector = z.object({
  matchLabels: strings.optional(),
  matchExpressions: z.array(requirement).optional(),
});
export type LabelSelector = z.infer<typeof labelSelector>;

export const nodeSelectorTerms = z.object({
  nodeSelectorTerms: listOf(
    z.object({ matchExpressions: z.array(requirement).optional(), matchFields: z.array(requirement).optional() }),
  ),
});
export type NodeSelectorTerms = z.infer<typeof nodeSelectorTerms>;

export const taint = z.object({ key: z.string(), value: z.coerce.string().optional(), effect: z.string() });
export type Taint = z.infer<typeof taint>;

export const toleration = z.object({
  key: optionalString,
  operator: optionalString,
  value: z.coerce.string().optional(),
  effect: optionalString,
  tolerationSeconds: optionalNumber,
});
export type Toleration = z.infer<typeof toleration>;
