import { stringify } from "yaml";
import { z } from "zod";
import { DAY, SECOND } from "../model/duration.ts";
import { nodeSelectorTerms } from "../model/objects/common.ts";
import { type Job, job } from "../model/objects/workloads.ts";
import { type Defaults, jobNameOf, MANAGED_BY, type Run, RUN_LABEL, type RunSpec } from "../model/run.ts";

const DO_NOT_DISRUPT = {
  "karpenter.sh/do-not-disrupt": "true",
  "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
};
const HIDDEN = "<hidden>";
const USER_ID = 1000;
const HOME = "/home/gpubot";

/** Kubernetes replaces `$(NAME)` and `$$` in commands and variables. Doubling keeps the author's text as typed. */
const literal = (text: string): string => text.replaceAll(/\$(?=[$(])/g, "$$$$");

export function jobManifest(run: Run, defaults: Defaults, { suspend = false } = {}): object {
  const labels = { ...MANAGED_BY, [RUN_LABEL]: run.id };
  const { template, timeLimitSeconds } = run.spec;
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name: jobNameOf(run), namespace: run.namespace, labels },
    spec: {
      suspend: suspend || undefined,
      backoffLimit: 0,
      // Changes nothing but the Job's reason, by which an eviction is told from a deletion once the pod is gone.
      podFailurePolicy: {
        rules: [{ action: "FailJob", onPodConditions: [{ type: "DisruptionTarget", status: "True" }] }],
      },
      // A backstop, for when the bot is away. It shortens this once it has saved the log.
      ttlSecondsAfterFinished: DAY / SECOND,
      template: {
        metadata: {
          labels: { ...template?.metadata?.labels, ...labels },
          annotations: { ...template?.metadata?.annotations, ...DO_NOT_DISRUPT },
        },
        spec: {
          ...(template?.spec ?? podSpec(run.spec, defaults)),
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

function podSpec(spec: RunSpec, defaults: Defaults): object {
  const { restricted, requests, limits, nodeSelector, tolerations, pullSecret } = defaults;
  const env = new Map<string, string>();
  // The numeric user is in no /etc/passwd, where Python and PyTorch would look for its home and name.
  if (restricted) env.set("HOME", HOME).set("USER", "gpubot");
  for (const { name, value } of spec.env) env.set(name, literal(value));
  // CUDA images set this to `all`, which would show every GPU of the node to a container that was given none.
  if (spec.gpus === 0) env.set("NVIDIA_VISIBLE_DEVICES", "void");

  return {
    terminationGracePeriodSeconds: 10,
    automountServiceAccountToken: false,
    runtimeClassName: defaults.runtimeClass,
    imagePullSecrets: pullSecret ? [{ name: pullSecret }] : undefined,
    nodeSelector: Object.keys(nodeSelector).length > 0 ? nodeSelector : undefined,

    tolerations: tolerations.length > 0 ? tolerations : undefined,
    securityContext: restricted
      ? { runAsNonRoot: true, runAsUser: USER_ID, runAsGroup: USER_ID, seccompProfile: { type: "RuntimeDefault" } }
      : undefined,
    containers: [
      {
        name: "main",
        image: spec.image,
        command: spec.command?.argv.map(literal),
        env: env.size > 0 ? [...env].map(([name, value]) => ({ name, value })) : undefined,
        resources: { requests, limits },
        securityContext: restricted ? { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } } : undefined,
        volumeMounts: [
          { name: "shm", mountPath: "/dev/shm" },
          ...(restricted ? [{ name: "home", mountPath: HOME }] : []),
        ],
      },
    ],
    volumes: [
      { name: "shm", emptyDir: { medium: "Memory", sizeLimit: limits["memory"] } },
      ...(restricted ? [{ name: "home", emptyDir: {} }] : []),
    ],
  };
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
