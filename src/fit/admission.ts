import type { Container, Pod, PodTemplate } from "../snapshot/objects/pod.ts";
import type { LimitRangeItem } from "../snapshot/objects/policy.ts";
import { containersOf, limitsOf, requestsOf } from "../snapshot/pods.ts";
import { type Amounts, amountOf, amountsOf } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

export type NamedLimits = LimitRangeItem & { readonly name: string };

export function limitsIn(namespace: string, snapshot: Snapshot): NamedLimits[] {
  return snapshot
    .of("LimitRange")
    .in(namespace)
    .flatMap(({ metadata, spec }) => spec.limits.map((item) => ({ ...item, name: metadata.name })))
    .filter((item) => item.type === "Container" || item.type === "Pod");
}

/** The pod that the API server would make of a template, with the defaults of LimitRanges and its RuntimeClass. */
export function podFrom(template: PodTemplate, namespace: string, name: string, snapshot: Snapshot): Pod {
  const { spec } = template;
  const ranges = limitsIn(namespace, snapshot).filter((item) => item.type === "Container");
  const withDefaults = (container: Container): Container => {
    let limits = { ...container.resources?.limits };
    let requests = { ...limits, ...container.resources?.requests };
    for (const range of ranges) {
      limits = { ...range.default, ...limits };
      requests = { ...range.defaultRequest, ...requests };
    }
    return { ...container, resources: { limits, requests } };
  };
  const runtime = snapshot.of("RuntimeClass").get(spec.runtimeClassName ?? "");
  return {
    kind: "Pod",
    metadata: {
      labels: template.metadata.labels,
      annotations: template.metadata.annotations,
      name,
      namespace,
      uid: "",
    },
    spec: {
      ...spec,
      containers: spec.containers.map(withDefaults),
      initContainers: spec.initContainers?.map(withDefaults),
      priority: snapshot.of("PriorityClass").get(spec.priorityClassName ?? "")?.value ?? spec.priority,
      overhead: runtime?.overhead?.podFixed ?? spec.overhead,
      nodeSelector: { ...runtime?.scheduling?.nodeSelector, ...spec.nodeSelector },
      tolerations: [...(spec.tolerations ?? []), ...(runtime?.scheduling?.tolerations ?? [])],
    },
    status: { phase: "Pending", conditions: [] },
  };
}

export interface LimitBreach {
  readonly limitRange: string;
  /** This is undefined for a limit on the whole pod. */
  readonly container?: string;
  readonly resource: string;
  /** `default` means that the request is above the limit that the LimitRange filled in. */
  readonly rule: "min" | "max" | "ratio" | "default";
  readonly asked: number;
  readonly bound: number;
}

export function limitBreaches(pod: Pod, snapshot: Snapshot): LimitBreach[] {
  return limitsIn(pod.metadata.namespace, snapshot).flatMap((range) =>
    range.type === "Pod"
      ? breachesOf(range, requestsOf(pod), limitsOf(pod))
      : containersOf(pod.spec).flatMap(({ name, resources }) =>
          breachesOf(range, amountsOf(resources?.requests), amountsOf(resources?.limits), name),
        ),
  );
}

function breachesOf(range: NamedLimits, requests: Amounts, limits: Amounts, container?: string): LimitBreach[] {
  const breaches: LimitBreach[] = [];
  const note = (rule: LimitBreach["rule"], resource: string, asked: number, bound: number): void => {
    breaches.push({ limitRange: range.name, container, resource, rule, asked, bound });
  };
  for (const [resource, least] of Object.entries(amountsOf(range.min))) {
    const request = requests[resource] ?? 0;
    if (request < least) note("min", resource, request, least);
  }
  for (const [resource, max] of Object.entries(amountsOf(range.max))) {
    const asked = Math.max(requests[resource] ?? 0, limits[resource] ?? 0);
    if (asked > max) note("max", resource, asked, max);
  }
  for (const [resource, filledIn] of Object.entries(amountsOf(range.default))) {
    const request = requests[resource] ?? 0;
    if (limits[resource] === filledIn && request > filledIn) note("default", resource, request, filledIn);
  }
  for (const [resource, max] of Object.entries(range.maxLimitRequestRatio)) {
    const ratio = (limits[resource] ?? 0) / (requests[resource] || 1);
    const bound = amountOf("cpu", max) / 1000;
    if (ratio > bound) note("ratio", resource, ratio, bound);
  }
  return breaches;
}
