import { z } from "zod";
import { listOf, metadata, optionalString, strings, toleration } from "./common.ts";

export const namespace = z.object({ kind: z.literal("Namespace").default("Namespace"), metadata });

export const serviceAccount = z.object({ kind: z.literal("ServiceAccount").default("ServiceAccount"), metadata });

export const priorityClass = z.object({
  kind: z.literal("PriorityClass").default("PriorityClass"),
  metadata,
  value: z.number().default(0),
});

export const resourceQuota = z.object({
  kind: z.literal("ResourceQuota").default("ResourceQuota"),
  metadata,
  spec: z
    .object({
      hard: strings.default({}),
      scopes: listOf(z.string()),
      scopeSelector: z
        .object({
          matchExpressions: listOf(
            z.object({ scopeName: z.string(), operator: z.string(), values: z.array(z.string()).optional() }),
          ),
        })
        .optional(),
    })
    .prefault({}),
  status: z.object({ used: strings.default({}) }).prefault({}),
});
export type ResourceQuota = z.infer<typeof resourceQuota>;

const limitRangeItem = z.object({
  type: z.string(),
  min: strings.default({}),
  max: strings.default({}),
  default: strings.default({}),
  defaultRequest: strings.default({}),
  maxLimitRequestRatio: strings.default({}),
});
export type LimitRangeItem = z.infer<typeof limitRangeItem>;

export const limitRange = z.object({
  kind: z.literal("LimitRange").default("LimitRange"),
  metadata,
  spec: z.object({ limits: listOf(limitRangeItem) }).prefault({}),
});

export const runtimeClass = z.object({
  kind: z.literal("RuntimeClass").default("RuntimeClass"),
  metadata,
  handler: optionalString,
  overhead: z.object({ podFixed: strings.optional() }).optional(),
  scheduling: z.object({ nodeSelector: strings.optional(), tolerations: listOf(toleration) }).optional(),
});
