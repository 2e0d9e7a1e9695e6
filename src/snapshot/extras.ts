import { z } from "zod";
import { metadata, strings } from "./objects/common.ts";
import { apiGroupOf } from "./objects/kinds.ts";

// Extras are objects that only the doctor reads. They are fetched on demand and never watched.

export const customObject = z.object({
  apiVersion: z.string().default(""),
  kind: z.string(),
  metadata,
  spec: z.record(z.string(), z.unknown()).nullish(),
  status: z.record(z.string(), z.unknown()).nullish(),
  data: strings.optional(),
  /** The columns that `kubectl get` prints. Shturval publishes no schema, so nothing else can be relied on. */
  columns: strings.optional(),
});
export type CustomObject = z.infer<typeof customObject>;

export const ROLES = ["ssc", "nci", "ingress", "clusterPolicy", "nodeClass", "profileLabels"] as const;
export type ExtraRole = (typeof ROLES)[number];

export interface Extras {
  /** A missing key means that the resource is not installed or was not read. */
  readonly objects: Partial<Record<ExtraRole, readonly CustomObject[]>>;
  /** Resources that exist and could not be read. */
  readonly unread: readonly string[];
}

export const PROFILE_LABELS = { namespace: "kubeflow", prefix: "namespace-labels-data" };

export function roleOf(apiVersion: string, kind: string, shortNames: readonly string[] = []): ExtraRole | undefined {
  const group = apiGroupOf(apiVersion);
  if (shortNames.includes("ssc") || kind === "ShturvalServiceConfig") return "ssc";
  if (shortNames.includes("nci") || kind === "NodeConfigItem") return "nci";
  if (kind === "Ingress" && group === "networking.k8s.io") return "ingress";
  if (kind === "ClusterPolicy" && group === "kyverno.io") return "clusterPolicy";
  return group.includes("karpenter") && kind.endsWith("NodeClass") ? "nodeClass" : undefined;
}

/** A dump has no columns, so the plain fields of its status stand in. */
export function columnsOf({ columns, status }: CustomObject): Readonly<Record<string, string>> {
  const plain = Object.entries(status ?? {}).filter(([, value]) => typeof value !== "object");
  return columns ?? strings.parse(Object.fromEntries(plain));
}
