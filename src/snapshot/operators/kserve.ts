import { z } from "zod";
import { conditions, optionalString } from "../objects/common.ts";
import { customResource, maskedString } from "../objects/custom.ts";
import { complaintsIn, inWords, operator, stateOf } from "./operator.ts";

const modelStatus = z.object({
  lastFailureInfo: z.object({ reason: optionalString, message: maskedString }).default({}),
});

const model = z.object({ runtime: optionalString, modelFormat: z.object({ name: optionalString }).default({}) });
const predictor = z.object({ model: model.prefault({}) }).prefault({});

/** A predictor is merged with a ServingRuntime, so only the Deployment that is made of them has the template. */
export const inferenceService = operator({
  apiVersion: "serving.kserve.io/v1beta1",
  plural: "inferenceservices",
  shortName: "isvc",
  podLabel: "serving.kserve.io/inferenceservice",
  controller: ["kserve-controller-manager", /kserve-controller/],
  schema: customResource("InferenceService", { predictor }, { conditions, modelStatus: modelStatus.prefault({}) }),
  outline: ({ spec, status }) => {
    const { reason, message } = status.modelStatus.lastFailureInfo;
    // The last failure stays in the status after the service has recovered.
    const isReady = status.conditions.some((one) => one.type === "Ready" && one.status === "True");
    return {
      podSets: [],
      state: reason && status.conditions.length === 0 ? "active" : stateOf(status.conditions),
      complaints: isReady ? [] : [...inWords(reason, message), ...complaintsIn(status.conditions, /Ready$/)],
      runtime: spec.predictor.model.runtime ?? spec.predictor.model.modelFormat.name,
      resumeBy: "serving.kserve.io/stop: false",
    };
  },
});
