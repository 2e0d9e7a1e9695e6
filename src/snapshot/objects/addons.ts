import { z } from "zod";
import { conditions, listOf, metadata, optionalString, requirement, strings, taint } from "./common.ts";

// These schemas describe what Karpenter and cluster-autoscaler publish.

export const nodePool = z.object({
  kind: z.literal("NodePool").default("NodePool"),
  metadata,
  spec: z.object({
    limits: strings.default({}),
    template: z.object({
      metadata: z.object({ labels: strings.default({}) }).prefault({}),
      spec: z.object({
        requirements: listOf(requirement),
        taints: listOf(taint),
        nodeClassRef: z.object({ kind: z.string().default("NodeClass"), name: z.string() }).optional(),
      }),
    }),
  }),
  status: z.object({ resources: strings.default({}), conditions }).prefault({}),
});
export type NodePool = z.infer<typeof nodePool>;

export const nodeClaim = z.object({
  kind: z.literal("NodeClaim").default("NodeClaim"),
  metadata,
  spec: z.object({ resources: z.object({ requests: strings.default({}) }).prefault({}) }).prefault({}),
  status: z.object({ nodeName: optionalString, conditions }).prefault({}),
});
export type NodeClaim = z.infer<typeof nodeClaim>;

export const AUTOSCALER_STATUS = { namespace: "kube-system", name: "cluster-autoscaler-status" };

/** The bot fetches no other ConfigMap, and those in a dump lose their data. */
export const autoscalerStatus = z.object({
  kind: z.literal("ConfigMap").default("ConfigMap"),
  metadata,
  data: z.object({ status: z.coerce.string().optional() }).default({}),
});
