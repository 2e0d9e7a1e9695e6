import { fullNameOf, nodeNames, quoted, some } from "../../diagnosis/names.ts";
import { whyNotAdvertised } from "../../diagnosis/rules/gpu-supply.ts";
import { isWell } from "../../diagnosis/subject.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { devicesOn } from "../../snapshot/devices.ts";
import { GPU_STACK, gpuResourcesOf, gpuSignOf, missingGpus } from "../../snapshot/gpu-hardware.ts";
import { isK3s, isReady, offeredGpus } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { startedAt } from "../../snapshot/pods.ts";
import { GPU } from "../../snapshot/quantity.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { groupBy, unique } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Check } from "../checkup.ts";

type Link = "label" | "driver" | "toolkit" | "plugin" | "operator" | "allocatable";
const PARTS: readonly Link[] = ["driver", "toolkit", "plugin", "operator"];

const gpuNodes = (snapshot: Snapshot): Node[] => snapshot.nodes.filter((node) => gpuSignOf(node) && isReady(node));

/** Returns the first link of the GPU software chain that is broken on this node. */
function brokenLink(node: Node, snapshot: Snapshot): { link: Link; evidence: Text[] } | undefined {
  const { name, labels } = node.metadata;
  const resources = gpuResourcesOf(node);
  const short =
    devicesOn(name, snapshot).length === 0 &&
    (resources.length > 0 ? resources : [GPU]).some((resource) => missingGpus(node, resource) > 0);
  const pods = snapshot.podsOn(node);
  // Restarts in a component's first minutes are normal.
  const failing = pods.filter(
    (pod) => !isWell(pod, snapshot.now) && (short || snapshot.now - startedAt(pod) > 5 * MINUTE),
  );
  const part = PARTS[GPU_STACK.findIndex((pattern) => failing.some(({ metadata }) => pattern.test(metadata.name)))];
  const evidence = (): Text[] => whyNotAdvertised(node, snapshot);
  if (part) return { link: part, evidence: evidence() };

  const [refusal] = pods
    .filter(({ status }) => status.phase === "Pending")
    .flatMap((pod) => snapshot.eventsAbout(pod).filter(({ message }) => message.includes("no runtime for")));
  if (refusal) return { link: "toolkit", evidence: [quoted(refusal.metadata.namespace, refusal.message)] };
  if (!short) return undefined;
  if (offeredGpus(node) > 0 || pods.some(({ metadata }) => metadata.name.includes("device-plugin")))
    return { link: "allocatable", evidence: evidence() };
  const unlabelled =
    labels["nvidia.com/gpu.present"] !== "true" && Object.keys(labels).some((key) => key.endsWith("10de.present"));
  return { link: unlabelled ? "label" : "plugin", evidence: evidence() };
}

export const gpuChain: Check = ({ snapshot }) => {
  const broken = gpuNodes(snapshot).flatMap((node) => {
    const found = brokenLink(node, snapshot);
    return found ? { ...found, node } : [];
  });
  return [...groupBy(broken, ({ link }) => link)].map(([link, same]) => ({
    code: `gpu-${link}`,
    severity: "fault",
    summary: say(`brokenLink.${link}`, { nodes: nodeNames(same) }),
    evidence: same[0].evidence,
    fix: say(`mendLink.${link}`),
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
