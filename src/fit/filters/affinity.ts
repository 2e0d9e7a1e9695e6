import { matcher, requirementsOf, showRequirement } from "../../snapshot/labels.ts";
import type { Pod, PodAffinityTerm } from "../../snapshot/objects/pod.ts";
import { isPlaced } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import type { Index } from "../../snapshot/table.ts";
import { allOf, type Filter, type MisfitOf, type NodeCheck } from "../misfit.ts";

const termsOf = ({ spec }: Pod, side: "podAffinity" | "podAntiAffinity"): readonly PodAffinityTerm[] =>
  spec.affinity?.[side]?.requiredDuringSchedulingIgnoredDuringExecution ?? [];

const placedPods: Index<Pod> = (pod) => (isPlaced(pod) ? "" : undefined);
const repellingPods: Index<Pod> = (pod) =>
  termsOf(pod, "podAntiAffinity").length > 0 && isPlaced(pod) ? "" : undefined;

export const affinity: Filter = (pod, snapshot) =>
  allOf([near(pod, snapshot), apart(pod, snapshot), repelled(pod, snapshot)]);

/** Returns a test for whether a pod matches `owner`'s affinity term. */
function targetOf(term: PodAffinityTerm, owner: Pod, snapshot: Snapshot): (pod: Pod) => boolean {
  const { namespaces = [], namespaceSelector } = term;
  const listed = namespaces.length > 0 || namespaceSelector ? namespaces : [owner.metadata.namespace];
  const [selectsPod, selectsNamespace] = [matcher(term.labelSelector), matcher(namespaceSelector)];
  return ({ metadata: { labels, namespace } }) =>
    selectsPod(labels) &&
    (listed.includes(namespace) || selectsNamespace(snapshot.of("Namespace").get(namespace)?.metadata.labels ?? {}));
}

function misfit(rule: MisfitOf<"affinity">["rule"], term: PodAffinityTerm, other?: Pod): MisfitOf<"affinity"> {
  const selector = requirementsOf(term.labelSelector ?? {})
    .map(showRequirement)
    .join(",");
  return { reason: "affinity", rule, topologyKey: term.topologyKey, selector, other };
}

const domainOf = (pod: Pod, { topologyKey }: PodAffinityTerm, snapshot: Snapshot): string | undefined =>
  snapshot.of("Node").get(pod.spec.nodeName ?? "")?.metadata.labels[topologyKey];

function near(pod: Pod, snapshot: Snapshot): NodeCheck | undefined {
  const terms = termsOf(pod, "podAffinity");
  if (terms.length === 0) return undefined;
  // One and the same pod has to satisfy every term.
  const targets = terms.map((term) => targetOf(term, pod, snapshot));
  const isCompanion = (other: Pod): boolean => targets.every((target) => target(other));
  const companions = snapshot.of("Pod").where(placedPods, "").filter(isCompanion);
  const rules = terms.map((term) => ({
    gap: misfit("near", term, companions[0]),
    domains: new Set(companions.flatMap((other) => domainOf(other, term, snapshot) ?? [])),
  }));
  // The first of a set of pods that attract one another may go anywhere.
  const isFirst = rules.every(({ domains }) => domains.size === 0) && isCompanion(pod);
  return ({ metadata: { labels } }) =>
    rules.flatMap(({ gap, domains }) => {
      const domain = labels[gap.topologyKey];
      return domain !== undefined && (isFirst || domains.has(domain)) ? [] : gap;
    });
}

function apart(pod: Pod, snapshot: Snapshot): NodeCheck | undefined {
  const clashes = termsOf(pod, "podAntiAffinity").flatMap((term) =>
    snapshot
      .of("Pod")
      .where(placedPods, "")
      .filter(targetOf(term, pod, snapshot))
      .map((other) => ({ term, other })),
  );
  return keepingOut("apart", clashes, snapshot);
}

function repelled(pod: Pod, snapshot: Snapshot): NodeCheck | undefined {
  const clashes = snapshot
    .of("Pod")
    .where(repellingPods, "")
    .flatMap((other) =>
      termsOf(other, "podAntiAffinity")
        .filter((term) => targetOf(term, other, snapshot)(pod))
        .map((term) => ({ term, other })),
    );
  return keepingOut("repelled", clashes, snapshot);
}

function keepingOut(
  rule: "apart" | "repelled",
  clashes: readonly { term: PodAffinityTerm; other: Pod }[],
  snapshot: Snapshot,
): NodeCheck | undefined {
  if (clashes.length === 0) return undefined;
  const keys = [...new Set(clashes.map(({ term }) => term.topologyKey))];
  const taken = new Map<string, (typeof clashes)[number]>();
  for (const clash of clashes)
    taken.set(`${clash.term.topologyKey}=${domainOf(clash.other, clash.term, snapshot)}`, clash);
  return ({ metadata: { labels } }) =>
    keys.flatMap((key) => {
      const clash = key in labels && taken.get(`${key}=${labels[key]}`);
      return clash ? misfit(rule, clash.term, clash.other) : [];
    });
}
