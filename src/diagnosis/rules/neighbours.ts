import { misfitsOf, type NodeFit } from "../../fit/fit.ts";
import type { MisfitOf } from "../../fit/misfit.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { gpusOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { groupBy, unique } from "../../util/collections.ts";
import { inGeneral, you } from "../finding.ts";
import { knownAs } from "../holders.ts";
import { fullNameOf, nodeNames, some } from "../names.ts";
import { isAside, outlookOf } from "../node-fits.ts";
import type { Rule } from "../rule.ts";

// These rules cover constraints that depend on where other pods run.

/** Returns the nodes with such a misfit, with one line for those that share `keyOf`. */
function gather<R extends "port" | "affinity" | "spread">(
  closest: readonly NodeFit[],
  reason: R,
  keyOf: (misfit: MisfitOf<R>) => unknown,
  line: (misfit: MisfitOf<R>, nodes: Text) => Text,
): { misfits: MisfitOf<R>[]; evidence: Text[]; aside: boolean } {
  const nodes = closest.filter((nodeFit) => misfitsOf(nodeFit, reason).length > 0);
  const all = nodes.flatMap((nodeFit) => misfitsOf(nodeFit, reason).map((misfit) => ({ misfit, node: nodeFit.node })));
  const groups = [...groupBy(all, ({ misfit }) => keyOf(misfit)).values()].slice(0, 4);
  return {
    misfits: all.map(({ misfit }) => misfit),
    evidence: groups.map((same) => line(same[0].misfit, nodeNames(same))),
    aside: isAside(nodes, closest),
  };
}

export const hostPort: Rule = ({ pod, closest, snapshot }) => {
  const { misfits, evidence, aside } = gather(
    closest,
    "port",
    ({ other }) => knownAs(other, snapshot),
    ({ port, other }, nodes) => say("port.evidence", { port, nodes, name: fullNameOf(knownAs(other, snapshot)) }),
  );
  if (misfits.length === 0) return undefined;
  return {
    code: "host-port-conflict",
    summary: say("port.summary", { ports: some(unique(misfits.map(({ port }) => port))) }),
    evidence: [...evidence, ...(pod.spec.hostNetwork ? [say("port.hostNetwork")] : [])],
    remedies: [inGeneral(you(say("port.drop")))],
    aside,
  };
};

function affinityLine(
  { rule, selector, topologyKey, other }: MisfitOf<"affinity">,
  nodes: Text,
  snapshot: Snapshot,
): Text {
  if (!other) return say("affinity.nobody", { selector });
  const values = { name: fullNameOf(knownAs(other, snapshot)), node: other.spec.nodeName ?? "", topologyKey, nodes };
  return rule === "repelled" ? say("affinity.repelled", values) : say(`affinity.${rule}`, { ...values, selector });
}

export const podAffinity: Rule = ({ closest, snapshot }) => {
  const { misfits, evidence, aside } = gather(
    closest,
    "affinity",
    ({ other, selector }) => (other ? knownAs(other, snapshot) : selector),
    (misfit, nodes) => affinityLine(misfit, nodes, snapshot),
  );
  const [first] = misfits;
  if (!first) return undefined;
  return {
    code: "pod-affinity",
    summary: say(first.rule === "near" ? "affinity.summary" : "affinity.antiSummary"),
    evidence,
    waitingHelps: outlookOf(closest),
    remedies: [inGeneral(you(say("affinity.relax")))],
    aside,
  };
};

export const topologySpread: Rule = ({ pod, closest, meant }) => {
  const { misfits, evidence, aside } = gather(
    closest,
    "spread",
    ({ topologyKey, domain, count }) => `${topologyKey}/${domain === undefined}/${count}`,
    ({ topologyKey, domain, count, emptiest }, nodes) => {
      if (domain === undefined) return say("spread.noLabel", { topologyKey, nodes });
      if (!emptiest) return say("spread.tooFewDomains", { count, nodes });
      return say("spread.evidence", { domain, count, nodes, emptiest: emptiest.domain, least: emptiest.count });
    },
  );
  const [first] = misfits;
  if (!first) return undefined;
  const { topologyKey, maxSkew, emptiest } = first;
  const noGpuThere =
    gpusOf(pod) > 0 && emptiest && meant.every(({ node }) => node.metadata.labels[topologyKey] !== emptiest.domain);
  return {
    code: "topology-spread",
    summary: say("spread.summary", { topologyKey, maxSkew }),
    evidence: [...evidence, ...(noGpuThere ? [say("spread.noGpuThere", { domain: emptiest.domain })] : [])],
    waitingHelps: outlookOf(closest),
    remedies: [inGeneral(you(say("fix.spread")))],
    aside,
  };
};
