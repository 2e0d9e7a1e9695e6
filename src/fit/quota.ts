import { meets } from "../snapshot/labels.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { ResourceQuota } from "../snapshot/objects/policy.ts";
import { containersOf, holdsResources, limitsOf, requestsOf } from "../snapshot/pods.ts";
import { amountOf } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { sum } from "../util/collections.ts";

const BUILT_IN = ["cpu", "memory", "ephemeral-storage"];

/** The pod resource that a line of a quota counts. Kubernetes ignores `limits.` and bare names for GPUs. */
export function countedBy(line: string): { side: "requests" | "limits"; resource: string } | undefined {
  if (BUILT_IN.includes(line)) return { side: "requests", resource: line };
  const resource = line.slice(line.indexOf(".") + 1);
  if (line.startsWith("requests.") && resource !== "storage") return { side: "requests", resource };
  return line.startsWith("limits.") && BUILT_IN.includes(resource) ? { side: "limits", resource } : undefined;
}

export function chargeOf(pod: Pod, line: string): number {
  if (line === "pods" || line === "count/pods") return 1;
  const counted = countedBy(line);
  return counted ? ((counted.side === "requests" ? requestsOf(pod) : limitsOf(pod))[counted.resource] ?? 0) : 0;
}

function appliesTo(pod: Pod, { spec }: ResourceQuota): boolean {
  const bestEffort = !requestsOf(pod)["cpu"] && !requestsOf(pod)["memory"];
  const terminating = pod.spec.activeDeadlineSeconds !== undefined;
  const scopes: Readonly<Record<string, boolean>> = {
    Terminating: terminating,
    NotTerminating: !terminating,
    BestEffort: bestEffort,
    NotBestEffort: !bestEffort,
  };
  return [
    ...spec.scopes.map((scopeName) => ({ scopeName, operator: "Exists" })),
    ...(spec.scopeSelector?.matchExpressions ?? []),
  ].every((scope) =>
    scope.scopeName === "PriorityClass" ? meets(pod.spec.priorityClassName, scope) : scopes[scope.scopeName],
  );
}

export function quotasFor(pod: Pod, snapshot: Snapshot): ResourceQuota[] {
  return snapshot
    .of("ResourceQuota")
    .in(pod.metadata.namespace)
    .filter((quota) => appliesTo(pod, quota));
}

export function podsUnder(quota: ResourceQuota, snapshot: Snapshot): Pod[] {
  return snapshot
    .of("Pod")
    .in(quota.metadata.namespace)
    .filter((pod) => holdsResources(pod) && appliesTo(pod, quota));
}

export interface QuotaLine {
  readonly quota: ResourceQuota;
  readonly line: string;
  readonly used: number;
  readonly hard: number;
}

/** The quota's own count lags, and leaves out pods that are only about to be made, so the larger count is taken. */
export function linesOf(quota: ResourceQuota, snapshot: Snapshot): QuotaLine[] {
  const pods = podsUnder(quota, snapshot);
  return Object.entries(quota.spec.hard).map(([line, hard]) => {
    const counted = sum(pods, (pod) => chargeOf(pod, line));
    return {
      quota,
      line,
      used: Math.max(counted, amountOf(line, quota.status.used[line])),
      hard: amountOf(line, hard),
    };
  });
}

export interface Shortfall extends QuotaLine {
  readonly requested: number;
}

export const JOB_COUNT = "count/jobs.batch";

/** Returns the quota lines that have no room for `pods` such pods and, with `newJob`, for the Job that would make them. */
export function quotaShortfalls(pod: Pod, snapshot: Snapshot, { newJob = false, pods = 1 } = {}): Shortfall[] {
  return quotasFor(pod, snapshot)
    .flatMap((quota) => linesOf(quota, snapshot))
    .map((usage) => ({
      ...usage,
      requested: usage.line === JOB_COUNT ? Number(newJob) : pods * chargeOf(pod, usage.line),
    }))
    .filter(({ requested, used, hard }) => requested > 0 && used + requested > hard);
}

export const neverFits = ({ requested, hard }: Shortfall): boolean => requested > hard;

/** For each quota, the requests and limits that it demands of every container and that some container lacks. */
export function unstatedNeeds(
  pod: Pod,
  snapshot: Snapshot,
): { quota: ResourceQuota; line: string; containers: string[] }[] {
  return quotasFor(pod, snapshot).flatMap((quota) =>
    Object.keys(quota.spec.hard).flatMap((line) => {
      const { side, resource } = countedBy(line) ?? {};
      if (!side || (resource !== "cpu" && resource !== "memory") || pod.spec.resources?.[side]?.[resource]) return [];
      const lacking = containersOf(pod.spec).filter(({ resources }) => resources?.[side]?.[resource] === undefined);
      return lacking.length > 0 ? { quota, line, containers: lacking.map(({ name }) => name) } : [];
    }),
  );
}
