import { labelIn, meets, requirementsOf } from "../../snapshot/labels.ts";
import type { NodeSelectorTerms, Requirement } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { minBy } from "../../util/collections.ts";
import type { Filter, MisfitOf } from "../misfit.ts";

type Unmet = MisfitOf<"selector">;

function unmet(requirements: readonly Requirement[], valueOf: (key: string) => string | undefined): Unmet[] {
  return requirements
    .filter((requirement) => !meets(valueOf(requirement.key), requirement))
    .map((requirement) => ({ reason: "selector", requirement, actual: valueOf(requirement.key) }));
}

const EMPTY_TERM: Unmet = {
  reason: "selector",
  requirement: { key: "nodeSelectorTerms", operator: "Exists" },
  actual: undefined,
};

/** Terms are alternatives, so this gives what the closest one lacks. An empty term matches no node. */
export function unmetTerms(terms: NodeSelectorTerms | undefined, { metadata }: Node): Unmet[] {
  if (!terms) return [];
  const gaps = terms.nodeSelectorTerms
    .filter((term) => term.matchExpressions?.length || term.matchFields?.length)
    .map(({ matchExpressions = [], matchFields = [] }) => [
      ...unmet(matchExpressions, (key) => labelIn(metadata.labels, key)),
      ...unmet(matchFields, () => metadata.name),
    ]);
  return minBy(gaps, (gap) => gap.length) ?? [EMPTY_TERM];
}

export const selector: Filter = ({ spec }) => {
  const required = requirementsOf({ matchLabels: spec.nodeSelector });
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  if (required.length === 0 && !terms) return undefined;
  return (node) => [...unmet(required, (key) => labelIn(node.metadata.labels, key)), ...unmetTerms(terms, node)];
};
