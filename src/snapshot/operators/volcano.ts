import { z } from "zod";
import { listOf, optionalString } from "../objects/common.ts";
import { customResource, maskedString } from "../objects/custom.ts";
import { inWords, operator, type Outline, replicated } from "./operator.ts";

const task = replicated.extend({ name: z.string().default(""), dependsOn: z.object({}).optional() });
const jobState = z.object({ phase: optionalString, reason: optionalString, message: maskedString });

const STATES: Readonly<Record<string, Outline["state"]>> = {
  "": "new",
  Aborted: "suspended",
  Completed: "succeeded",
  Failed: "failed",
  Terminated: "failed",
};

export const volcanoJob = operator({
  apiVersion: "batch.volcano.sh/v1alpha1",
  apiKind: "Job",
  plural: "jobs",
  shortName: "vcjob",
  podLabel: "volcano.sh/job-name",
  controller: ["volcano-controllers", /volcano-controller/],
  schema: customResource(
    "VolcanoJob",
    { schedulerName: z.string().default("volcano"), queue: z.string().default("default"), tasks: listOf(task) },
    { state: jobState.default({}) },
  ),
  outline: ({ spec: { schedulerName, queue, tasks }, status }) => {
    const { phase = "", reason, message } = status.state;
    const state = STATES[phase] ?? "active";
    const annotations = { "scheduling.volcano.sh/queue-name": queue };
    return {
      podSets: tasks.map(({ name, replicas = 0, template: { metadata, spec } }) => ({
        name,
        count: replicas,
        template: { metadata: { ...metadata, annotations }, spec: { schedulerName, ...spec } },
      })),
      state,
      complaints: state === "failed" ? inWords(reason ?? phase, message) : [],
      staged: tasks.some(({ dependsOn }) => dependsOn) ? "dependsOn" : undefined,
      resumeBy: "vcctl job resume",
    };
  },
});
