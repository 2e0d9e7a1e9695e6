import type { Group } from "../domain/group.ts";
import { podsAtOnce } from "../domain/pod-set.ts";
import type { Defaults, RunSpec } from "../domain/run-spec.ts";
import { limitsIn } from "../fit/admission.ts";
import { enforcedLevel } from "../fit/pod-security.ts";
import { countedBy } from "../fit/quota.ts";
import { GKE_POOL, gpuResourceAmong, gpuResourcesOf } from "../snapshot/gpu-hardware.ts";
import { fleetOf } from "../snapshot/nodes.ts";
import { strings } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import { amountOf, GPU, toQuantity } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { unique } from "../util/collections.ts";
import { memoize, memoizeByKey } from "../util/memoize.ts";
import { choiceOf, smallestFirst } from "./gpu-choice.ts";
import { GKE_DRIVER_FOLDER } from "./shell.ts";
import { volumeFor, withRoomForAll } from "./volume-placement.ts";

const USUAL = { cpu: { requests: "500m", limits: "2" }, memory: { requests: "1Gi", limits: "4Gi" } };

export const DISK = "ephemeral-storage";

/** The taint that AKS's guides put on a GPU pool. */
const AKS_GPU_POOL = { key: "sku", operator: "Equal", value: "gpu" };

const providerOf = memoize((nodes: readonly Node[]) => ({
  onGke: nodes.some(({ metadata }) => GKE_POOL in metadata.labels),
  hasAksPools: nodes.some(
    ({ metadata, spec }) =>
      "kubernetes.azure.com/cluster" in metadata.labels ||
      spec.taints.some(({ key, value }) => key === AKS_GPU_POOL.key && value === AKS_GPU_POOL.value),
  ),
}));

const resourceOfPool = memoize((nodes: readonly Node[]) =>
  memoizeByKey((selector: string) => {
    const wanted = Object.entries(strings.parse(JSON.parse(selector)));
    const pool = nodes.filter(({ metadata }) => wanted.every(([key, value]) => metadata.labels[key] === value));
    return gpuResourceAmong(unique(pool.flatMap(gpuResourcesOf)));
  }),
);

/** What decides which GPU nodes are open to a group. */
export const reachOf = ({ pool }: Group): Pick<Defaults, "nodeSelector" | "tolerations"> => ({
  nodeSelector: { ...pool?.selector },
  tolerations: [AKS_GPU_POOL, ...(pool?.tolerations ?? [])],
});

/** Chooses everything that the author left open, so that the namespace admits the pod. */
export function defaultsFor(spec: RunSpec, group: Group, snapshot: Snapshot): Defaults {
  const cpu = sized("cpu", spec, group.namespace, snapshot);
  const memory = sized("memory", spec, group.namespace, snapshot);
  const disk = diskLimitFor(group, snapshot);
  const namespace = snapshot.of("Namespace").get(group.namespace);
  const { onlyGpuNodes } = fleetOf(snapshot.nodes);
  const { onGke, hasAksPools } = providerOf(snapshot.nodes);
  const reach = reachOf(group);
  const restricted = namespace && enforcedLevel(group.namespace, snapshot) === "restricted";
  const { data: volume, isTied } = volumeFor(group, spec.gpus, reach, snapshot);
  const data = withRoomForAll(volume, spec, group, reach, snapshot);
  const choice = spec.gpus > 0 && spec.gpuType ? choiceOf(spec.gpuType, reach, snapshot) : undefined;
  const gpu = choice?.resource ?? resourceOfPool(snapshot.nodes)(JSON.stringify(reach.nodeSelector));
  const gpuByDefault = limitsIn(group.namespace, snapshot).some((range) => gpu in range.default);
  const gpus: Record<string, string> = spec.gpus > 0 || gpuByDefault ? { [gpu]: String(spec.gpus) } : {};
  const isNvidia = spec.gpus > 0 && gpu.startsWith("nvidia.com/");
  const gpuTolerations = [
    ...unique([GPU, gpu]).map((key) => ({ key, operator: "Exists" })),
    ...(hasAksPools ? [AKS_GPU_POOL] : []),
  ];
  return {
    // A request for the disk would keep the run off every node that has less.
    requests: { cpu: cpu.request, memory: memory.request, ...gpus, ...(disk && { [DISK]: "0" }) },
    limits: { cpu: cpu.limit, memory: memory.limit, ...gpus, ...(disk && { [DISK]: disk }) },
    restricted,
    runtimeClass: isNvidia ? runtimeClassFor(group, snapshot) : undefined,
    driverFolder: isNvidia && onGke ? GKE_DRIVER_FOLDER : undefined,
    pullSecret: group.pullSecret,
    ...(group.gitImage && { gitImage: group.gitImage }),
    // Under `restricted` the bot chooses the user, and so has to let that user write.
    data: data && restricted ? { ...data, keepsOwners: undefined } : data,
    nodeSelector: reach.nodeSelector,
    gpuNodes: choice?.gpuNodes,
    gpuPreferences: spec.gpus > 0 ? smallestFirst(reach, snapshot) : undefined,
    tolerations: [
      ...(spec.gpus > 0 || onlyGpuNodes || isTied ? gpuTolerations : []),
      ...(group.pool?.tolerations ?? []),
    ],
  };
}

/**
 * No limit is set if the namespace limits the disk itself, or if it has Kueue, which stalls on a resource without a
 * quota.
 */
function diskLimitFor({ namespace, rules }: Group, snapshot: Snapshot): string | undefined {
  const isRuled =
    hardLimit("limits", DISK, namespace, snapshot) < Infinity ||
    limitsIn(namespace, snapshot).some((range) =>
      [range.default, range.min, range.max, range.maxLimitRequestRatio].some((bounds) => DISK in bounds),
    );
  const hasKueue = snapshot.of("LocalQueue").in(namespace).length > 0;
  return isRuled || hasKueue || rules.mostDisk === Infinity ? undefined : toQuantity(DISK, rules.mostDisk);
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

/** How many pods the quota should hold at once: one on each of the group's GPUs, all of this run's, and at least two. */
export function sharersOf(spec: RunSpec, namespace: string, snapshot: Snapshot): number {
  const gpuQuota = hardLimit("requests", resourceOfPool(snapshot.nodes)("{}"), namespace, snapshot);
  return Math.max(2, podsAtOnce(spec), Number.isFinite(gpuQuota) ? Math.min(8, gpuQuota / Math.max(1, spec.gpus)) : 0);
}

/**
 * Uses the author's figure, or else the LimitRange's default, or else the bot's default capped at a share of the quota.
 */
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
