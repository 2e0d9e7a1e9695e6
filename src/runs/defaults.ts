import { limitsIn } from "../fit/admission.ts";
import { enforcedLevel } from "../fit/pod-security.ts";
import { countedBy } from "../fit/quota.ts";
import type { Group } from "../model/group.ts";
import { fleetOf } from "../model/nodes.ts";
import { amountOf, GPU, toQuantity } from "../model/quantity.ts";
import type { Defaults, RunSpec } from "../model/run.ts";
import type { Snapshot } from "../model/snapshot.ts";

const USUAL = { cpu: { requests: "500m", limits: "2" }, memory: { requests: "1Gi", limits: "4Gi" } };

const GPU_TOLERATION = { key: GPU, operator: "Exists" };

/** Everything that the author left open, chosen so that the namespace admits the pod. */
export function defaultsFor(spec: RunSpec, group: Group, snapshot: Snapshot): Defaults {
  const cpu = sized("cpu", spec, group.namespace, snapshot);
  const memory = sized("memory", spec, group.namespace, snapshot);
  const namespace = snapshot.of("Namespace").get(group.namespace);
  const { onlyGpuNodes } = fleetOf(snapshot.nodes);
  const gpuByDefault = limitsIn(group.namespace, snapshot).some((range) => GPU in range.default);
  const gpus: Record<string, string> = spec.gpus > 0 || gpuByDefault ? { [GPU]: String(spec.gpus) } : {};
  return {
    requests: { cpu: cpu.request, memory: memory.request, ...gpus },
    limits: { cpu: cpu.limit, memory: memory.limit, ...gpus },
    restricted: namespace && enforcedLevel(group.namespace, snapshot) === "restricted",
    runtimeClass: spec.gpus > 0 ? runtimeClassFor(group, snapshot) : undefined,
    pullSecret: group.pullSecret,
    nodeSelector: { ...group.pool?.selector },
    tolerations: [...(spec.gpus > 0 || onlyGpuNodes ? [GPU_TOLERATION] : []), ...(group.pool?.tolerations ?? [])],
  };
}

function runtimeClassFor({ runtimeClass }: Group, snapshot: Snapshot): string | undefined {
  if (runtimeClass !== "auto") return runtimeClass === "none" ? undefined : runtimeClass;
  const classes = snapshot.of("RuntimeClass");
  // A group's kubeconfig may not list RuntimeClasses, but K3s always ships this one.
  const { onK3s } = fleetOf(snapshot.nodes);
  return (classes.covers() ? classes.get("nvidia") : onK3s) ? "nvidia" : undefined;
}

export function hardLimit(side: string, resource: string, namespace: string, snapshot: Snapshot): number {
  const lines = snapshot
    .of("ResourceQuota")
    .in(namespace)
    .flatMap((quota) => Object.entries(quota.spec.hard));
  const matching = lines.filter(([line]) => countedBy(line)?.side === side && countedBy(line)?.resource === resource);
  return Math.min(...matching.map(([, quantity]) => amountOf(resource, quantity)));
}

/** How many runs the quota should hold at once: one on each of the group's GPUs, and in any case two. */
export function sharersOf(spec: RunSpec, namespace: string, snapshot: Snapshot): number {
  const gpuQuota = hardLimit("requests", GPU, namespace, snapshot);
  return Math.max(2, Number.isFinite(gpuQuota) ? Math.min(8, gpuQuota / Math.max(1, spec.gpus)) : 0);
}

/** The author's figure; else the LimitRange's default; else the usual, cut down to a share of the quota. */
function sized(
  resource: "cpu" | "memory",
  spec: RunSpec,
  namespace: string,
  snapshot: Snapshot,
): { request: string; limit: string } {
  const asked = spec[resource];
  if (asked) return { request: asked, limit: asked };

  const ranges = limitsIn(namespace, snapshot);
  const bounds = (field: "min" | "max" | "default" | "defaultRequest"): number[] =>
    ranges.flatMap((range) => (resource in range[field] ? amountOf(resource, range[field][resource]) : []));
  const hard = (side: string): number => hardLimit(side, resource, namespace, snapshot);
  const sharers = sharersOf(spec, namespace, snapshot);
  const step = amountOf(resource, resource === "cpu" ? "10m" : "16Mi");
  const choose = (side: "requests" | "limits", preset: number | undefined): number => {
    const share = Math.floor(hard(side) / sharers / step) * step;
    const wanted = preset ?? Math.min(amountOf(resource, USUAL[resource][side]), Math.max(share, step));
    return Math.max(Math.min(wanted, hard(side) || wanted, ...bounds("max")), ...bounds("min"));
  };

  const largestNode = fleetOf(snapshot.nodes).largest[resource] || Infinity;
  const ratio = Math.min(...ranges.map((range) => Number(range.maxLimitRequestRatio[resource] ?? Infinity)));
  const limit = choose("limits", bounds("default")[0]);
  const request = Math.min(choose("requests", bounds("defaultRequest")[0]), limit, largestNode);
  return {
    request: toQuantity(resource, request),
    limit: toQuantity(resource, Math.min(limit, Math.floor(request * ratio))),
  };
}
