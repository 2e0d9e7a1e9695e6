import { memoize } from "../util/memoize.ts";
import { allocatableOf } from "./nodes.ts";
import type { Node } from "./objects/node.ts";
import { amountOf, type Amounts, GPU, isGpu } from "./quantity.ts";

// These helpers work out which cards a node has, whether or not it offers them.

const MODEL_LABELS = [
  "nvidia.com/gpu.product",
  "cloud.google.com/gke-accelerator",
  "karpenter.k8s.aws/instance-gpu-name",
  "aliyun.accelerator/nvidia_name",
  "amd.com/gpu.product-name",
];

/** Every node of GKE has this label. */
export const GKE_POOL = "cloud.google.com/gke-nodepool";

export function gpuModelOf({ metadata }: Node): string | undefined {
  return MODEL_LABELS.map((label) => metadata.labels[label]).find(Boolean);
}

/** Matches the instance types and families with GPUs at AWS, Azure, Google Cloud, Alibaba Cloud and Timeweb Cloud. */
export const isGpuInstance = (type: string): boolean =>
  /^(p\d[a-z-]*|g\d[a-z]*|gr\d[a-z]*)(\.|$)|^standard_n[cdv]|^(a[2-4]|g[24])-|^ecs\.(ebm|v|s)?gn|gpu/i.test(type);

const TELLING_KEY =
  /^nvidia\.com\/gpu(\.(present|count|product))?$|pci-(03\d\d_)?10de\.present$|accelerator|instance-gpu-|(^|[/.-])gpu(-?node)?$/;

/** Returns the label, taint or resource that shows that the node has a GPU. */
export const gpuSignOf = memoize(({ metadata: { name, labels }, spec, status }: Node): string => {
  const type = labels["node.kubernetes.io/instance-type"] ?? "";
  const label = Object.entries(labels).find(
    ([key, value]) => TELLING_KEY.test(key) && !/^(false|0|no|off)$/.test(value),
  );
  if (label) return label.join("=");
  if (isGpuInstance(type)) return `node.kubernetes.io/instance-type=${type}`;
  const resource = [...Object.keys(status.capacity), ...spec.taints.map(({ key }) => key)].find(isGpu);
  // On a plain K3s node without the device plugin, the node's name is the only clue.
  return resource ?? (/^(|k3s)$/.test(type) && /^gpu|[-.]gpu(-?\d+)?$/.test(name) ? `name=${name}` : "");
});

/** The GPU resources that the node offers, or would if its cards were healthy. */
export const gpuResourcesOf = memoize((node: Node): string[] =>
  Object.entries({ ...node.status.allocatable, ...node.status.capacity })
    .filter(([resource, count]) => isGpu(resource) && count !== "0")
    .map(([resource]) => resource),
);

/** Whole cards come first, then slices, the largest first. Intel's `i915` is left out: it is mostly a CPU's own graphics. */
export function gpuResourceAmong(offered: readonly string[]): string {
  const slices = offered
    .filter((resource) => resource.includes("/mig-"))
    .toSorted((a, b) => b.localeCompare(a, "en", { numeric: true }));
  const others = offered.filter((resource) => !resource.endsWith("/i915")).toSorted();
  return [GPU, `${GPU}.shared`, ...slices, ...others].find((resource) => offered.includes(resource)) ?? GPU;
}

export const slicesPerGpu = ({ metadata }: Node): number => Number(metadata.labels["nvidia.com/gpu.replicas"]) || 1;

/** Whether other pods may run on a card at the same time. Its model's name may be the only sign. */
export const sharesGpus = (node: Node): boolean =>
  slicesPerGpu(node) > 1 ||
  Boolean(gpuModelOf(node)?.endsWith("-SHARED")) ||
  gpuResourcesOf(node).includes(`${GPU}.shared`) ||
  "cloud.google.com/gke-gpu-sharing-strategy" in node.metadata.labels;

/**
 * Returns how many of `resource` the node should offer and does not, or Infinity if it has cards that nothing counts.
 */
export const missingGpus = (node: Node, resource: string): number => missingOn(node)[resource] ?? 0;

const missingOn = memoize((node: Node): Amounts =>
  Object.fromEntries([GPU, ...gpuResourcesOf(node)].map((resource) => [resource, countMissing(node, resource)])),
);

function countMissing(node: Node, resource: string): number {
  const offered = gpuResourcesOf(node);
  const labelled = Number(node.metadata.labels[`${resource}.count`] ?? 0) * (resource === GPU ? slicesPerGpu(node) : 1);
  if (offered.length === 0) return resource === GPU && gpuSignOf(node) ? labelled || Infinity : 0;
  if (!offered.includes(resource)) return 0;
  // Where some cards are cut into MIG slices, the label counts those too.
  const expected = Math.max(amountOf(resource, node.status.capacity[resource]), offered.length === 1 ? labelled : 0);
  return Math.max(0, expected - (allocatableOf(node)[resource] ?? 0));
}

/** The pods that bring a node's GPUs to Kubernetes, by name. Each needs those before it, so the first that fails is the cause. */
export const GPU_STACK = [
  /(nvidia|gpu).*driver/,
  /container-toolkit/,
  /device-plugin/,
  /gpu-operator|gpu-feature-discovery|nvidia-operator-validator/,
];
