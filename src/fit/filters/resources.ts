import { allocatableOf, requestedOn } from "../../model/nodes.ts";
import type { Pod } from "../../model/objects/pod.ts";
import { requestsOf } from "../../model/pods.ts";
import { combine } from "../../model/quantity.ts";
import { type Index, keyOf } from "../../model/table.ts";
import type { Filter, Misfit } from "../misfit.ts";

const byNominatedNode: Index<Pod> = ({ spec, status }) => (spec.nodeName ? undefined : status.nominatedNodeName);

export const resources: Filter = (pod, snapshot) => {
  const wanted = Object.entries({ ...requestsOf(pod), pods: 1 }).filter(([, requested]) => requested > 0);
  const pods = snapshot.of("Pod");
  // The room that a preemptor has made is kept for it, against pods of no higher priority.
  const outranks = (other: Pod): boolean =>
    keyOf(other) !== keyOf(pod) && (other.spec.priority ?? 0) >= (pod.spec.priority ?? 0);
  return (node) => {
    const offered = allocatableOf(node);
    const expected = pods.where(byNominatedNode, node.metadata.name).filter(outranks);
    const bound = requestedOn(node, snapshot);
    const taken = expected.length > 0 ? combine([bound, ...expected.map(requestsOf)]) : bound;
    const misfits: Misfit[] = [];
    for (const [resource, requested] of wanted) {
      const allocatable = offered[resource] ?? 0;
      const used = resource === "pods" ? snapshot.podsOn(node).length + expected.length : (taken[resource] ?? 0);
      const free = Math.max(0, allocatable - used);
      if (requested > free) misfits.push({ reason: "resource", resource, requested, free, allocatable });
    }
    return misfits;
  };
};
