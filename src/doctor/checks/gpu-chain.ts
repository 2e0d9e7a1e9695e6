import { fullNameOf, nodeNames, quoted, some } from "../../diagnosis/names.ts";
import { type Explanation, pluginPodOn, whyNotAdvertised } from "../../diagnosis/rules/device-plugin.ts";
import { isWell } from "../../diagnosis/subject.ts";
import { say } from "../../locales/phrase.ts";
import { devicesOn } from "../../snapshot/devices.ts";
import { GPU_STACK, gpuNamesOf, gpuSignOf, likelyResourceOf, missingGpus } from "../../snapshot/gpu-hardware.ts";
import { NVIDIA, vendorOf } from "../../snapshot/gpu-vendors.ts";
import { allocatableOf, isK3s, isReady } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { startedAt } from "../../snapshot/pods.ts";
import { sharedCardsOf } from "../../snapshot/shared-cards.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { groupBy, unique } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Check } from "../checkup.ts";

type Link = "label" | "driver" | "toolkit" | "plugin" | "operator" | "allocatable";
const PARTS: readonly Link[] = ["driver", "toolkit", "plugin", "operator"];

const gpuNodes = (snapshot: Snapshot): Node[] => snapshot.nodes.filter((node) => gpuSignOf(node) && isReady(node));

/** Returns the first link of the GPU software chain that is broken on this node. */
function brokenLink(node: Node, snapshot: Snapshot): ({ link: Link } & Explanation) | undefined {
  const { name, labels } = node.metadata;
  const pods = snapshot.podsOn(node);
  const resources = [...gpuNamesOf(node), likelyResourceOf(node, pods)];
  const lacking = resources.find((one) => missingGpus(node, one) > 0);
  if (!lacking && !gpuSignOf(node)) return undefined;
  const resource = lacking ?? resources[0] ?? NVIDIA.resource;
  const short =
    devicesOn(name, snapshot).length === 0 &&
    (lacking !== undefined || sharedCardsOf(node).some((card) => !card.healthy));
  // Restarts in a component's first minutes are normal.
  const failing = pods.filter(
    (pod) => !isWell(pod, snapshot.now) && (short || snapshot.now - startedAt(pod) > 5 * MINUTE),
  );
  const part = PARTS[GPU_STACK.findIndex((pattern) => failing.some(({ metadata }) => pattern.test(metadata.name)))];
  const explained = (link: Link): { link: Link } & Explanation => ({
    link,
    ...whyNotAdvertised(node, resource, snapshot),
  });
  if (part) return explained(part);

  const [refusal] = pods
    .filter(({ status }) => status.phase === "Pending")
    .flatMap((pod) => snapshot.eventsAbout(pod).filter(({ message }) => message.includes("no runtime for")));
  if (refusal) return { link: "toolkit", evidence: [quoted(refusal.metadata.namespace, refusal.message)] };
  if (!short) return undefined;
  if (allocatableOf(node)[resource] || pluginPodOn(node, vendorOf(resource) ?? NVIDIA, snapshot))
    return explained("allocatable");
  const unlabelled =
    labels["nvidia.com/gpu.present"] !== "true" && Object.keys(labels).some((key) => key.endsWith("10de.present"));
  return explained(unlabelled ? "label" : "plugin");
}

export const gpuChain: Check = ({ snapshot }) => {
  const broken = snapshot.nodes.filter(isReady).flatMap((node) => {
    const found = brokenLink(node, snapshot);
    return found ? { ...found, node } : [];
  });
  return [...groupBy(broken, ({ link }) => link)].map(([link, same]) => ({
    code: `gpu-${link}`,
    severity: "fault",
    summary: say(`brokenLink.${link}`, { nodes: nodeNames(same) }),
    evidence: same[0].evidence,
    fix: same[0].fix ?? say(`mendLink.${link}`),
    commands: [`kubectl get pods -A -o wide --field-selector spec.nodeName=${same[0].node.metadata.name}`],
  }));
};

/** Kernel versions matter only where the driver is built in the cluster, once for each kernel. */
export const kernelVersions: Check = ({ snapshot, extras }) => {
  const builds =
    extras?.objects.nci ??
    snapshot
      .of("Pod")
      .all()
      .find(({ metadata }) => GPU_STACK[0]?.test(metadata.name));
  const kernels = [
    ...groupBy(
      gpuNodes(snapshot).filter(({ status }) => status.nodeInfo.kernelVersion),
      ({ status }) => status.nodeInfo.kernelVersion ?? "",
    ),
  ];
  if (!builds || kernels.length < 2) return [];
  const evidence = kernels
    .slice(0, 5)
    .map(([kernel, nodes]) => say("doctor.kernelOn", { kernel, nodes: nodeNames(nodes.map((node) => ({ node }))) }));
  return [
    {
      code: "kernel-versions",
      severity: "warning",
      summary: say("doctor.kernels"),
      evidence,
      fix: say("doctor.oneKernel"),
    },
  ];
};

export const runtimeClass: Check = ({ snapshot, groups }) => {
  const classes = snapshot.of("RuntimeClass");
  const onK3s = gpuNodes(snapshot).some(isK3s);
  const refused = snapshot
    .of("Event")
    .all()
    .flatMap(({ message }) => /RuntimeClass "(.+?)" not found/.exec(message)?.[1] ?? []);
  const toolkit = snapshot
    .of("DaemonSet")
    .all()
    .find(({ metadata }) => metadata.name.includes("container-toolkit"));
  const named = groups.map((group) => group.runtimeClass).filter((name) => name !== "auto" && name !== "none");
  const wanted = unique([
    ...refused,
    ...(classes.covers() ? [...named, ...(onK3s || toolkit ? ["nvidia"] : [])] : []),
  ]).filter((name) => !classes.get(name));
  if (wanted.length === 0) return [];
  const evidence = toolkit ? [say("doctor.toolkitNeeds", { name: fullNameOf(toolkit) })] : [];
  return [
    {
      code: "gpu-runtime-class",
      severity: "fault",
      summary: say("doctor.noRuntimeClass", { names: some(wanted) }),
      evidence,
      fix: say("doctor.createRuntimeClass"),
    },
  ];
};
