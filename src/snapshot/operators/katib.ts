import { type Condition, conditions } from "../objects/common.ts";
import { type CustomResource, customResource } from "../objects/custom.ts";
import { complaintsIn, type Operator, operator, stateOf } from "./operator.ts";

// An Experiment makes Trials, and each Trial makes a job of any kind.

const katib = <K extends string>(
  kind: K,
): Operator<CustomResource<K, Record<string, never>, { conditions: Condition[] }>> =>
  operator({
    apiVersion: "kubeflow.org/v1beta1",
    plural: `${kind.toLowerCase()}s`,
    podLabel: `katib.kubeflow.org/${kind.toLowerCase()}`,
    controller: ["katib-controller", /katib-controller/],
    schema: customResource(kind, {}, { conditions }),
    outline: ({ status }) => ({
      podSets: [],
      state: stateOf(status.conditions),
      complaints: complaintsIn(status.conditions),
    }),
  });

export const experiment = katib("Experiment");
export const trial = katib("Trial");
