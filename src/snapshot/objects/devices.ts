import { z } from "zod";
import { listOf, metadata, nodeSelectorTerms, optionalNumber, optionalString } from "./common.ts";

// These schemas describe dynamic resource allocation (DRA).

const selectors = listOf(z.object({ cel: z.object({ expression: z.string() }).optional() }));

const claimSpec = z.object({
  devices: z
    .object({
      requests: listOf(
        z.object({
          exactly: z
            .object({
              deviceClassName: z.string(),
              allocationMode: optionalString,
              adminAccess: z.boolean().optional(),
              count: z.number().default(1),
              selectors,
            })
            .optional(),
          firstAvailable: z.array(z.object({ deviceClassName: z.string() })).optional(),
          // Before `v1beta2`, a request named its class itself.
          deviceClassName: optionalString,
        }),
      ),
      constraints: z.array(z.object({})).optional(),
    })
    .prefault({}),
});
export type ClaimSpec = z.infer<typeof claimSpec>;

const allocated = z.object({
  driver: z.string(),
  pool: z.string(),
  device: z.string(),
  adminAccess: z.boolean().nullish(),
});

export const resourceClaim = z.object({
  kind: z.literal("ResourceClaim").default("ResourceClaim"),
  metadata,
  spec: claimSpec.prefault({}),
  status: z
    .object({
      allocation: z
        .object({
          devices: z.object({ results: listOf(allocated) }).prefault({}),
          nodeSelector: nodeSelectorTerms.optional(),
        })
        .optional(),
      reservedFor: listOf(z.object({ name: z.string() })),
    })
    .prefault({}),
});
export type ResourceClaim = z.infer<typeof resourceClaim>;

export const resourceClaimTemplate = z.object({
  kind: z.literal("ResourceClaimTemplate").default("ResourceClaimTemplate"),
  metadata,
  spec: z.object({ spec: claimSpec.prefault({}) }),
});

export const resourceSlice = z.object({
  kind: z.literal("ResourceSlice").default("ResourceSlice"),
  metadata,
  spec: z.object({
    driver: z.string(),
    nodeName: optionalString,
    pool: z.object({ name: z.string(), generation: optionalNumber }),
    devices: listOf(
      z.object({
        name: z.string(),
        attributes: z.record(z.string(), z.object({ string: optionalString })).default({}),
        consumesCounters: z.array(z.object({})).optional(),
      }),
    ),
  }),
});
export type ResourceSlice = z.infer<typeof resourceSlice>;

export const deviceClass = z.object({
  kind: z.literal("DeviceClass").default("DeviceClass"),
  metadata,
  spec: z.object({ selectors }).prefault({}),
});
