import { MANAGED_BY } from "../domain/own-pods.ts";
import type { Defaults } from "../domain/run-spec.ts";
import { type DataVolume, FILES_JOB } from "../domain/storage.ts";
import { limitsIn } from "../fit/admission.ts";
import { linesOf } from "../fit/quota.ts";
import { amountOf, givesGpu, toQuantity } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { FILES_LABEL } from "../snapshot/workloads.ts";
import { volumePart } from "./data-volume.ts";
import { withPart } from "./pod-part.ts";
import { plainPodSpecOf } from "./pod-spec.ts";
import { nearVolume, volumeLabels } from "./volume-placement.ts";

// No API reads a volume. This Job's pod mounts one and only waits, while the bot works in it by exec.

/** The bot moves the Job's deadline on while it works, and then deletes it. If the bot dies, it goes within this many seconds. */
export const HELPER_LEASE = 300;
const LONGEST_LIFE = 30 * 86_400;
const LIMITS = { cpu: "2", memory: "256Mi" };

/** The pod fits a full node and a full quota, since it asks for no more than a LimitRange demands. */
function resourcesIn(namespace: string, usual: Defaults, snapshot: Snapshot): Pick<Defaults, "requests" | "limits"> {
  const noGpu = Object.fromEntries(Object.entries(usual.limits).filter(([resource]) => givesGpu(resource)));
  const [requests, limits] = [{ ...noGpu }, { ...noGpu }];
  const ranges = limitsIn(namespace, snapshot);
  const lines = snapshot
    .of("ResourceQuota")
    .in(namespace)
    .flatMap((quota) => linesOf(quota, snapshot));
  for (const resource of ["cpu", "memory"] as const) {
    const least = Math.max(0, ...ranges.map(({ min }) => amountOf(resource, min[resource])));
    const ratio = Math.min(...ranges.map((range) => Number(range.maxLimitRequestRatio[resource] ?? Infinity)));
    const wanted = Math.min(amountOf(resource, LIMITS[resource]), amountOf(resource, usual.limits[resource]));
    // A copy may last for hours, in which its CPUs would be missing from the quota for the group's runs.
    const hasRoom = lines.every(
      ({ line, used, hard }) => line !== `limits.${resource}` || (resource === "memory" && used + wanted <= hard),
    );
    // A limit of zero is no limit, and costs no quota.
    const limit = Math.max(least, hasRoom || ratio < Infinity ? wanted : 0);
    requests[resource] = toQuantity(resource, Math.max(least, Math.ceil(limit / ratio)));
    limits[resource] = toQuantity(resource, limit);
  }
  return { requests, limits };
}

export function filesJob(
  namespace: string,
  image: string,
  data: DataVolume,
  defaults: Defaults,
  snapshot: Snapshot,
): { metadata: object; spec: object } {
  const labels = { ...MANAGED_BY, [FILES_LABEL]: "true" };
  const bare = plainPodSpecOf(
    { image, gpus: 0, timeLimitSeconds: LONGEST_LIFE, env: [] },
    { ...defaults, ...resourcesIn(namespace, defaults, snapshot), data: undefined },
    ["sleep", String(LONGEST_LIFE)],
    "",
  );
  return {
    metadata: { generateName: FILES_JOB, namespace, labels },
    spec: {
      backoffLimit: 0,
      activeDeadlineSeconds: HELPER_LEASE,
      ttlSecondsAfterFinished: 0,
      template: {
        metadata: { labels: { ...labels, ...volumeLabels(data), "sidecar.istio.io/inject": "false" } },
        spec: {
          ...withPart(bare, volumePart(data)),
          affinity: nearVolume(data, undefined),
          restartPolicy: "Never",
          terminationGracePeriodSeconds: 0,
        },
      },
    },
  };
}
