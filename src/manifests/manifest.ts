import { z } from "zod";
import type { Text } from "../locales/phrase.ts";
import { toleration } from "../snapshot/objects/common.ts";

export const PROJECT_LABEL = "gpubot/project";

/** The kinds are applied in this order, so that what a pod needs comes before the pod. */
export const PROJECT_KINDS = [
  "ConfigMap",
  "PersistentVolumeClaim",
  "Service",
  "StatefulSet",
  "Deployment",
  "Job",
] as const;
export type ProjectKind = (typeof PROJECT_KINDS)[number];

export const RESOURCES: Readonly<Record<ProjectKind, { apiVersion: string; plural: string; short: string }>> = {
  ConfigMap: { apiVersion: "v1", plural: "configmaps", short: "cm" },
  PersistentVolumeClaim: { apiVersion: "v1", plural: "persistentvolumeclaims", short: "pvc" },
  Service: { apiVersion: "v1", plural: "services", short: "svc" },
  StatefulSet: { apiVersion: "apps/v1", plural: "statefulsets", short: "sts" },
  Deployment: { apiVersion: "apps/v1", plural: "deployments", short: "deploy" },
  Job: { apiVersion: "batch/v1", plural: "jobs", short: "job" },
};

/** Where an object was written. `ref` is its `kind/name`. */
export interface ManifestSource {
  readonly file: string;
  readonly ref?: string;
}

export interface Problem extends ManifestSource {
  readonly text: Text;
}

/** Something that a project has in the cluster. A Job stands for its run, whose id is the `uid`. */
export const member = z.object({ kind: z.enum(PROJECT_KINDS), name: z.string(), uid: z.string(), project: z.string() });
export type Member = z.infer<typeof member>;

export const refTo = (kind: string, name: string): string => `${kind.toLowerCase()}/${name}`;

// These schemas type only what the bot reads or adds to. The rest passes through for the API server to validate.

const texts = z.record(z.string(), z.string());
// The API server trims a quantity, so " 1" is a GPU.
const quantities = z.record(z.string(), z.coerce.string().trim());
const metadata = z.looseObject({ labels: texts.optional(), annotations: texts.optional() });
const named = z.looseObject({ name: z.string() });
const anything = z.looseObject({});
const count = z.int().min(0).max(1000).optional();
const seconds = z.int().min(1).optional();

const container = z.looseObject({
  name: z.string(),
  image: z.string(),
  command: z.array(z.string()).optional(),
  args: z.array(z.string()).optional(),
  env: z.array(named.extend({ value: z.string().optional() })).optional(),
  envFrom: z.array(z.looseObject({ prefix: z.string().optional(), configMapRef: named.optional() })).optional(),
  resources: z.looseObject({ requests: quantities.optional(), limits: quantities.optional() }).optional(),
  securityContext: z.looseObject({ capabilities: anything.optional() }).optional(),
});
export type ManifestContainer = z.infer<typeof container>;

const template = z.looseObject({
  metadata: metadata.optional(),
  spec: z.looseObject({
    containers: z.array(container).min(1).max(10),
    initContainers: z.array(container).max(10).optional(),
    runtimeClassName: z.string().optional(),
    nodeSelector: texts.optional(),
    tolerations: z.array(toleration.loose()).optional(),
    imagePullSecrets: z.array(named).optional(),
    securityContext: anything.optional(),
    activeDeadlineSeconds: seconds,
    terminationGracePeriodSeconds: z.int().optional(),
  }),
});
export type Template = z.infer<typeof template>;

export const manifest = z.looseObject({
  kind: z.enum(PROJECT_KINDS),
  metadata: metadata.extend({ name: z.string() }),
  data: texts.optional(),
  spec: z
    .looseObject({
      template: template.optional(),
      replicas: count,
      parallelism: z.int().optional(),
      completions: z.int().optional(),
      backoffLimit: z.int().optional(),
      activeDeadlineSeconds: seconds,
      strategy: z.looseObject({ type: z.string().optional(), rollingUpdate: anything.optional() }).optional(),
      volumeClaimTemplates: z.array(z.looseObject({ metadata })).optional(),
    })
    .optional(),
});
export type Manifest = z.infer<typeof manifest>;

export function containersIn({ spec }: Manifest): ManifestContainer[] {
  const { containers = [], initContainers = [] } = spec?.template?.spec ?? {};
  return [...containers, ...initContainers];
}

/** Derives a valid label value from a file's name. */
export function projectNameOf(file: string): string {
  const words = file
    .replace(/(\.(ya?ml|json|zip|txt))+$/i, "")
    .normalize("NFD")
    .replaceAll(/\p{M}/gu, "");
  return (
    words
      .toLowerCase()
      .slice(0, 63)
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "project"
  );
}

/** Whether `typed` is the member's project, or its `KIND/NAME` in one of kubectl's spellings. */
export function answersTo({ kind, name, project }: Member, typed: string): boolean {
  const { plural, short } = RESOURCES[kind];
  return typed === project || [kind, plural, short].some((spelling) => refTo(spelling, name) === typed);
}
