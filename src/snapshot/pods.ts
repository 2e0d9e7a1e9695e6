import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import { conditionOf, createdAt, instant } from "./objects/common.ts";
import type { Container, ContainerStatus, Pod, PodSpec } from "./objects/pod.ts";
import { amountOf, type Amounts, amountsOf, combine, givesGpu, gpusIn } from "./quantity.ts";

export const isFinished = (pod: Pod): boolean => pod.status.phase === "Succeeded" || pod.status.phase === "Failed";

/** A Terminating pod still holds what it asked for; a finished one, even if a finalizer keeps it, does not. */
export const holdsResources = (pod: Pod): boolean => !isFinished(pod);

export const isTerminating = (pod: Pod): boolean => Boolean(pod.metadata.deletionTimestamp) && !isFinished(pod);

/** Whether the pod has neither ended nor been told to. */
export const isLive = (pod: Pod): boolean => holdsResources(pod) && !isTerminating(pod);

export const isPlaced = (pod: Pod): boolean => Boolean(pod.spec.nodeName) && holdsResources(pod);

export const isSidecar = (container: Container): boolean => container.restartPolicy === "Always";

export const containersOf = (spec: PodSpec): Container[] => [...(spec.initContainers ?? []), ...spec.containers];

export const volumeClaimsOf = ({ spec }: Pod): string[] =>
  (spec.volumes ?? []).flatMap((volume) => volume.persistentVolumeClaim?.claimName ?? []);

export const usesDefaultScheduler = ({ spec }: Pod): boolean =>
  (spec.schedulerName ?? "default-scheduler") === "default-scheduler";

/** HAMi's scheduler is the default one, with a further filter for cards. */
export const usesHami = ({ spec }: Pod): boolean => /hami|^4pd-/.test(spec.schedulerName ?? "");

/** Whether the default scheduler, or HAMi's, is looking for a node for the pod. */
export const awaitsScheduler = (pod: Pod): boolean =>
  !pod.spec.nodeName &&
  !isTerminating(pod) &&
  !pod.spec.schedulingGates?.length &&
  (usesDefaultScheduler(pod) || usesHami(pod));

export function statusesOf({ status }: Pod): ContainerStatus[] {
  return [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
}

/** The container that `kubectl logs` would choose. */
export function mainContainerOf({ metadata, spec }: Pod): string {
  return metadata.annotations?.["kubectl.kubernetes.io/default-container"] ?? spec.containers[0]?.name ?? "";
}

export function mainStatusOf(pod: Pod): ContainerStatus | undefined {
  return pod.status.containerStatuses?.find((status) => status.name === mainContainerOf(pod));
}

/** Containers and sidecars add up; an init container counts only if, with the sidecars before it, it needs more. */
function total(spec: PodSpec, side: "requests" | "limits"): Amounts {
  const amountsFor = ({ resources }: Container): Amounts =>
    amountsOf(side === "requests" ? { ...resources?.limits, ...resources?.requests } : resources?.limits);
  const sidecars: Amounts[] = [];
  const peaks: Amounts[] = [];
  for (const container of spec.initContainers ?? []) {
    if (isSidecar(container)) sidecars.push(amountsFor(container));
    else peaks.push(combine([...sidecars, amountsFor(container)]));
  }
  const containers = combine([combine([...sidecars, ...spec.containers.map(amountsFor)]), ...peaks], Math.max);
  return combine([{ ...containers, ...amountsOf(spec.resources?.[side]) }, amountsOf(spec.overhead)]);
}

export const requestsOf = memoize((pod: Pod): Amounts => total(pod.spec, "requests"));
export const limitsOf = (pod: Pod): Amounts => total(pod.spec, "limits");
export const gpusOf = memoize((pod: Pod): number => gpusIn(requestsOf(pod)));

export function gpuWantedBy(pod: Pod): { resource: string; count: number } | undefined {
  const [resource, count] = Object.entries(requestsOf(pod)).find(([name, asked]) => givesGpu(name) && asked > 0) ?? [];
  return resource && count ? { resource, count } : undefined;
}

export const startedAt = memoize((pod: Pod): number => instant(pod.status.startTime) ?? createdAt(pod));

export function programStartOf(pod: Pod): number | undefined {
  const { running, terminated } = mainStatusOf(pod)?.state ?? {};
  // A container that never started reports the epoch.
  return instant(running?.startedAt ?? terminated?.startedAt) || undefined;
}

/** A run's time limit in seconds. Unlike `activeDeadlineSeconds`, it counts from the program's start. */
export const TIME_LIMIT = "gpubot/time-limit";

export const runLimitOf = ({ metadata }: Pod): number | undefined =>
  Number(metadata.annotations?.[TIME_LIMIT]) || undefined;

export const timeLimitOf = (pod: Pod): number | undefined => runLimitOf(pod) ?? pod.spec.activeDeadlineSeconds;

/** Returns when the pod's own time limit will end it, if it has one that has begun to count. */
export function deadlineOf(pod: Pod): number | undefined {
  const { activeDeadlineSeconds } = pod.spec;
  if (activeDeadlineSeconds === undefined || !pod.status.startTime) return undefined;
  const byKubelet = startedAt(pod) + activeDeadlineSeconds * SECOND;
  const limit = runLimitOf(pod);
  if (limit === undefined) return byKubelet;
  const start = programStartOf(pod);
  return start === undefined ? undefined : Math.min(byKubelet, start + limit * SECOND);
}

/** A full disk evicts bystanders too. A pod that had written less than this did not fill it. */
const DISK_HOG_BYTES = 2 ** 30;

/**
 * Returns why the cluster evicted the pod, if it did. `ownDisk` means that it passed its disk limit or filled the
 * node's disk.
 */
export function evictionOf(pod: Pod): { words: string; ownDisk: boolean } | undefined {
  const { reason = "", message } = pod.status;
  const mark = conditionOf(pod, "DisruptionTarget");
  const byKubelet = /^(Evicted|Terminated|NodeShutdown|Shutdown|Preempting)$/.test(reason);
  if (!byKubelet && mark?.status !== "True") return undefined;
  const words = (byKubelet && message) || `${mark?.reason}: ${mark?.message}`;
  const uses = words.includes("low on resource: ephemeral-storage") ? [...words.matchAll(/was using (\w+)/g)] : [];
  const filledDisk = uses.some(([, used]) => amountOf("storage", used) >= DISK_HOG_BYTES);
  return { words, ownDisk: filledDisk || /ephemeral local storage|local ephemeral storage|emptydir/i.test(words) };
}
