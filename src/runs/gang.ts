import { podsAtOnce } from "../domain/pod-set.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import type { PodPart } from "./pod-part.ts";

// The pods of `nodes` are those of one Indexed Job. A headless Service of the Job's name gives each a name in the DNS.

/** Kubernetes puts a pod's index into a label and an annotation of this name. */
export const INDEX = "batch.kubernetes.io/job-completion-index";

const PORT = 29_500;

/** torchrun takes the default of each of its options from `PET_` and the option's name. */
export function gangPart(spec: RunSpec, jobName: string): PodPart {
  if (!spec.pods?.isGang) return {};
  return {
    subdomain: jobName,
    env: [
      { name: "MASTER_ADDR", value: `${jobName}-0.${jobName}` },
      { name: "MASTER_PORT", value: String(PORT) },
      { name: "NODE_RANK", valueFrom: { fieldRef: { fieldPath: `metadata.annotations['${INDEX}']` } } },
      ...["MASTER_ADDR", "MASTER_PORT", "NODE_RANK"].map((name) => ({ name: `PET_${name}`, value: `$(${name})` })),
      { name: "PET_NNODES", value: String(podsAtOnce(spec)) },
      { name: "PET_NPROC_PER_NODE", value: String(Math.max(1, spec.gpus)) },
    ],
  };
}

/** The names have to resolve before the pods are ready, since a program looks for its partners as it starts. */
export const serviceSpecOf = (jobName: string): object => ({
  clusterIP: "None",
  publishNotReadyAddresses: true,
  selector: { "job-name": jobName },
});
