import { memoize, memoizeByKey } from "../util/memoize.ts";
import {
  AMD,
  DEVICE_PLUGIN,
  isAffirmed,
  NVIDIA,
  pluginVendorOf,
  type Vendor,
  vendorLabelOn,
  vendorOf,
  VENDORS,
} from "./gpu-vendors.ts";
import { allocatableOf } from "./nodes.ts";
import type { Node } from "./objects/node.ts";
import type { Pod } from "./objects/pod.ts";
import { amountOf, givesGpu, GPU, isGpu } from "./quantity.ts";
import { sharedCardsOf, VOLCANO } from "./shared-cards.ts";

// These helpers work out which cards a node has, whether or not it offers them.

export const MODEL_LABELS = [
  "nvidia.com/gpu.product",
  "cloud.google.com/gke-accelerator",
  "karpenter.k8s.aws/instance-gpu-name",
  "karpenter.azure.com/sku-gpu-name",
  "aliyun.accelerator/nvidia_name",
  "amd.com/gpu.product-name",
];

/** Every node of GKE has this label. */
export const GKE_POOL = "cloud.google.com/gke-nodepool";

export function gpuModelOf(node: Node): string | undefined {
  const labelled = MODEL_LABELS.map((label) => node.metadata.labels[label]).find(Boolean);
  return labelled ?? (sharedCardsOf(node)[0]?.model.replace(/^NVIDIA-/, "") || undefined);
}

/** Matches the instance types and families with GPUs at AWS, Azure, Google Cloud, Alibaba Cloud and Timeweb Cloud. */
export const isGpuInstance = (type: string): boolean =>
  /^(p\d[a-z-]*|g\d[a-z]*|gr\d[a-z]*)(\.|$)|^standard_n[cdv]|^(a[2-4]|g[24])-|^ecs\.(ebm|v|s)?gn|gpu/i.test(type);

/** AMD's and Intel's labels are left out, since they also mark a CPU's own graphics. */
const isTelling = (key: string): boolean =>
  NVIDIA.labels.test(key) ||
  (/accelerator|instance-gpu-|(^|[/.-])gpu(-?node)?$/.test(key) && !VENDORS.some(({ labels }) => labels.test(key)));

/** Returns the label, taint or resource that shows that the node has a GPU. */
export const gpuSignOf = memoize(({ metadata: { name, labels }, spec, status }: Node): string => {
  const type = labels["node.kubernetes.io/instance-type"] ?? "";
  const label = Object.entries(labels).find(([key, value]) => isTelling(key) && isAffirmed(value));
  if (label) return label.join("=");
  if (isGpuInstance(type)) return `node.kubernetes.io/instance-type=${type}`;
  const resource = [...Object.keys(status.capacity), ...spec.taints.map(({ key }) => key)].find(givesGpu);
  // On a plain K3s node without the device plugin, the node's name is the only clue.
  return resource ?? (/^(|k3s)$/.test(type) && /^gpu|[-.]gpu(-?\d+)?$/.test(name) ? `name=${name}` : "");
});

/** The kubelet keeps the old name in the capacity for a while after every card was cut or shared under a new one. */
function wasRenamed(node: Node): boolean {
  const offered = allocatableOf(node);
  if (offered[GPU]) return false;
  const allCut = /^all-(\d|balanced)/.test(node.metadata.labels["nvidia.com/mig.config"] ?? "");
  const isSuccessor = (name: string): boolean => name === `${GPU}.shared` || (allCut && name.includes("/mig-"));
  return Object.keys(offered).some((name) => offered[name] && isSuccessor(name));
}

/** The names under which the node offers GPUs, or would if its cards were healthy. */
export const gpuNamesOf = memoize((node: Node): string[] =>
  Object.entries({ ...node.status.allocatable, ...node.status.capacity })
    .filter(([resource, count]) => givesGpu(resource) && count !== "0" && !(resource === GPU && wasRenamed(node)))
    .map(([resource]) => resource),
);

/** Those of the node's GPU resources that count cards, shares or slices, and not memory. */
export const gpuResourcesOf = memoize((node: Node): string[] => gpuNamesOf(node).filter(isGpu));

/**
 * Whole cards come first, then slices, the largest first. Intel's `i915` is left out, as it is mostly a CPU's own
 * graphics, and so are Volcano's vGPUs, which only its own scheduler hands out.
 */
export function gpuResourceAmong(offered: readonly string[]): string {
  const slices = offered
    .filter((resource) => resource.includes("/mig-"))
    .toSorted((a, b) => b.localeCompare(a, "en", { numeric: true }));
  const others = offered.filter((resource) => !resource.endsWith("/i915") && resource !== VOLCANO.resource).toSorted();
  return (
    [GPU, `${GPU}.shared`, ...slices, AMD.resource, ...others].find((resource) => offered.includes(resource)) ?? GPU
  );
}

export const slicesPerGpu = ({ metadata }: Node): number =>
  Number(
    metadata.labels["nvidia.com/gpu.replicas"] ?? metadata.labels["cloud.google.com/gke-max-shared-clients-per-gpu"],
  ) || 1;

/** Whether other pods may run on a card at the same time. Its model's name may be the only sign. */
export const sharesGpus = (node: Node): boolean =>
  slicesPerGpu(node) > 1 ||
  Boolean(gpuModelOf(node)?.endsWith("-SHARED")) ||
  gpuResourcesOf(node).includes(`${GPU}.shared`) ||
  "cloud.google.com/gke-gpu-sharing-strategy" in node.metadata.labels;

/**
 * Returns how many of `resource` the node should offer and does not, or Infinity if it has cards that nothing counts.
 */
export const missingGpus = (node: Node, resource: string): number => missingOf(resource)(node);

const missingOf = memoizeByKey((resource: string) => memoize((node: Node) => countMissing(node, resource)));

/** Returns what shows that the node has a card of the vendor that `resource` belongs to. */
export function cardSignOf(node: Node, resource: string): string | undefined {
  const vendor = vendorOf(resource);
  if (!vendor) return undefined;
  const isAnothers = gpuNamesOf(node).length > 0 || [NVIDIA, AMD].some((other) => vendorLabelOn(node, other));
  return vendorLabelOn(node, vendor) ?? (isAnothers ? undefined : gpuSignOf(node));
}

/** Returns the resource that a node without GPUs on offer would have, going by the device plugin among its pods. */
export function likelyResourceOf(node: Node, pods: readonly Pod[]): string {
  const isServed = (vendor: Vendor): boolean =>
    missingGpus(node, vendor.resource) > 0 && pods.some((pod) => pluginVendorOf(pod, pod.spec) === vendor);
  return vendorLabelOn(node, NVIDIA) ? GPU : (VENDORS.find(isServed)?.resource ?? GPU);
}

function countMissing(node: Node, resource: string): number {
  const offered = gpuNamesOf(node).filter(
    (name) => name === resource || (vendorOf(name) ?? NVIDIA) === (vendorOf(resource) ?? NVIDIA),
  );
  const labelled = Number(node.metadata.labels[`${resource}.count`] ?? 0) * (resource === GPU ? slicesPerGpu(node) : 1);
  if (offered.length === 0) return cardSignOf(node, resource) ? labelled || Infinity : 0;
  if (!offered.includes(resource)) return 0;
  // Where some cards are cut into MIG slices, the label counts those too.
  const expected = Math.max(amountOf(resource, node.status.capacity[resource]), offered.length === 1 ? labelled : 0);
  return Math.max(0, expected - (allocatableOf(node)[resource] ?? 0));
}

/** The pods that bring a node's GPUs to Kubernetes, by name. Each needs those before it, so the first that fails is the cause. */
export const GPU_STACK = [
  /(nvidia|gpu).*driver/,
  /container-toolkit/,
  DEVICE_PLUGIN,
  /gpu-operator|gpu-feature-discovery|nvidia-operator-validator/,
];
