import { stringify } from "yaml";
import { DAY, SECOND } from "../model/duration.ts";
import { type Job, job } from "../model/objects/workloads.ts";
import { type Defaults, jobNameOf, MANAGED_BY, type Run, RUN_LABEL } from "../model/run.ts";

const DO_NOT_DISRUPT = {
  "karpenter.sh/do-not-disrupt": "true",
  "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
};
const USER_ID = 1000;
const HOME = "/home/gpubot";

/** Kubernetes replaces `$(NAME)` and `$$` in commands and variables. Doubling keeps the author's text as typed. */
const literal = (text: string): string => text.replaceAll(/\$(?=[$(])/g, "$$$$");

export function jobManifest(run: Run, defaults: Defaults, { suspend = false } = {}): object {
  const labels = { ...MANAGED_BY, [RUN_LABEL]: run.id };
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
      template: { metadata: { labels, annotations: DO_NOT_DISRUPT }, spec: podSpec(run, defaults) },
    },
  };
}

function podSpec({ spec }: Run, defaults: Defaults): object {
  const { restricted, requests, limits, nodeSelector, tolerations, pullSecret, avoid = [] } = defaults;
  const matchFields = avoid.map((node) => ({ key: "metadata.name", operator: "NotIn", values: [node] }));
  const env = new Map<string, string>();
  // The numeric user is in no /etc/passwd, where Python and PyTorch would look for its home and name.
  if (restricted) env.set("HOME", HOME).set("USER", "gpubot");
  for (const { name, value } of spec.env) env.set(name, literal(value));
  // CUDA images set this to `all`, which would show every GPU of the node to a container that was given none.
  if (spec.gpus === 0) env.set("NVIDIA_VISIBLE_DEVICES", "void");

  return {
    restartPolicy: "Never",
    // The pod's own deadline, unlike the Job's, does not count waiting and keeps the log.
    activeDeadlineSeconds: spec.timeLimitSeconds,
    terminationGracePeriodSeconds: 10,
    automountServiceAccountToken: false,
    runtimeClassName: defaults.runtimeClass,
    imagePullSecrets: pullSecret ? [{ name: pullSecret }] : undefined,
    nodeSelector: Object.keys(nodeSelector).length > 0 ? nodeSelector : undefined,
    affinity:
      avoid.length > 0
        ? { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchFields }] } } }
        : undefined,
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

/** For people to read and hand in, so without the values of `env`. */
export function jobYaml(run: Run, defaults: Defaults): string {
  const env = run.spec.env.map(({ name }) => ({ name, value: "<hidden>" }));
  // kubectl reads YAML 1.1, in which an unquoted `yes` or `on` is no string.
  return stringify(jobManifest({ ...run, spec: { ...run.spec, env } }, defaults), {
    version: "1.1",
    aliasDuplicateObjects: false,
  });
}
