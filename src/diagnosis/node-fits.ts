import { fit, misfitsOf, type NodeFit, passesWithTime } from "../fit/fit.ts";
import type { Misfit, MisfitOf } from "../fit/misfit.ts";
import { devicesOn, isGpuDevice } from "../snapshot/devices.ts";
import { gpuNamesOf, gpuResourcesOf, gpuSignOf, missingGpus } from "../snapshot/gpu-hardware.ts";
import type { Requirement, Taint } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpuWantedBy } from "../snapshot/pods.ts";
import { givesGpu, isGpu } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { nearMiss } from "../util/near-miss.ts";
import { schedulersWords, withUnseenPods } from "./partial-view.ts";
import { sharerOf, withSharersWord } from "./sharers-word.ts";

/** How well a pod fits the nodes. Both lists are empty if it fits somewhere. */
export interface NodeFits {
  readonly fitsNowhere: boolean;
  /** The nodes that the pod was meant for. For a GPU pod, they are those that have or should have GPUs. */
  readonly meant: readonly NodeFit[];
  /** The nodes of `meant` that come closest to taking the pod. The findings are about these. */
  readonly closest: readonly NodeFit[];
}

export const NO_SURVEY: NodeFits = { fitsNowhere: false, meant: [], closest: [] };

export const isControlPlaneTaint = ({ key }: Taint): boolean =>
  /^(node-role\.kubernetes\.io\/|CriticalAddonsOnly$)/.test(key);

/** Kubernetes mirrors a node's conditions in these taints. */
export const isStateTaint = ({ key }: Taint): boolean => key.startsWith("node.kubernetes.io/");

/**
 * Matches the state taints, and those that a cloud, network plugin or autoscaler puts on a node that is coming or
 * going.
 */
export const isAutomaticTaint = (taint: Taint): boolean =>
  isStateTaint(taint) ||
  /^(node\.cloudprovider\.kubernetes\.io\/|karpenter\.sh\/|ToBeDeletedByClusterAutoscaler$)|not-ready$/.test(taint.key);

export const chosenTaints = (nodeFit: NodeFit): MisfitOf<"taint">[] =>
  misfitsOf(nodeFit, "taint").filter(({ taint }) => !isStateTaint(taint));

export const gpuShortage = (nodeFit: NodeFit): MisfitOf<"resource"> | undefined =>
  misfitsOf(nodeFit, "resource").find(({ resource }) => givesGpu(resource));

export const lacksGpu = (nodeFit: NodeFit): boolean =>
  gpuShortage(nodeFit) !== undefined || nodeFit.misfits.some(({ reason }) => reason === "card");

const isWrongCard = (misfit: Misfit): boolean =>
  misfit.reason === "card" && (misfit.lack === "type" || misfit.lack === "unregistered");

const exceedsCards = (misfit: Misfit): boolean =>
  misfit.reason === "one-share" || (misfit.reason === "card" && ["cards", "memory", "size"].includes(misfit.lack));

export const isLargeEnough = (nodeFit: NodeFit): boolean =>
  tooLargeFor(nodeFit).length === 0 && !nodeFit.misfits.some(exceedsCards);

/** Returns the requests that the node could not meet even when empty and with all its cards working. */
export const tooLargeFor = (nodeFit: NodeFit): MisfitOf<"resource">[] =>
  misfitsOf(nodeFit, "resource").filter(
    ({ resource, requested, allocatable }) =>
      requested > allocatable &&
      !(givesGpu(resource) && requested <= allocatable + missingGpus(nodeFit.node, resource)),
  );

/** Leaves out NVIDIA's labels on a node whose GPU software is not up, since it is that software which sets them. */
export const unmetSelectors = (nodeFit: NodeFit): MisfitOf<"selector">[] =>
  misfitsOf(nodeFit, "selector").filter(
    ({ requirement, actual }) =>
      actual !== undefined ||
      !requirement.key.startsWith("nvidia.com/") ||
      gpuResourcesOf(nodeFit.node).length > 0 ||
      !gpuSignOf(nodeFit.node),
  );

export const shouldOffer = (node: Node, resource: string): boolean =>
  gpuNamesOf(node).includes(resource) || missingGpus(node, resource) > 0;

/** The node's label that the requirement was probably meant to name. */
export function labelMeant(
  { key, operator, values = [] }: Requirement,
  { metadata: { labels } }: Node,
): [string, string] | undefined {
  if (operator !== "In") return undefined;
  const actual = labels[key];
  // Names that differ only in their digits, as zones, nodes and card models do, are different things.
  const isSlip = (value: string): boolean =>
    actual !== undefined &&
    nearMiss(value, [actual]) !== undefined &&
    (actual.toLowerCase().includes(value.toLowerCase()) || digits(value) === digits(actual));
  if (actual !== undefined) return values.some(isSlip) ? [key, actual] : undefined;
  const other = nearMiss(
    key,
    Object.keys(labels).filter((candidate) => values.includes(labels[candidate] ?? "")),
  );
  return other === undefined ? undefined : [other, labels[other] ?? ""];
}

const digits = (text: string): string => text.replaceAll(/\D/g, "");

export function nodeFits(pod: Pod, snapshot: Snapshot): NodeFits {
  const sharer = sharerOf(pod, snapshot);
  const computed = withUnseenPods(fit(pod, snapshot), pod, snapshot);
  const fits = sharer ? withSharersWord(computed, sharer, pod, snapshot) : computed;
  const knowsNodes = snapshot.of("Node").covers() || schedulersWords(pod).startsWith("no nodes available");
  if (!knowsNodes || fits.some(({ misfits }) => misfits.length === 0)) return NO_SURVEY;
  const gpu = gpuWantedBy(pod)?.resource;
  const hasDevices = (node: Node): boolean => devicesOn(node.metadata.name, snapshot).some(isGpuDevice);
  const meant = gpu
    ? fits.filter(({ node }) => gpuSignOf(node) || hasDevices(node) || missingGpus(node, gpu) > 0)
    : fits;

  const untainted = (nodeFit: NodeFit): boolean => chosenTaints(nodeFit).length === 0;
  const preferences: ((nodeFit: NodeFit) => boolean)[] = [
    (nodeFit) => misfitsOf(nodeFit, "device").every(({ allocatable }) => allocatable > 0),
    (nodeFit) => unmetSelectors(nodeFit).length === 0,
    (nodeFit) => !chosenTaints(nodeFit).some(({ taint }) => isControlPlaneTaint(taint)),
    (nodeFit) => (gpu ? shouldOffer(nodeFit.node, gpu) : untainted(nodeFit)),
    ...(sharer ? [({ misfits }: NodeFit) => !misfits.some(isWrongCard)] : []),
    (nodeFit) => unmetSelectors(nodeFit).every(({ requirement }) => labelMeant(requirement, nodeFit.node)),
    isLargeEnough,
    (nodeFit) => misfitsOf(nodeFit, "volume").length === 0 && misfitsOf(nodeFit, "device-elsewhere").length === 0,
    // A node behind the GPU taint is meant for any GPU pod; one behind another taint is someone else's.
    (nodeFit) => chosenTaints(nodeFit).every(({ taint }) => isGpu(taint.key)),
  ];
  const closest = preferences.reduce((kept, passes) => {
    const passing = kept.filter(passes);
    return passing.length > 0 ? passing : kept;
  }, meant);
  return { fitsNowhere: true, meant, closest };
}

/** Returns false (waiting cannot help) for a lasting trouble on some nodes, unless another node only needs time. */
export function outlookOf(closest: readonly NodeFit[]): false | undefined {
  return closest.some(({ misfits }) => misfits.every(passesWithTime)) ? undefined : false;
}

/** A trouble that only some nodes have is not what the pod waits for, if their GPUs are taken anyway. */
export function isAside(troubled: readonly NodeFit[], closest: readonly NodeFit[]): boolean {
  return troubled.length < closest.length && troubled.every(lacksGpu);
}
