import { COLLECTOR } from "../domain/own-pods.ts";
import type { Defaults, RunSpec } from "../domain/run-spec.ts";
import { limitsIn } from "../fit/admission.ts";
import type { ContainerStatus, Pod } from "../snapshot/objects/pod.ts";
import { mainStatusOf } from "../snapshot/pods.ts";
import { amountOf, isGpu, toQuantity } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { barrierStatusOf } from "./barrier.ts";
import { hardLimit, sharersOf } from "./defaults.ts";
import { draftOf } from "./pod-part.ts";

// The collector is the sidecar that keeps /output within reach once the program has ended. It runs the run's own image:
// there is nothing more to pull, allow or trust.

const NEEDS = { cpu: { requests: "10m", limits: "200m" }, memory: { requests: "16Mi", limits: "32Mi" } };

/** An applied Job may keep its processes apart, or have a container of the collector's name. */
export function admitsCollector({ template }: RunSpec): boolean {
  if (!template) return true;
  const pod = draftOf(template);
  const names = [...pod.containers, ...(pod.initContainers ?? [])].map(({ name }) => name);
  const isPlain = !pod.containers[0].volumeMounts?.some((mount) => "subPathExpr" in mount);
  return pod["shareProcessNamespace"] !== false && !names.includes(COLLECTOR) && isPlain;
}

/**
 * The collector's resources are added to the run's, or taken from them if the quota would otherwise hold fewer runs.
 */
export function withCollector(
  defaults: Defaults,
  spec: RunSpec,
  namespace: string,
  snapshot: Snapshot,
): Defaults | undefined {
  const ranges = limitsIn(namespace, snapshot).filter(({ type }) => type === "Container");
  const givenUnasked = ranges.flatMap((range) => Object.keys(range.default)).filter(isGpu);
  const noGpu = Object.fromEntries(givenUnasked.map((resource) => [resource, "0"]));
  const collector: NonNullable<Defaults["collector"]> = { requests: { ...noGpu }, limits: { ...noGpu } };
  const main = { requests: { ...defaults.requests }, limits: { ...defaults.limits } };
  for (const resource of ["cpu", "memory"] as const) {
    const least = Math.max(0, ...ranges.map((range) => amountOf(resource, range.min[resource])));
    const ratio = Math.min(...ranges.map((range) => Number(range.maxLimitRequestRatio[resource] ?? Infinity)));
    const limits = Math.max(least, amountOf(resource, NEEDS[resource].limits));
    const own = {
      limits,
      requests: Math.max(least, amountOf(resource, NEEDS[resource].requests), Math.ceil(limits / ratio)),
    };
    const left = (side: "requests" | "limits"): number => {
      const asked = amountOf(resource, defaults[side][resource]);
      const hard = hardLimit(side, resource, namespace, snapshot);
      const atOnce = Math.min(sharersOf(spec, namespace, snapshot), Math.floor(hard / asked));
      return atOnce * (asked + own[side]) > hard ? asked - own[side] : asked;
    };
    const request = Math.min(left("requests"), resource in main.limits ? left("limits") : Infinity);
    if (request < amountOf(resource, defaults.requests[resource]) / 2) return undefined;
    // An applied Job may state no size.
    if (resource in main.requests) main.requests[resource] = toQuantity(resource, request);
    if (resource in main.limits) main.limits[resource] = toQuantity(resource, left("limits"));
    collector.requests[resource] = toQuantity(resource, own.requests);
    collector.limits[resource] = toQuantity(resource, own.limits);
  }
  return { ...defaults, ...main, collector };
}

export const collectorStatusOf = (pod: Pod): ContainerStatus | undefined =>
  pod.status.initContainerStatuses?.find(({ name }) => name === COLLECTOR);

/** In an image without a shell the collector and the barrier cannot start, and so neither can the program. */
export function lacksShell(pod: Pod): boolean {
  const failures = [pod.status.phase === "Pending" ? collectorStatusOf(pod) : undefined, barrierStatusOf(pod)].flatMap(
    (status) => [status?.state.waiting, status?.state.terminated, status?.lastState?.terminated],
  );
  const isMissing = failures.some(
    (failure) =>
      failure && (failure.message?.includes("/bin/sh") || ("exitCode" in failure && failure.exitCode === 127)),
  );
  return isMissing && Boolean(mainStatusOf(pod)?.state.waiting);
}
