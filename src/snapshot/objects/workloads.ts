import { z } from "zod";
import { conditions, metadata, optionalNumber, optionalString, timestamp } from "./common.ts";
import { podTemplate } from "./pod.ts";

const count = z.number().default(0);
const intOrPercent = z.union([z.number(), z.string()]).optional();

const jobSpec = z.object({
  suspend: z.boolean().optional(),
  parallelism: optionalNumber,
  completions: optionalNumber,
  activeDeadlineSeconds: optionalNumber,
  template: podTemplate.prefault({}),
});

export const job = z.object({
  kind: z.literal("Job").default("Job"),
  metadata,
  spec: jobSpec,
  status: z.object({ startTime: timestamp, succeeded: count, failed: count, conditions }).prefault({}),
});
export type Job = z.infer<typeof job>;

export const cronJob = z.object({
  kind: z.literal("CronJob").default("CronJob"),
  metadata,
  spec: z.object({
    schedule: z.string().default(""),
    suspend: z.boolean().optional(),
    jobTemplate: z.object({ spec: jobSpec }),
  }),
});

const replicatedSpec = z.object({ replicas: z.number().default(1), template: podTemplate.prefault({}) });
const replicated = z.object({
  metadata,
  spec: replicatedSpec,
  status: z.object({ readyReplicas: count, conditions }).prefault({}),
});

export const deployment = replicated.extend({
  kind: z.literal("Deployment").default("Deployment"),
  spec: replicatedSpec.extend({
    strategy: z
      .object({
        type: optionalString,
        rollingUpdate: z.object({ maxSurge: intOrPercent, maxUnavailable: intOrPercent }).optional(),
      })
      .default({}),
  }),
});

export const replicaSet = replicated.extend({ kind: z.literal("ReplicaSet").default("ReplicaSet") });

export const statefulSet = replicated.extend({
  kind: z.literal("StatefulSet").default("StatefulSet"),
  spec: replicatedSpec.extend({
    volumeClaimTemplates: z.array(z.object({ metadata: z.object({ name: z.string() }) })).optional(),
  }),
});

export const daemonSet = z.object({
  kind: z.literal("DaemonSet").default("DaemonSet"),
  metadata,
  spec: z.object({ template: podTemplate.prefault({}) }),
  status: z.object({ desiredNumberScheduled: count, numberReady: count }).prefault({}),
});
