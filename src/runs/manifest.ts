import { stringify } from "yaml";
import { z } from "zod";
import { DAY, SECOND } from "../model/duration.ts";
import { nodeSelectorTerms } from "../model/objects/common.ts";
import { type Job, job } from "../model/objects/workloads.ts";
import { type Defaults, jobNameOf, MANAGED_BY, type Run, RUN_LABEL } from "../model/run.ts";
import { podSpecOf } from "./pod-spec.ts";

const DO_NOT_DISRUPT = {
  "karpenter.sh/do-not-disrupt": "true",
  "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
};
/** How long a finished Job stays while the bot is away. It shortens this once it has saved the log. */
export const BACKSTOP_SECONDS = DAY / SECOND;
const HIDDEN = "<hidden>";

export function jobManifest(
  run: Run,
  defaults: Defaults,
  { suspend = false, annotations }: { suspend?: boolean; annotations?: object } = {},
): object {
  const labels = { ...MANAGED_BY, [RUN_LABEL]: run.id };
  const { template, timeLimitSeconds } = run.spec;
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name: jobNameOf(run), namespace: run.namespace, labels, annotations },
    spec: {
      suspend: suspend || undefined,
      backoffLimit: 0,
      // Changes nothing but the Job's reason, by which an eviction is told from a deletion once the pod is gone.
      podFailurePolicy: {
        rules: [{ action: "FailJob", onPodConditions: [{ type: "DisruptionTarget", status: "True" }] }],
      },
      ttlSecondsAfterFinished: BACKSTOP_SECONDS,
      template: {
        metadata: {
          labels: { ...template?.metadata?.labels, ...labels },
          annotations: { ...template?.metadata?.annotations, ...DO_NOT_DISRUPT },
        },
        spec: {
          ...(template?.spec ?? podSpecOf(run, defaults)),
          restartPolicy: "Never",
          // The pod's own deadline, unlike the Job's, does not count waiting and keeps the log.
          activeDeadlineSeconds: timeLimitSeconds,
          affinity: avoiding(defaults.avoid ?? [], template?.spec["affinity"]),
        },
      },
    },
  };
}

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const anyAffinity = z
  .looseObject({ nodeAffinity: z.looseObject({ [REQUIRED]: nodeSelectorTerms.optional() }).optional() })
  .nullish();

/** Keeps the pod off those nodes, whichever of its own terms it meets. */
function avoiding(nodes: readonly string[], affinity: unknown): unknown {
  if (nodes.length === 0) return affinity;
  const own = anyAffinity.parse(affinity);
  const off = nodes.map((node) => ({ key: "metadata.name", operator: "NotIn", values: [node] }));
  const terms = (own?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? [{}]).map((term) => ({
    ...term,
    matchFields: [...(term.matchFields ?? []), ...off],
  }));
  return { ...own, nodeAffinity: { ...own?.nodeAffinity, [REQUIRED]: { nodeSelectorTerms: terms } } };
}

/** The Job as a snapshot would hold it, before it exists or after it is gone. */
export function plannedJob(run: Run, defaults: Defaults): Job {
  const planned = job.parse(jobManifest(run, defaults));
  return { ...planned, metadata: { ...planned.metadata, uid: run.attempt.jobUid ?? "" } };
}

const variables = z.array(
  z.looseObject({
    value: z
      .unknown()
      .transform(() => HIDDEN)
      .optional(),
  }),
);
const containers = z.array(z.looseObject({ env: variables.nullish() })).nullish();
const hidingSpec = z.looseObject({ containers, initContainers: containers });
const withoutEnvValues = (spec: unknown): Record<string, unknown> => hidingSpec.parse(spec);

/** For people to read and hand in, so without the values of `env`. */
export function jobYaml(run: Run, defaults: Defaults): string {
  const env = run.spec.env.map(({ name }) => ({ name, value: HIDDEN }));
  const { template } = run.spec;
  const spec = { ...run.spec, env, template: template && { ...template, spec: withoutEnvValues(template.spec) } };
  // kubectl reads YAML 1.1, in which an unquoted `yes` or `on` is no string.
  return stringify(jobManifest({ ...run, spec }, defaults), {
    version: "1.1",
    aliasDuplicateObjects: false,
  });
}
