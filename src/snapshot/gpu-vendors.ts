import type { KubeObject } from "./objects/common.ts";
import type { Node } from "./objects/node.ts";
import type { PodSpec } from "./objects/pod.ts";
import { GPU } from "./quantity.ts";

export interface Vendor {
  readonly name: "nvidia" | "amd" | "intel";
  /** The usual name of a whole card. */
  readonly resource: string;
  readonly resources: RegExp;
  /** Matches the labels that show such a card, with or without a driver. */
  readonly labels: RegExp;
}

export const NVIDIA: Vendor = {
  name: "nvidia",
  resource: GPU,
  resources: /^nvidia\.com\/(gpu(\.shared)?$|mig-)|^volcano\.sh\/vgpu-number$|^aliyun\.com\/gpu-mem$/,
  labels: /^nvidia\.com\/gpu(\.(present|count|product))?$|pci-(03\d\d_)?10de\.present$/,
};
export const AMD: Vendor = {
  name: "amd",
  resource: "amd.com/gpu",
  resources: /^amd\.com\/(gpu$|[a-z]px_nps)/,
  labels: /pci-(03\d\d_|1200_)?1002\.present$|\/amd-v?gpu$|amd\.com\/gpu/,
};
const INTEL: Vendor = {
  name: "intel",
  resource: "gpu.intel.com/i915",
  resources: /^gpu\.intel\.com\/(i915|xe)$/,
  labels: /^intel\.feature\.node\.kubernetes\.io\/gpu$|^gpu\.intel\.com\/|pci-03\d\d_8086\.present$/,
};
export const VENDORS = [NVIDIA, AMD, INTEL];

export const vendorOf = (resource: string): Vendor | undefined =>
  VENDORS.find(({ resources }) => resources.test(resource));

export const isAffirmed = (value: string): boolean => !/^(false|0|no|off)$/.test(value);

export const vendorLabelOn = ({ metadata }: Node, vendor: Vendor): string | undefined =>
  Object.entries(metadata.labels)
    .find(([key, value]) => vendor.labels.test(key) && isAffirmed(value))
    ?.join("=");

export const DEVICE_PLUGIN = /(device|gpu)-plugin/;

/** Returns whose cards a pod or DaemonSet offers, if it is a GPU device plugin. */
export function pluginVendorOf({ metadata: { name } }: KubeObject, spec: PodSpec): Vendor | undefined {
  if (!DEVICE_PLUGIN.test(name) || /sriov|rdma|efa-|neuron|fpga|qat|sandbox-|mps-control/.test(name)) return undefined;
  const names = [name, ...spec.containers.map(({ image }) => image)].join();
  return /amd(?!64)|rocm/.test(names) ? AMD : names.includes("intel") ? INTEL : NVIDIA;
}
