import { say } from "../../locales/phrase.ts";
import { devicesOn } from "../../snapshot/devices.ts";
import { cardSignOf, gpuModelOf, gpuNamesOf, missingGpus } from "../../snapshot/gpu-hardware.ts";
import { NVIDIA, vendorOf, VENDORS } from "../../snapshot/gpu-vendors.ts";
import { allocatableOf, isReady } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { gpuWantedBy } from "../../snapshot/pods.ts";
import { hasAutoscaler, type Snapshot } from "../../snapshot/snapshot.ts";
import { groupBy, minBy, present, sum, unique } from "../../util/collections.ts";
import { type Finding, inGeneral, staff, you } from "../finding.ts";
import { nodeNames, some } from "../names.ts";
import { gpuShortage, isControlPlaneTaint, outlookOf, shouldOffer } from "../node-fits.ts";
import type { Rule } from "../rule.ts";
import { migTrouble, pluginPodOn, whyNotAdvertised } from "./device-plugin.ts";

/** Without hardware labels or a cloud's instance type, a card would leave no sign on the node. */
const mayHideCard = ({ metadata: { labels } }: Node): boolean =>
  /^(|k3s|rke2)$/.test(labels["node.kubernetes.io/instance-type"] ?? "") &&
  !Object.keys(labels).some((key) => key.startsWith("feature.node.kubernetes.io/"));

/** Somebody who installed a vendor's device plugin probably has a card for it. */
function pluginFindsNothing(resource: string, snapshot: Snapshot): Finding | undefined {
  const vendor = vendorOf(resource);
  const served = snapshot.nodes.filter((node) => vendor && mayHideCard(node) && pluginPodOn(node, vendor, snapshot));
  const node = minBy(served, ({ spec }) => Number(spec.taints.some(isControlPlaneTaint)));
  if (!node) return undefined;
  const { evidence, fix = say("unadvertised.repair") } = whyNotAdvertised(node, resource, snapshot);
  return {
    code: "gpu-not-advertised",
    summary: say("plugin.findsNothing", { resource }),
    evidence: [...evidence, say("plugin.noSign", { nodes: nodeNames(served.map((one) => ({ node: one }))) })],
    waitingHelps: false,
    remedies: [staff(fix)],
  };
}

export const noGpuNodes: Rule = ({ pod, fitsNowhere, meant, snapshot }) => {
  const wanted = gpuWantedBy(pod);
  if (!wanted || !fitsNowhere || meant.length > 0) return undefined;
  // An autoscaler that has not spoken yet may still add one.
  if (hasAutoscaler(snapshot)) return undefined;
  return (
    pluginFindsNothing(wanted.resource, snapshot) ?? {
      code: "no-gpu-nodes",
      summary: say("noGpus.summary", { resource: wanted.resource }),
      evidence: [say("noGpus.evidence", { count: snapshot.nodes.length })],
      waitingHelps: false,
      remedies: [you(say("noGpus.useCpu")), staff(say("noGpus.add"))],
    }
  );
};

const offersDevices = (node: Node, snapshot: Snapshot): boolean => devicesOn(node.metadata.name, snapshot).length > 0;

export const gpuResourceName: Rule = ({ pod, closest, snapshot }) => {
  const resource = gpuWantedBy(pod)?.resource;
  if (!resource || closest.length === 0) return undefined;
  if (
    closest.some(
      ({ node }) =>
        gpuNamesOf(node).includes(resource) || (shouldOffer(node, resource) && !offersDevices(node, snapshot)),
    )
  )
    return undefined;
  const offers = closest.flatMap(({ node }) => gpuNamesOf(node).map((name) => ({ node, name })));
  const drivers = unique(
    closest.flatMap(({ node }) => devicesOn(node.metadata.name, snapshot).map(({ driver }) => driver)),
  );
  const single = closest.find(({ node }) => /-MIG-\d/.test(gpuModelOf(node) ?? ""))?.node;
  const [first] = closest;
  const unserved =
    offers.length + drivers.length === 0 && first && VENDORS.find((one) => cardSignOf(first.node, one.resource));
  const isForeign =
    offers.length > 0 && offers.every(({ name }) => (vendorOf(name) ?? NVIDIA) !== (vendorOf(resource) ?? NVIDIA));
  if (unserved)
    return {
      code: "gpu-resource-name",
      summary: say("gpuName.otherCards", { resource, other: unserved.resource }),
      evidence: [
        say("unadvertised.none", {
          nodes: nodeNames([first]),
          resource: unserved.resource,
          sign: cardSignOf(first.node, unserved.resource) ?? "",
        }),
        say("gpuName.otherVendor"),
      ],
      waitingHelps: false,
      remedies: [staff(say("pluginFix.install", { resource: unserved.resource }))],
    };
  return {
    code: "gpu-resource-name",
    summary: say("gpuName.summary", { resource }),
    evidence: [
      ...[...groupBy(offers, ({ name }) => name)].slice(0, 6).map(([name, nodes]) =>
        say("gpuName.offered", {
          name,
          count: sum(nodes, ({ node }) => allocatableOf(node)[name] ?? 0),
          nodes: nodeNames(nodes),
        }),
      ),
      ...(drivers.length > 0 ? [say("gpuName.claims", { drivers: some(drivers) })] : []),
      ...present(
        single && say("mig.single", { node: single.metadata.name, model: gpuModelOf(single) ?? "" }),
        closest.map(({ node }) => migTrouble(node)).find(Boolean),
        isForeign && say("gpuName.otherVendor"),
      ),
    ],
    waitingHelps: false,
    remedies: [inGeneral(you(offers[0] ? say("fix.rename", { resource, other: offers[0].name }) : say("gpuName.use")))],
  };
};

export const gpuNotAdvertised: Rule = ({ closest, snapshot }) => {
  const faulty = closest.flatMap((nodeFit) => {
    const { node } = nodeFit;
    const short = gpuShortage(nodeFit);
    const missing = short && isReady(node) && !offersDevices(node, snapshot) ? missingGpus(node, short.resource) : 0;
    if (!short || missing === 0) return [];
    const { free, requested, allocatable } = short;
    const matters = free + missing >= requested || (requested > allocatable && requested <= allocatable + missing);
    return matters ? { node, resource: short.resource, allocatable, expected: allocatable + missing } : [];
  });
  const [first] = faulty;
  if (!first) return undefined;
  const counts = [...groupBy(faulty, ({ allocatable, expected }) => `${allocatable}/${expected}`).values()].map(
    (same) => {
      const [{ node, resource, allocatable, expected }] = same;
      return Number.isFinite(expected)
        ? say("unadvertised.fewer", { nodes: nodeNames(same), resource, allocatable, expected })
        : say("unadvertised.none", { nodes: nodeNames(same), resource, sign: cardSignOf(node, resource) ?? "" });
    },
  );
  const { evidence, fix = say("unadvertised.repair") } = whyNotAdvertised(first.node, first.resource, snapshot);
  return {
    code: "gpu-not-advertised",
    summary: say("unadvertised.summary", { nodes: nodeNames(faulty), count: faulty.length }),
    evidence: [...evidence.slice(0, 1), ...counts.slice(0, 3), ...evidence.slice(1)],
    waitingHelps: outlookOf(closest),
    remedies: [staff(fix, `kubectl get pods -A -o wide --field-selector spec.nodeName=${first.node.metadata.name}`)],
  };
};
