import { matcher, requirementsOf } from "../../snapshot/labels.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod, SpreadConstraint } from "../../snapshot/objects/pod.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { minBy } from "../../util/collections.ts";
import { allOf, type Filter, type NodeCheck } from "../misfit.ts";
import { selector } from "./selector.ts";
import { taints } from "./taints.ts";

export const spread: Filter = (pod, snapshot) => {
  const constraints = pod.spec.topologySpreadConstraints?.filter((one) => one.whenUnsatisfiable === "DoNotSchedule");
  if (!constraints?.length) return undefined;
  const labelled = snapshot.nodes.filter(({ metadata }) =>
    constraints.every((one) => one.topologyKey in metadata.labels),
  );
  return allOf(constraints.map((constraint) => checkOf(constraint, labelled, pod, snapshot)));
};

function checkOf(constraint: SpreadConstraint, nodes: readonly Node[], pod: Pod, snapshot: Snapshot): NodeCheck {
  const { topologyKey, maxSkew, minDomains = 1, labelSelector, matchLabelKeys = [] } = constraint;
  const { labels, namespace } = pod.metadata;
  const sameAsOwn = matchLabelKeys.flatMap((key) =>
    labels[key] ? { key, operator: "In", values: [labels[key]] } : [],
  );
  const requirements = labelSelector && [...requirementsOf(labelSelector), ...sameAsOwn];
  const matches = matcher(requirements && { matchExpressions: requirements });
  const counted = ({ metadata }: Pod): boolean =>
    metadata.namespace === namespace && !metadata.deletionTimestamp && matches(metadata.labels);

  // A domain counts even if none of its nodes has a GPU, unless the pod's selector leaves it out.
  const excludes = allOf([
    constraint.nodeAffinityPolicy === "Ignore" ? undefined : selector(pod, snapshot),
    constraint.nodeTaintsPolicy === "Honor" ? taints(pod, snapshot) : undefined,
  ]);
  const counts = new Map<string, number>();
  for (const node of nodes.filter((candidate) => excludes(candidate).length === 0)) {
    const domain = node.metadata.labels[topologyKey] ?? "";
    const here = requirements?.length ? snapshot.podsOn(node).filter(counted).length : 0;
    counts.set(domain, (counts.get(domain) ?? 0) + here);
  }
  const least = counts.size < minDomains ? undefined : minBy(counts, ([, count]) => count);
  const emptiest = least && { domain: least[0], count: least[1] };
  const max = maxSkew + (emptiest?.count ?? 0) - Number(matches(labels));

  return ({ metadata }) => {
    const domain = metadata.labels[topologyKey];
    const count = counts.get(domain ?? "") ?? 0;
    return domain === undefined || count > max
      ? [{ reason: "spread", topologyKey, maxSkew, domain, count, emptiest }]
      : [];
  };
}
