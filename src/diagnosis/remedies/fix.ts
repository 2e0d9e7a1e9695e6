import { code, say, type Text } from "../../locales/phrase.ts";
import { sum } from "../../model/collections.ts";
import { HOUR } from "../../model/duration.ts";
import type { Container, Pod, PodSpec } from "../../model/objects/pod.ts";
import { gpusOf, isSidecar, requestsOf, startedAt } from "../../model/pods.ts";
import { amountOf, GPU, isGpu, toQuantity } from "../../model/quantity.ts";
import type { RunSpec } from "../../model/run.ts";
import { rootOf, type Workload } from "../../model/workloads.ts";
import { isInfrastructure, noneHasLimit } from "../holders.ts";
import { amount, fullNameOf, nameOf } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import type { Change } from "./change.ts";

export type RunOptions = Partial<Pick<RunSpec, "gpus" | "cpu" | "memory">>;

/** How drastic each kind of step is. The cheapest set of steps that works is offered. */
export const COST = {
  correction: 1,
  strategy: 2,
  less: 2,
  forceDelete: 3,
  daemon: 4,
  otherResource: 4,
  fewerGpus: 5,
  dropRule: 6,
  uncordon: 6,
  deleteOwn: 8,
  raiseQuota: 10,
  deleteOthers: 14,
};

/** One step towards a remedy. Of two with the same key, the costlier covers both. */
export interface Fix {
  readonly key: string;
  readonly cost: number;
  readonly by: "you" | "staff";
  readonly text: Text;
  /** A change to the workload's own pod template. */
  readonly edit?: (spec: PodSpec) => PodSpec;
  /** The same as a run's options. A run can take no edit that has none. */
  readonly options?: RunOptions;
  readonly change?: Change;
}

/** Other ways past one blocker. Each is a set of steps. */
export type Ways = readonly (readonly Fix[])[];

export const editing = (key: string, cost: number, text: Text, edit: Fix["edit"]): Fix => ({
  key,
  cost,
  by: "you",
  text,
  edit,
});

export function eachContainer(spec: PodSpec, edit: (container: Container) => Container): PodSpec {
  return { ...spec, containers: spec.containers.map(edit), initContainers: spec.initContainers?.map(edit) };
}

/** Sets a container's request or limit, or both. `undefined` takes one away. */
export function withResource(
  container: Container,
  resource: string,
  sides: Partial<Record<"requests" | "limits", string | undefined>>,
): Container {
  const resources = { ...container.resources };
  for (const side of ["requests", "limits"] as const) {
    if (!(side in sides)) continue;
    const { [resource]: _, ...others } = resources[side] ?? {};
    const quantity = sides[side];
    resources[side] = quantity === undefined ? resources[side] && others : { ...resources[side], [resource]: quantity };
  }
  return { ...container, resources };
}

/** A figure that a person would write. */
function roundedDown(resource: string, most: number): number {
  const steps =
    resource === "cpu" ? [500, 100] : /^(memory|ephemeral-storage)$/.test(resource) ? [2 ** 30, 2 ** 26] : [1];
  const step = steps.find((size) => most >= 4 * size) ?? steps.at(-1) ?? 1;
  return Math.floor(most / step) * step;
}

/** Brings the pod's request (and with `side`, its limit) down to `most`, by trimming its largest container. */
export function askingAtMost(
  resource: string,
  most: number,
  { pod, isRun }: Inquiry,
  side: "requests" | "limits" = "requests",
): Fix[] {
  const askedBy = ({ resources }: Container): number =>
    amountOf(resource, resources?.[side]?.[resource] ?? resources?.limits?.[resource]);
  const alongside = [...pod.spec.containers, ...(pod.spec.initContainers ?? []).filter(isSidecar)];
  const [largest, ...others] = alongside.toSorted((a, b) => askedBy(b) - askedBy(a));
  // GPUs cannot be shared, so where several containers ask for them the largest takes them all.
  const gpu = isGpu(resource);
  const spare = most - amountOf(resource, pod.spec.overhead?.[resource]) - (gpu ? 0 : sum(others, askedBy));
  const target = largest ? Math.min(roundedDown(resource, spare), askedBy(largest)) : 0;
  if (!largest || target <= 0 || (!gpu && target < askedBy(largest) / 8)) return [];

  const quantity = toQuantity(resource, target);
  const edit = (spec: PodSpec): PodSpec =>
    eachContainer(spec, (container) => {
      const effective =
        [...(pod.spec.initContainers ?? []), ...alongside].find(({ name }) => name === container.name) ?? container;
      if (others.includes(effective))
        return gpu ? withResource(container, resource, { requests: undefined, limits: undefined }) : container;
      if (askedBy(effective) <= target) return container;
      const requested = amountOf(
        resource,
        effective.resources?.requests?.[resource] ?? effective.resources?.limits?.[resource],
      );
      const requests = !isRun && requested < target ? {} : { requests: quantity };
      return withResource(
        container,
        resource,
        isRun || side === "limits" || resource.includes("/") ? { ...requests, limits: quantity } : requests,
      );
    });
  const options =
    resource === GPU
      ? { gpus: target }
      : resource === "cpu" || resource === "memory"
        ? { [resource]: quantity }
        : undefined;
  const cut = 1 - target / Math.max(target, askedBy(largest));
  const text =
    gpu && others.some(askedBy)
      ? say("fix.oneContainer", { amount: amount(resource, target), container: largest.name })
      : say("fix.less", { amount: isRun && resource === GPU ? code(`gpus: ${target}`) : amount(resource, target) });
  return [
    { ...editing(`less ${resource}`, (gpu ? COST.fewerGpus : COST.less) + cut * (gpu ? 1 : 7), text, edit), options },
  ];
}

/** Deleting what owns the pod, since a pod alone would be made again. Nothing for what should not be touched. */
export function deleting(holder: Pod, { workload, held, snapshot }: Inquiry): Fix | undefined {
  const root: Workload = rootOf(holder, snapshot);
  const object =
    root.kind === "CronJob"
      ? (snapshot.of("Job").get(holder.metadata.ownerReferences?.[0]?.name ?? "", root.metadata.namespace) ?? root)
      : root;
  const own = object.metadata.namespace === workload.metadata.namespace;
  const comesBack = object.metadata.ownerReferences !== undefined && root.kind !== "CronJob";
  // Another group's work that has a time limit goes by itself, and the GPU goes to whoever is first in line.
  const leftAlone = (!own && !noneHasLimit([holder], snapshot)) || (held?.standing?.place ?? 1) > 1;
  if (
    root === rootOf(workload, snapshot) ||
    isInfrastructure(holder) ||
    holder.metadata.deletionTimestamp ||
    comesBack ||
    leftAlone
  )
    return undefined;
  // Of two alike, the one that has run longer is more likely to have been forgotten.
  const youth = 0.1 / (1 + Math.max(0, snapshot.now - startedAt(holder)) / HOUR);
  return {
    key: `delete ${object.kind}/${object.metadata.namespace}/${object.metadata.name}`,
    cost: (own ? COST.deleteOwn : COST.deleteOthers) + gpusOf(holder) / 10 + youth - (holder.spec.nodeName ? 0 : 0.5),
    by: own ? "you" : "staff",
    text: own ? say("fix.deleteOwn", { name: nameOf(object) }) : say("fix.deleteOthers", { name: fullNameOf(object) }),
    change: { op: "delete", object },
  };
}

const MOST_DELETIONS = 4;

/** The fewest and cheapest of `holders` whose going frees `needed`. Nothing if they cannot. */
export function freeing(
  needed: number,
  holders: readonly Pod[],
  heldBy: (pod: Pod) => number,
  fixFor: (pod: Pod) => Fix | undefined,
): Ways {
  const steps = new Map<string, { fix: Fix; frees: number }>();
  for (const holder of holders.slice(0, 200).filter(heldBy)) {
    const fix = fixFor(holder);
    if (fix) steps.set(fix.key, { fix, frees: heldBy(holder) + (steps.get(fix.key)?.frees ?? 0) });
  }
  const worth = ({ fix, frees }: { fix: Fix; frees: number }): number => Math.min(frees, needed) / fix.cost;
  const chosen: Fix[] = [];
  let freed = 0;
  for (const { fix, frees } of [...steps.values()].toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_DELETIONS)) {
    chosen.push(fix);
    if ((freed += frees) >= needed) return [chosen];
  }
  return [];
}

export const requestFor =
  (resource: string) =>
  (pod: Pod): number =>
    resource === "pods" ? 1 : (requestsOf(pod)[resource] ?? 0);
