import { code, say } from "../../locales/phrase.ts";
import type { Container, PodSpec } from "../../snapshot/objects/pod.ts";
import { isSidecar } from "../../snapshot/pods.ts";
import { amountOf, isGpu, toQuantity } from "../../snapshot/quantity.ts";
import { sum } from "../../util/collections.ts";
import { amount } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { COST, eachContainer, editing, type Fix, withResource } from "./fix.ts";

/** Rounds down to a figure that a person would write. */
function roundedDown(resource: string, max: number): number {
  const steps =
    resource === "cpu" ? [500, 100] : /^(memory|ephemeral-storage)$/.test(resource) ? [2 ** 30, 2 ** 26] : [1];
  const step = steps.find((size) => max >= 4 * size) ?? steps.at(-1) ?? 1;
  return Math.floor(max / step) * step;
}

/** Brings the pod's request (and with `side`, its limit) down to `max`, by trimming its largest container. */
export function askingAtMost(
  resource: string,
  max: number,
  { pod, isRun }: Inquiry,
  side: "requests" | "limits" = "requests",
): Fix[] {
  const askedBy = ({ resources }: Container): number =>
    amountOf(resource, resources?.[side]?.[resource] ?? resources?.limits?.[resource]);
  const alongside = [...pod.spec.containers, ...(pod.spec.initContainers ?? []).filter(isSidecar)];
  const [largest, ...others] = alongside.toSorted((a, b) => askedBy(b) - askedBy(a));
  // GPUs cannot be shared, so where several containers ask for them the largest takes them all.
  const gpu = isGpu(resource);
  const spare = max - amountOf(resource, pod.spec.overhead?.[resource]) - (gpu ? 0 : sum(others, askedBy));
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
  const options = gpu
    ? { gpus: target }
    : resource === "cpu" || resource === "memory"
      ? { [resource]: quantity }
      : undefined;
  const cut = 1 - target / Math.max(target, askedBy(largest));
  const text =
    gpu && others.some(askedBy)
      ? say("fix.oneContainer", { amount: amount(resource, target), container: largest.name })
      : say("fix.less", { amount: isRun && gpu ? code(`gpus: ${target}`) : amount(resource, target) });
  return [
    { ...editing(`less ${resource}`, (gpu ? COST.fewerGpus : COST.less) + cut * (gpu ? 1 : 7), text, edit), options },
  ];
}
