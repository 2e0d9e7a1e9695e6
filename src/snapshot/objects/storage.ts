import { z } from "zod";
import { labelSelector, listOf, metadata, nodeSelectorTerms, optionalString, strings } from "./common.ts";

export const volumeClaim = z.object({
  kind: z.literal("PersistentVolumeClaim").default("PersistentVolumeClaim"),
  metadata,
  spec: z
    .object({
      accessModes: listOf(z.string()),
      resources: z.object({ requests: strings.default({}) }).prefault({}),
      selector: labelSelector.optional(),
      storageClassName: optionalString,
      volumeMode: z.string().default("Filesystem"),
      volumeName: optionalString,
    })
    .prefault({}),
  status: z.object({ phase: z.string().default("Pending") }).prefault({}),
});
export type VolumeClaim = z.infer<typeof volumeClaim>;

export const persistentVolume = z.object({
  kind: z.literal("PersistentVolume").default("PersistentVolume"),
  metadata,
  spec: z
    .object({
      accessModes: listOf(z.string()),
      capacity: strings.default({}),
      claimRef: z.object({ namespace: optionalString, name: optionalString }).optional(),
      nodeAffinity: z.object({ required: nodeSelectorTerms.optional() }).optional(),
      storageClassName: z.string().default(""),
      volumeMode: z.string().default("Filesystem"),
    })
    .prefault({}),
});
export type PersistentVolume = z.infer<typeof persistentVolume>;

export const storageClass = z.object({
  kind: z.literal("StorageClass").default("StorageClass"),
  metadata,
  provisioner: z.string().default(""),
  allowVolumeExpansion: z.boolean().optional(),
  volumeBindingMode: z.string().default("Immediate"),
  allowedTopologies: z
    .array(z.object({ matchLabelExpressions: listOf(z.object({ key: z.string(), values: listOf(z.string()) })) }))
    .optional(),
});
export type StorageClass = z.infer<typeof storageClass>;
