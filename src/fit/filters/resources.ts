import { allocatableOf, requestedBy } from "../../snapshot/nodes.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { requestsOf } from "../../snapshot/pods.ts";
import { combine } from "../../snapshot/quantity.ts";
import { keyOf } from "../../snapshot/table.ts";
import { memoize } from "../../util/memoize.ts";
import type { Filter, Misfit } from "../misfit.ts";
import { judgedByCard } from "./cards.ts";

const nominatedAmong = memoize((waiting: readonly Pod[]) => waiting.filter(({ status }) => status.nominatedNodeName));

export const resources: Filter = (pod, snapshot) => {
  const wanted = Object.entries({ ...requestsOf(pod), pods: 1 }).filter(([, requested]) => requested > 0);

  // The room that a preemptor has made is kept for it, against pods of no higher priority.
  const outranks = (other: Pod): boolean =>
    keyOf(other) !== keyOf(pod) && (other.spec.priority ?? 0) >= (pod.spec.priority ?? 0);
  const nominated = nominatedAmong(snapshot.podsWithoutNode).filter(outranks);
  const isByCard = judgedByCard(pod, snapshot);
  return (node) => {
    const offered = allocatableOf(node);
    const expected = nominated.filter(({ status }) => status.nominatedNodeName === node.metadata.name);
    const pods = snapshot.podsOn(node);
    const bound = requestedBy(pods);
    const taken = expected.length > 0 ? combine([bound, ...expected.map(requestsOf)]) : bound;
    const misfits: Misfit[] = [];
    for (const [resource, requested] of wanted) {
      const allocatable = offered[resource] ?? 0;
      const used = resource === "pods" ? pods.length + expected.length : (taken[resource] ?? 0);
      const free = Math.max(0, allocatable - used);
      if (requested > free && !isByCard?.(node, resource))
        misfits.push({ reason: "resource", resource, requested, free, allocatable });
    }
    return misfits;
  };
};
