import { z } from "zod";
import { conditions, listOf, metadata, optionalString, strings, taint } from "./common.ts";

export const node = z.object({
  kind: z.literal("Node").default("Node"),
  metadata,
  spec: z.object({ unschedulable: z.boolean().optional(), taints: listOf(taint) }).prefault({}),
  status: z
    .object({
      capacity: strings.default({}),
      allocatable: strings.default({}),
      conditions,
      nodeInfo: z.object({ kernelVersion: optionalString, kubeletVersion: optionalString }).default({}),
    })
    .prefault({}),
});
export type Node = z.infer<typeof node>;
