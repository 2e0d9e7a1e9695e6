import { z } from "zod";
import { listOf, optionalNumber, optionalString, strings } from "../objects/common.ts";
import { customResource, maskedString } from "../objects/custom.ts";
import { podSpec, podTemplate } from "../objects/pod.ts";
import { operator, type Outline, type PodSet, secondsAfter } from "./operator.ts";

const placement = podSpec.pick({ nodeSelector: true, tolerations: true, affinity: true, serviceAccountName: true });
// The variables are kept so that their values can be masked in a log.
const main = z.object({
  image: optionalString,
  resources: z.object({ requests: strings.optional(), limits: strings.optional() }).optional(),
  securityContext: podSpec.shape.securityContext,
  env: z.array(z.object({ name: z.string(), value: z.coerce.string().optional() })).optional(),
});
const step = placement.extend({ name: z.string(), container: main.optional(), script: main.optional() });

const node = z.object({
  type: optionalString,
  phase: z.string().default(""),
  templateName: optionalString,
  message: maskedString,
});
type WorkflowNode = z.infer<typeof node>;

/** A message such as `child 'ID' failed` only points to another node. */
const isTelling = ({ phase, message }: WorkflowNode): boolean =>
  /^(Pending|Error|Failed)$/.test(phase) &&
  !/^(child .* failed|No more retries left|PodInitializing|$)/.test(message ?? "");

const nodes = z
  .record(z.string(), node)
  .default({})
  .transform((all) => Object.fromEntries(Object.entries(all).filter(([, one]) => isTelling(one))));

const STATES: Readonly<Record<string, Outline["state"]>> = {
  "": "new",
  Succeeded: "succeeded",
  Failed: "failed",
  Error: "failed",
};

export const workflow = operator({
  apiVersion: "argoproj.io/v1alpha1",
  plural: "workflows",
  shortName: "wf",
  podLabel: "workflows.argoproj.io/workflow",
  controller: ["workflow-controller", /workflow-controller/],
  schema: customResource(
    "Workflow",
    {
      ...placement.shape,
      suspend: z.boolean().optional(),
      activeDeadlineSeconds: optionalNumber,
      templates: listOf(step),
    },
    { phase: z.string().default(""), startedAt: optionalString, message: maskedString, nodes },
  ),
  outline: ({ spec: { templates, suspend, activeDeadlineSeconds, ...shared }, status }) => {
    const state = STATES[status.phase] ?? (suspend ? "suspended" : "active");
    // A step that failed in a workflow that goes on is retried, or was allowed to fail.
    const telling = [...Object.values(status.nodes), status].filter(
      (one) => isTelling(one) && (state === "failed" || one.phase === "Pending"),
    );
    const stuck = new Set(Object.values(status.nodes).map(({ templateName }) => templateName));
    return {
      // Steps run at different times, so only those that are stuck count as wanted now.
      podSets: templates.flatMap(({ name, container, script = container, ...own }): PodSet | [] => {
        const spec = { ...shared, ...own, containers: [{ ...script, name: "main" }] };
        return script ? { name, count: Number(stuck.has(name)), template: podTemplate.parse({ spec }) } : [];
      }),
      state,
      endsAt: secondsAfter(status.startedAt, activeDeadlineSeconds),
      complaints: telling.flatMap(({ message }) => message ?? []),
    };
  },
});
