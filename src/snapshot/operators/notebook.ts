import { customResource } from "../objects/custom.ts";
import { operator, template } from "./operator.ts";

const STOPPED = "kubeflow-resource-stopped";

/** A notebook's conditions and events only repeat its pod's, so they are not read. */
export const notebook = operator({
  apiVersion: "kubeflow.org/v1",
  olderVersion: "kubeflow.org/v1beta1",
  plural: "notebooks",
  podLabel: "notebook-name",
  controller: ["notebook-controller", /notebook-controller/],
  schema: customResource("Notebook", { template }, {}),
  outline: ({ metadata, spec }) => ({
    podSets: [{ name: "notebook", count: 1, template: spec.template }],
    state: STOPPED in (metadata.annotations ?? {}) ? "suspended" : "new",
    complaints: [],
    resumeBy: `metadata.annotations.${STOPPED}: null`,
  }),
});
