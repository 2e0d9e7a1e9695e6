import { z } from "zod";
import { maskSecrets } from "../../util/secrets.ts";
import {
  conditions,
  labelSelector,
  listOf,
  metadata,
  nodeSelectorTerms,
  optionalNumber,
  optionalString,
  strings,
  templateMetadata,
  timestamp,
  toleration,
} from "./common.ts";

const resources = z.looseObject({ requests: strings.optional(), limits: strings.optional() });
const flag = z.boolean().optional();
const names = z.array(z.string()).optional();
const securityContext = z.looseObject({
  runAsNonRoot: flag,
  runAsUser: optionalNumber,
  privileged: flag,
  readOnlyRootFilesystem: flag,
  allowPrivilegeEscalation: flag,
  capabilities: z.object({ add: names, drop: names }).optional(),
  seccompProfile: z.looseObject({ type: z.string() }).optional(),
});

const mount = z.object({ name: z.string(), mountPath: z.string(), readOnly: flag });

/** Nearly every pod mounts its service account's token, which no rule reads. */
function ownMounts(mounts: z.infer<typeof mount>[]): z.infer<typeof mount>[] | undefined {
  const own = mounts.filter(({ mountPath }) => !mountPath.startsWith("/var/run/secrets/"));
  return own.length > 0 ? own : undefined;
}

const container = z.object({
  name: z.string(),
  image: z.string().default(""),
  restartPolicy: optionalString,
  resources: resources.optional(),
  securityContext: securityContext.optional(),
  volumeMounts: z.array(mount).transform(ownMounts).optional(),
  ports: z
    .array(
      z.looseObject({
        containerPort: optionalNumber,
        hostPort: optionalNumber,
        hostIP: optionalString,
        protocol: optionalString,
      }),
    )
    .optional(),
});
export type Container = z.infer<typeof container>;

const volume = z.object({
  name: z.string(),
  persistentVolumeClaim: z.looseObject({ claimName: z.string() }).optional(),
  emptyDir: z.looseObject({ medium: optionalString, sizeLimit: z.coerce.string().optional() }).optional(),
  ephemeral: z.looseObject({}).optional(),
  hostPath: z.looseObject({}).optional(),
});

const podAffinityTerm = z.object({
  topologyKey: z.string(),
  labelSelector: labelSelector.optional(),
  namespaces: names,
  namespaceSelector: labelSelector.optional(),
});
export type PodAffinityTerm = z.infer<typeof podAffinityTerm>;
const podAffinity = z.object({ requiredDuringSchedulingIgnoredDuringExecution: z.array(podAffinityTerm).optional() });

const spreadConstraint = z.looseObject({
  topologyKey: z.string(),
  maxSkew: z.number(),
  whenUnsatisfiable: z.string(),
  labelSelector: labelSelector.optional(),
  matchLabelKeys: names,
  minDomains: optionalNumber,
  nodeAffinityPolicy: optionalString,
  nodeTaintsPolicy: optionalString,
});
export type SpreadConstraint = z.infer<typeof spreadConstraint>;

export const podSpec = z.object({
  containers: listOf(container),
  initContainers: z.array(container).optional(),
  volumes: z.array(volume).optional(),
  resources: resources.optional(),
  overhead: strings.optional(),
  nodeName: optionalString,
  subdomain: optionalString,
  nodeSelector: strings.optional(),
  tolerations: z.array(toleration).optional(),
  affinity: z
    .object({
      nodeAffinity: z
        .object({ requiredDuringSchedulingIgnoredDuringExecution: nodeSelectorTerms.optional() })
        .optional(),
      podAffinity: podAffinity.optional(),
      podAntiAffinity: podAffinity.optional(),
    })
    .optional(),
  topologySpreadConstraints: z.array(spreadConstraint).optional(),
  hostNetwork: flag,
  hostPID: flag,
  hostIPC: flag,
  restartPolicy: optionalString,
  schedulerName: optionalString,
  schedulingGates: z.array(z.object({ name: z.string() })).optional(),
  resourceClaims: z
    .array(z.object({ name: z.string(), resourceClaimName: optionalString, resourceClaimTemplateName: optionalString }))
    .optional(),
  runtimeClassName: optionalString,
  serviceAccountName: optionalString,
  priorityClassName: optionalString,
  priority: optionalNumber,
  preemptionPolicy: optionalString,
  activeDeadlineSeconds: optionalNumber,
  terminationGracePeriodSeconds: optionalNumber,
  imagePullSecrets: z.array(z.object({ name: z.string().default("") })).optional(),
  securityContext: securityContext.optional(),
});
export type PodSpec = z.infer<typeof podSpec>;

// A merge patch replaces a list whole, so a spec that a remedy may patch keeps every field of its lists' items.
const wholeContainer = container.extend({ volumeMounts: z.array(mount.loose()).optional() }).loose();
const patchableSpec = podSpec.extend({
  containers: listOf(wholeContainer),
  initContainers: z.array(wholeContainer).optional(),
  volumes: z.array(volume.loose()).optional(),
});

export const podTemplate = z.object({ metadata: templateMetadata.prefault({}), spec: patchableSpec.prefault({}) });
export interface PodTemplate {
  readonly metadata: z.infer<typeof templateMetadata>;
  readonly spec: PodSpec;
}

const containerState = z.object({
  waiting: z.object({ reason: optionalString, message: optionalString }).optional(),
  running: z.object({ startedAt: timestamp }).optional(),
  terminated: z
    .object({
      exitCode: z.number().default(0),
      reason: optionalString,
      // The message is masked, since the program writes it or it is the end of the program's log.
      message: z.string().transform(maskSecrets).optional(),
      startedAt: timestamp,
      finishedAt: timestamp,
    })
    .optional(),
});

const containerStatus = z.object({
  name: z.string(),
  imageID: optionalString,
  ready: flag,
  restartCount: z.number().default(0),
  state: containerState.default({}),
  lastState: containerState.optional(),
});
export type ContainerStatus = z.infer<typeof containerStatus>;

export const slimPod = z.object({
  kind: z.literal("Pod").default("Pod"),
  metadata,
  spec: podSpec,
  status: z
    .object({
      phase: z.string().default("Pending"),
      reason: optionalString,
      message: optionalString,
      startTime: timestamp,
      nominatedNodeName: optionalString,
      conditions,
      containerStatuses: z.array(containerStatus).optional(),
      initContainerStatuses: z.array(containerStatus).optional(),
      resourceClaimStatuses: z.array(z.object({ name: z.string(), resourceClaimName: optionalString })).optional(),
    })
    .prefault({}),
});
export type Pod = z.infer<typeof slimPod>;

/** A pod that has an owner is changed through its owner's template, so only a bare pod that waits is kept patchable. */
export const pod: z.ZodType<Pod> = z.union([
  slimPod.refine((parsed) => parsed.metadata.ownerReferences !== undefined || Boolean(parsed.spec.nodeName)),
  slimPod.extend({ spec: patchableSpec }),
]);
