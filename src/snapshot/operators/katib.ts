import type { z } from "zod";
import { conditions } from "../objects/common.ts";
import { customResource } from "../objects/custom.ts";
import { complaintsIn, type Operator, operator, stateOf } from "./operator.ts";

// An Experiment makes Trials, and each Trial makes a job of any kind.

const schemaOf = <K extends string>(kind: K) => customResource(kind, {}, { conditions });

const katib = <K extends string>(kind: K): Operator<z.infer<ReturnType<typeof schemaOf<K>>>> =>
  operator({
    apiVersion: "kubeflow.org/v1beta1",
    plural: `${kind.toLowerCase()}s`,
    podLabel: `katib.kubeflow.org/${kind.toLowerCase()}`,
    controller: ["katib-controller", /katib-controller/],
    schema: schemaOf(kind),
    outline: ({ status }) => ({
      podSets: [],
      state: stateOf(status.conditions),
      complaints: complaintsIn(status.conditions),
    }),
  });

export const experiment = katib("Experiment");
export const trial = katib("Trial");
