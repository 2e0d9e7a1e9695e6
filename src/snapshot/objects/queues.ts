import { z } from "zod";
import { conditions, listOf, optionalNumber, optionalString, strings } from "./common.ts";
import { customResource } from "./custom.ts";

// These schemas describe the queues and gangs of Kueue, Volcano, coscheduling and KAI.

export const kueueWorkload = customResource(
  "Workload",
  { queueName: z.string().default(""), active: z.boolean().default(true), priority: z.number().default(0) },
  {
    admission: z.object({ clusterQueue: z.string() }).optional(),
    admissionChecks: listOf(z.object({ name: z.string(), state: z.string(), message: optionalString })),
    conditions,
  },
);

export const localQueue = customResource("LocalQueue", { clusterQueue: z.string().default("") }, { conditions });
export const clusterQueue = customResource("ClusterQueue", { queueingStrategy: optionalString }, { conditions });

const gang = { minMember: z.number().default(1), minResources: strings.default({}), queue: optionalString };
const gangStatus = {
  phase: optionalString,
  conditions,
  schedulingConditions: listOf(z.object({ message: optionalString })),
};

export const volcanoPodGroup = customResource("VolcanoPodGroup", gang, gangStatus);
export const coschedulingPodGroup = customResource("CoschedulingPodGroup", gang, gangStatus);
export const kaiPodGroup = customResource("KaiPodGroup", gang, gangStatus);

export const volcanoQueue = customResource(
  "VolcanoQueue",
  { capability: strings.default({}), parent: optionalString },
  { state: optionalString },
);

export const kaiQueue = customResource(
  "KaiQueue",
  {
    parentQueue: optionalString,
    resources: z.object({ gpu: z.object({ quota: optionalNumber, limit: optionalNumber }).default({}) }).prefault({}),
  },
  {},
);
