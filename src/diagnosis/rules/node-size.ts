import { misfitsOf, type NodeFit } from "../../fit/fit.ts";
import { code, joined, say, type Text } from "../../locales/phrase.ts";
import { gpuTypeOf } from "../../snapshot/gpu-type.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { containersOf, gpusOf, requestsOf } from "../../snapshot/pods.ts";
import { amountOf, givesGpu, isGpu, showAmount } from "../../snapshot/quantity.ts";
import { isHamiOnly } from "../../snapshot/shared-cards.ts";
import { groupBy, maxBy, sum } from "../../util/collections.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { knownAs, noneHasLimit } from "../holders.ts";
import { amount, fullNameOf, nodeNames } from "../names.ts";
import { isAside, lacksGpu, tooLargeFor } from "../node-fits.ts";
import type { Rule } from "../rule.ts";

export const requestTooLarge: Rule = ({ pod, closest }) => {
  // A GPU resource that no node has at all is a wrong name, not a problem of size.
  const excesses = closest.flatMap((nodeFit) =>
    tooLargeFor(nodeFit)
      .filter(({ resource, allocatable }) => allocatable > 0 || !(givesGpu(resource) || isHamiOnly(resource)))
      .map((excess) => ({ ...excess, node: nodeFit.node })),
  );
  const largest = [...groupBy(excesses, (excess) => excess.resource).values()].flatMap(
    (same) => maxBy(same, (excess) => excess.allocatable) ?? [],
  );
  if (largest.length === 0) return undefined;
  const absent = largest.find(({ allocatable }) => allocatable === 0);
  const amounts = largest.map((max) => amount(max.resource, max.allocatable));
  const type = gpuTypeOf(pod);
  return {
    code: "request-too-large",
    summary: type ? say("gpuType.tooLarge", { type }) : say("tooLarge.summary"),
    evidence: largest.flatMap(({ resource, requested, allocatable, node }) => {
      const values = {
        requested: amount(resource, requested),
        allocatable: amount(resource, allocatable),
        node: node.metadata.name,
      };
      const meant =
        allocatable === 0 &&
        nearMiss(
          resource,
          Object.keys(node.status.allocatable).filter((name) => name !== resource),
        );
      return [
        say("tooLarge.evidence", values),
        ...addends(pod, resource),
        ...(meant ? [say("missing.meant", { meant })] : []),
      ];
    }),
    waitingHelps: false,
    remedies: [
      inGeneral(
        you(absent ? say("missing.correct", { field: absent.resource }) : say("remedy.askAtMost", { amounts })),
      ),
    ],
  };
};

/** Lists the containers that make up a request, if any but the first contributes to it. */
function addends({ spec }: Pod, resource: string): Text[] {
  const parts = [
    ...containersOf(spec).map(({ name, resources }) => ({
      name,
      asked: resources?.requests?.[resource] ?? resources?.limits?.[resource],
    })),
    { name: "overhead", asked: spec.overhead?.[resource] },
  ].flatMap(({ name, asked }) => (amountOf(resource, asked) > 0 ? joined(" ", code(name), `(${asked})`) : []));
  if (containersOf(spec).length === 1 && parts.length === 1) return [];
  return [
    say(isGpu(resource) && parts.length > 1 ? "tooLarge.notShared" : "tooLarge.containers", { containers: parts }),
  ];
}

export const nodeResourcesShort: Rule = ({ pod, closest, snapshot }) => {
  const shortages = closest.flatMap((nodeFit) =>
    misfitsOf(nodeFit, "resource")
      .filter(
        ({ resource, requested, allocatable }) =>
          !givesGpu(resource) && resource !== "pods" && requested <= allocatable,
      )
      // Resources held by the GPUs' holders are freed along with the GPUs.
      .filter(({ resource, requested, free }) => {
        const leaving = lacksGpu(nodeFit) ? snapshot.podsOn(nodeFit.node).filter(gpusOf) : [];
        return requested > free + sum(leaving, (holder) => requestsOf(holder)[resource] ?? 0);
      })
      .map((short) => ({ ...short, nodeFit })),
  );
  if (shortages.length === 0) return undefined;
  const nodes = [...new Set(shortages.map(({ nodeFit }) => nodeFit))];
  const byResource = [...groupBy(shortages, ({ resource }) => resource)];
  const besideGpu = gpusOf(pod) > 0 && !nodes.every(lacksGpu);
  return {
    code: "node-resources-short",
    summary: say(besideGpu ? "short.besideGpu" : "short.summary", {
      resources: byResource.map(([resource]) => code(resource)),
    }),
    evidence: byResource.flatMap(([resource, same]) => {
      const { requested, free, nodeFit } = maxBy(same, (short) => short.free) ?? same[0];
      const node = nodeFit.node.metadata.name;
      const hog = maxBy(snapshot.podsOn(nodeFit.node), (other) => requestsOf(other)[resource] ?? 0);
      const values = { requested: amount(resource, requested), nodes: nodeNames(same.map((short) => short.nodeFit)) };
      if (!snapshot.of("Pod").covers() || !hog) return [say("short.unseen", values)];
      return [
        say("short.evidence", { ...values, free: showAmount(resource, free) }),
        say("short.largest", {
          node,
          name: fullNameOf(knownAs(hog, snapshot)),
          asked: amount(resource, requestsOf(hog)[resource] ?? 0),
        }),
      ];
    }),
    waitingHelps: true,
    openEnded: nodes.every(({ node }) => noneHasLimit(snapshot.podsOn(node), snapshot)),
    remedies: [inGeneral(you(say("short.askLess"))), staff(say("short.addNode"))],
    aside: isAside(nodes, closest),
  };
};

export const nodePodLimit: Rule = ({ closest }) => {
  const limitOf = (nodeFit: NodeFit): number | undefined =>
    misfitsOf(nodeFit, "resource").find(({ resource }) => resource === "pods")?.allocatable;
  // A GPU's holder frees its pod slot too.
  const full = closest.filter((nodeFit) => limitOf(nodeFit) !== undefined && !lacksGpu(nodeFit));
  if (full.length === 0) return undefined;
  return {
    code: "node-pod-limit",
    summary: say("podLimit.summary"),
    evidence: [...groupBy(full, limitOf)].map(([max = 0, nodes]) =>
      say("podLimit.evidence", { max, nodes: nodeNames(nodes) }),
    ),
    remedies: [staff(say("podLimit.raise"))],
  };
};
