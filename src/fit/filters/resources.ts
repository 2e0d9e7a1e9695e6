import { allocatableOf, requestedOn } from "../../model/nodes.ts";
import { requestsOf } from "../../model/pods.ts";
import type { Filter, Misfit } from "../misfit.ts";

export const resources: Filter = (pod, snapshot) => {
  const wanted = Object.entries({ ...requestsOf(pod), pods: 1 }).filter(([, requested]) => requested > 0);
  return (node) => {
    const offered = allocatableOf(node);
    const taken = requestedOn(node, snapshot);
    const misfits: Misfit[] = [];
    for (const [resource, requested] of wanted) {
      const allocatable = offered[resource] ?? 0;
      const used = resource === "pods" ? snapshot.podsOn(node).length : (taken[resource] ?? 0);
      const free = Math.max(0, allocatable - used);
      if (requested > free) misfits.push({ reason: "resource", resource, requested, free, allocatable });
    }
    return misfits;
  };
};
