import { z } from "zod";
import { conditions, listOf, optionalString } from "../objects/common.ts";
import { customResource } from "../objects/custom.ts";
import { complaintsIn, ONE_GANG, operator, stateOf, template } from "./operator.ts";

const replicatedJob = z.object({
  name: z.string(),
  replicas: z.number().default(1),
  dependsOn: listOf(z.object({ status: optionalString })),
  template: z.object({ spec: z.object({ parallelism: z.number().default(1), template }) }),
});

export const jobSet = operator({
  apiVersion: "jobset.x-k8s.io/v1alpha2",
  plural: "jobsets",
  podLabel: "jobset.sigs.k8s.io/jobset-name",
  controller: ["jobset-controller-manager", /jobset-controller/],
  schema: customResource(
    "JobSet",
    {
      suspend: z.boolean().optional(),
      replicatedJobs: listOf(replicatedJob),
      startupPolicy: z.object({ startupPolicyOrder: optionalString }).default({}),
    },
    { conditions },
  ),
  outline: ({ spec: { suspend, replicatedJobs, startupPolicy }, status }) => ({
    podSets: replicatedJobs.map(({ name, replicas, template: { spec } }) => ({
      name,
      count: replicas * spec.parallelism,
      template: spec.template,
    })),
    state: stateOf(status.conditions, suspend),
    complaints: complaintsIn(status.conditions),
    gangKeyOf: ONE_GANG,
    staged: replicatedJobs.some(({ dependsOn }) => dependsOn.length > 0)
      ? "dependsOn"
      : startupPolicy.startupPolicyOrder === "InOrder"
        ? "startupPolicy"
        : undefined,
  }),
});
