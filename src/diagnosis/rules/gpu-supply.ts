import { podFrom } from "../../fit/admission.ts";
import { fit, misfitsOf } from "../../fit/fit.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { devicesOn } from "../../snapshot/devices.ts";
import { GPU_STACK, gpuResourcesOf, gpuSignOf, missingGpus } from "../../snapshot/gpu-hardware.ts";
import { showRequirement, showTaint } from "../../snapshot/labels.ts";
import { allocatableOf, isReady, offeredGpus } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { gpuWantedBy, statusesOf } from "../../snapshot/pods.ts";
import { hasAutoscaler, type Snapshot } from "../../snapshot/snapshot.ts";
import { groupBy, sum, unique } from "../../util/collections.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { fullNameOf, nodeNames, quoted, some } from "../names.ts";
import { gpuShortage, outlookOf, shouldOffer } from "../node-fits.ts";
import type { Rule } from "../rule.ts";
import { isWell } from "../subject.ts";

export const noGpuNodes: Rule = ({ pod, fitsNowhere, meant, snapshot }) => {
  const wanted = gpuWantedBy(pod);
  if (!wanted || !fitsNowhere || meant.length > 0) return undefined;
  // An autoscaler that has not spoken yet may still add one.
  if (hasAutoscaler(snapshot)) return undefined;
  return {
    code: "no-gpu-nodes",
    summary: say("noGpus.summary", { resource: wanted.resource }),
    evidence: [say("noGpus.evidence", { count: snapshot.nodes.length })],
    waitingHelps: false,
    remedies: [you(say("noGpus.useCpu")), staff(say("noGpus.add"))],
  };
};

const offersDevices = (node: Node, snapshot: Snapshot): boolean => devicesOn(node.metadata.name, snapshot).length > 0;

export const gpuResourceName: Rule = ({ pod, closest, snapshot }) => {
  const resource = gpuWantedBy(pod)?.resource;
  if (!resource || closest.length === 0) return undefined;
  if (
    closest.some(
      ({ node }) =>
        gpuResourcesOf(node).includes(resource) || (shouldOffer(node, resource) && !offersDevices(node, snapshot)),
    )
  )
    return undefined;
  const offers = closest.flatMap(({ node }) => gpuResourcesOf(node).map((name) => ({ node, name })));
  const drivers = unique(
    closest.flatMap(({ node }) => devicesOn(node.metadata.name, snapshot).map(({ driver }) => driver)),
  );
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
    ],
    waitingHelps: false,
    remedies: [inGeneral(you(say("gpuName.use")))],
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
    return matters ? { node, allocatable, expected: allocatable + missing } : [];
  });
  const [first] = faulty;
  if (!first) return undefined;
  const counts = [...groupBy(faulty, ({ allocatable, expected }) => `${allocatable}/${expected}`).values()].map(
    (same) => {
      const [{ node, allocatable, expected }] = same;
      return Number.isFinite(expected)
        ? say("unadvertised.fewer", { nodes: nodeNames(same), allocatable, expected })
        : say("unadvertised.none", { nodes: nodeNames(same), sign: gpuSignOf(node) });
    },
  );
  return {
    code: "gpu-not-advertised",
    summary: say("unadvertised.summary", { nodes: nodeNames(faulty), count: faulty.length }),
    evidence: [...counts.slice(0, 3), ...whyNotAdvertised(first.node, snapshot)],
    waitingHelps: outlookOf(closest),
    remedies: [
      staff(
        say("unadvertised.repair"),
        `kubectl get pods -A -o wide --field-selector spec.nodeName=${first.node.metadata.name}`,
      ),
    ],
  };
};

export function whyNotAdvertised(node: Node, snapshot: Snapshot): Text[] {
  const { name, labels } = node.metadata;
  const pods = snapshot.podsOn(node);
  const [broken] = GPU_STACK.flatMap((part) =>
    pods.filter((pod) => part.test(pod.metadata.name) && !isWell(pod, snapshot.now)),
  );
  const lines: Text[] = [];
  if (broken) {
    const states = statusesOf(broken);
    const state = states.map((status) => status.state.waiting?.reason).find(Boolean) ?? broken.status.phase;
    const message = states
      .map((status) => status.lastState?.terminated?.message ?? status.state.waiting?.message)
      .find(Boolean);
    lines.push(say("unadvertised.podFails", { name: fullNameOf(broken), node: name, state }));
    if (message) lines.push(quoted(broken.metadata.namespace, message));
  } else if (pods.some((pod) => pod.metadata.name.includes("device-plugin"))) {
    lines.push(say(offeredGpus(node) > 0 ? "unadvertised.unhealthy" : "unadvertised.pluginIdle", { node: name }));
  } else if (snapshot.of("Pod").covers() && offeredGpus(node) === 0) {
    lines.push(say("unadvertised.noPlugin", { node: name }), ...whyNoPlugin(node, snapshot));
    if (Object.keys(labels).some((key) => key.endsWith("10de.present")) && labels["nvidia.com/gpu.present"] !== "true")
      lines.push(say("unadvertised.noPresentLabel"));
  }
  const kernel = node.status.nodeInfo.kernelVersion;
  const working = unique(
    snapshot.nodes.flatMap((other) => (offeredGpus(other) > 0 && other.status.nodeInfo.kernelVersion) || []),
  );
  if (kernel && working.length > 0 && !working.includes(kernel))
    lines.push(say("unadvertised.kernel", { kernel, working: some(working) }));
  return lines;
}

function whyNoPlugin(node: Node, snapshot: Snapshot): Text[] {
  const plugin = snapshot
    .of("DaemonSet")
    .all()
    .find(({ metadata }) => metadata.name.includes("device-plugin"));
  if (!plugin) return [];
  const barriers = fit(podFrom(plugin.spec.template, plugin.metadata.namespace, "plugin", snapshot), snapshot, [
    node,
  ]).flatMap((nodeFit) => [
    ...misfitsOf(nodeFit, "selector").map(({ requirement }) => showRequirement(requirement)),
    ...misfitsOf(nodeFit, "taint").map(({ taint }) => showTaint(taint)),
  ]);
  return barriers.length > 0
    ? [say("unadvertised.pluginKeptOff", { name: fullNameOf(plugin), barriers: barriers.map(code) })]
    : [];
}
