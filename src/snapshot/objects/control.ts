import { z } from "zod";
import { labelSelector, listOf, metadata, optionalNumber, optionalString, timestamp } from "./common.ts";

// These objects show whether the control plane and its webhooks are alive.

export const lease = z.object({
  kind: z.literal("Lease").default("Lease"),
  metadata,
  spec: z.object({ renewTime: timestamp, leaseDurationSeconds: optionalNumber }).default({}),
});

const webhook = z.object({
  name: z.string(),
  clientConfig: z.object({ service: z.object({ namespace: z.string(), name: z.string() }).optional() }).default({}),
  failurePolicy: optionalString,
  rules: listOf(
    z.object({
      operations: listOf(z.string()),
      apiGroups: z.array(z.string()).default(["*"]),
      resources: listOf(z.string()),
    }),
  ),
  namespaceSelector: labelSelector.optional(),
  objectSelector: labelSelector.optional(),
});
export type Webhook = z.infer<typeof webhook>;

const webhookConfiguration = z.object({ metadata, webhooks: listOf(webhook) });

export const mutatingWebhooks = webhookConfiguration.extend({
  kind: z.literal("MutatingWebhookConfiguration").default("MutatingWebhookConfiguration"),
});
export const validatingWebhooks = webhookConfiguration.extend({
  kind: z.literal("ValidatingWebhookConfiguration").default("ValidatingWebhookConfiguration"),
});

export const endpointSlice = z.object({
  kind: z.literal("EndpointSlice").default("EndpointSlice"),
  metadata,
  endpoints: z
    .array(z.object({ conditions: z.object({ ready: z.boolean().optional() }).default({}), nodeName: optionalString }))
    .nullish(),
});
