import { z } from "zod";
import { type Condition, conditions, optionalString } from "../objects/common.ts";
import { type CustomResource, customResource } from "../objects/custom.ts";
import { complaintsIn, type Operator, operator, stateOf } from "./operator.ts";

// An Experiment makes Trials, and each Trial makes a job of any kind.

const spec = { objective: z.object({ objectiveMetricName: optionalString }).default({}) };

const katib = <K extends string>(
  kind: K,
): Operator<CustomResource<K, z.infer<z.ZodObject<typeof spec>>, { conditions: Condition[] }>> =>
  operator({
    apiVersion: "kubeflow.org/v1beta1",
    plural: `${kind.toLowerCase()}s`,
    podLabel: `katib.kubeflow.org/${kind.toLowerCase()}`,
    controller: ["katib-controller", /katib-controller/],
    schema: customResource(kind, spec, { conditions }),
    outline: ({ spec: { objective }, status }) => ({
      podSets: [],
      metric: objective.objectiveMetricName,
      state: stateOf(status.conditions),
      complaints: complaintsIn(status.conditions),
    }),
  });

export const experiment = katib("Experiment");
export const trial = katib("Trial");
