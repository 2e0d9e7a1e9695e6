import type { PodSet } from "../domain/pod-set.ts";
import { MANAGED_BY, RUN_LABEL } from "../domain/own-pods.ts";
import { MAX_TIME, type Run } from "../domain/run.ts";
import { jobNameOf } from "../domain/run-keys.ts";
import type { Defaults, RunSpec } from "../domain/run-spec.ts";
import { GPU_TYPE } from "../snapshot/gpu-type.ts";
import { job, type Job } from "../snapshot/objects/workloads.ts";
import { TIME_LIMIT } from "../snapshot/pods.ts";
import { DAY, SECOND } from "../util/duration.ts";
import { withNodeRequirements } from "./affinity.ts";
import { DOWNLOAD_SECONDS } from "./clock.ts";
import { podSpecOf } from "./pod-spec.ts";
import { nearVolume, volumeLabels } from "./volume-placement.ts";

const DO_NOT_DISRUPT = {
  "karpenter.sh/do-not-disrupt": "true",
  "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
};
/** How long a finished Job stays if the bot is down. The bot shortens this once it has saved the log. */
const BACKSTOP_SECONDS = (90 * DAY) / SECOND;

interface JobOptions {
  readonly suspend?: boolean;
  readonly annotations?: object;
  /** How long a program that is stopped may take to save. */
  readonly saveTime?: number;
}

export function jobManifest(
  run: Run,
  defaults: Defaults,
  { suspend = false, annotations, saveTime = 0 }: JobOptions = {},
): object {
  const labels = { ...MANAGED_BY, [RUN_LABEL]: run.id };
  const { template, timeLimitSeconds, gpuType } = run.spec;
  const podSpec = podSpecOf(run, defaults, Math.ceil(saveTime / SECOND));
  return {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name: jobNameOf(run), namespace: run.namespace, labels, annotations },
    spec: {
      suspend: suspend || undefined,
      ...countsOf(run.spec.pods),
      ...failurePolicyOf(run.spec),
      ttlSecondsAfterFinished: BACKSTOP_SECONDS,
      template: {
        metadata: {
          labels: { ...template?.metadata?.labels, ...labels, ...volumeLabels(defaults.data) },
          annotations: {
            ...template?.metadata?.annotations,
            ...DO_NOT_DISRUPT,
            [TIME_LIMIT]: String(timeLimitSeconds),
            ...(gpuType && { [GPU_TYPE]: gpuType }),
          },
        },
        spec: {
          ...podSpec,
          restartPolicy: "Never",
          // The pod's own deadline, unlike the Job's, does not count waiting and keeps the log. It can only be lowered,
          // so with a collector to keep the time it starts high.
          activeDeadlineSeconds: (defaults.collector ? MAX_TIME / SECOND : timeLimitSeconds) + DOWNLOAD_SECONDS,
          affinity: nearVolume(defaults.data, avoiding(defaults.avoid ?? [], podSpec["affinity"])),
        },
      },
    },
  };
}

/** Returns the fields that say how many pods a Job makes. */
export const countsOf = (pods: PodSet | undefined): object | undefined =>
  pods && {
    completionMode: pods.isGang || pods.isIndexed ? "Indexed" : undefined,
    parallelism: pods.atOnce,
    completions: pods.isGang ? pods.atOnce : pods.completions,
  };

const onEviction = (action: string): object => ({
  podFailurePolicy: { rules: [{ action, onPodConditions: [{ type: "DisruptionTarget", status: "True" }] }] },
});

/**
 * A Job that passes its `backoffLimit` deletes its live pods with their logs. So the limit leaves room for them all to
 * fail, and the bot stops them first. `FailJob` tells an eviction from a deletion once the pod is gone.
 */
function failurePolicyOf({ pods, timeLimitSeconds }: RunSpec): object {
  if (!pods) return { backoffLimit: 0, ...onEviction("FailJob") };
  if (pods.isGang) return { backoffLimitPerIndex: 0, ...onEviction("FailJob") };
  return {
    backoffLimit: (pods.backoffLimit ?? 0) + pods.atOnce,
    ...onEviction("Ignore"),
    // Each new worker has a new clock, so only this bounds the whole until the bot has seen the first one start.
    activeDeadlineSeconds: timeLimitSeconds + DOWNLOAD_SECONDS,
  };
}

function avoiding(nodes: readonly string[], affinity: unknown): unknown {
  const off = nodes.map((node) => ({ key: "metadata.name", operator: "NotIn", values: [node] }));
  return off.length > 0 ? withNodeRequirements(affinity, "matchFields", off) : affinity;
}

/** The Job as a snapshot would hold it, before it exists or after it is gone. */
export function plannedJob(run: Run, defaults: Defaults): Job {
  const planned = job.parse(jobManifest(run, defaults));
  return { ...planned, metadata: { ...planned.metadata, uid: run.attempt.jobUid ?? "" } };
}
