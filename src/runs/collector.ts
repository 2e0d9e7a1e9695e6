import { limitsIn } from "../fit/admission.ts";
import { type Api, unlessApiError } from "../kubernetes/api.ts";
import { readLog } from "../kubernetes/logs.ts";
import type { ContainerStatus, Pod } from "../model/objects/pod.ts";
import { mainStatusOf } from "../model/pods.ts";
import { amountOf, GPU, toQuantity } from "../model/quantity.ts";
import { COLLECTOR, type Defaults, type RunSpec } from "../model/run.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { hardLimit, sharersOf } from "./defaults.ts";
import { PACK, type Parcel, PARCEL_TEXT_BYTES, unpack } from "./parcel.ts";
import { OUTPUT_FOLDER, shell } from "./scripts.ts";

// The collector is a sidecar. When the program ends, it prints /output into its own log and exits, so the GPU is free
// whether or not the bot is there. It runs the run's own image: there is nothing more to pull, allow or trust.

export const COLLECT = shell(`${PACK}
trap 'pack ${OUTPUT_FOLDER}; exit 0' TERM
command -v sleep base64 >/dev/null || exit 127
while :; do sleep 3600 & wait; done`);

const NEEDS = { cpu: { requests: "10m", limits: "200m" }, memory: { requests: "16Mi", limits: "32Mi" } };

/** Its share comes on top of the run's or, where the quota would then hold fewer such runs at once, out of it. */
export function withCollector(
  defaults: Defaults,
  spec: RunSpec,
  namespace: string,
  snapshot: Snapshot,
): Defaults | undefined {
  const ranges = limitsIn(namespace, snapshot).filter(({ type }) => type === "Container");
  const noGpu: Record<string, string> = ranges.some((range) => GPU in range.default) ? { [GPU]: "0" } : {};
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
    const request = Math.min(left("requests"), left("limits"));
    if (request < amountOf(resource, defaults.requests[resource]) / 2) return undefined;
    main.requests[resource] = toQuantity(resource, request);
    main.limits[resource] = toQuantity(resource, left("limits"));
    collector.requests[resource] = toQuantity(resource, own.requests);
    collector.limits[resource] = toQuantity(resource, own.limits);
  }
  return { ...defaults, ...main, collector };
}

const statusOf = (pod: Pod): ContainerStatus | undefined =>
  pod.status.initContainerStatuses?.find(({ name }) => name === COLLECTOR);

/** In an image without a shell it cannot start, and the program would wait for it for ever. */
export function collectorBlocks(pod: Pod): boolean {
  const { state, restartCount = 0 } = statusOf(pod) ?? {};
  const failed = /^(StartError|RunContainerError|CreateContainerError|CrashLoopBackOff)$/.test(
    state?.terminated?.reason ?? state?.waiting?.reason ?? "",
  );
  return pod.status.phase === "Pending" && Boolean(mainStatusOf(pod)?.state.waiting) && (failed || restartCount > 0);
}

/** What the program left in /output. Nothing if the pod has no collector, or that has yet to end. */
export async function collect(api: Api, pod: Pod): Promise<Parcel | undefined> {
  if (!statusOf(pod)?.state.terminated) return undefined;
  const log = await readLog(api, pod, { container: COLLECTOR, keepBytes: PARCEL_TEXT_BYTES, timeout: 30_000 }).catch(
    unlessApiError,
  );
  return unpack(log?.bytes.toString() ?? "");
}
