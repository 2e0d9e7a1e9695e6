import { groupBy, present, unique } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { gpuModelOf, gpuNamesOf, gpuResourceAmong, gpuResourcesOf, MODEL_LABELS } from "./gpu-hardware.ts";
import { modelOfInstance, soldSizeOf } from "./gpu-models.ts";
import { AMD } from "./gpu-vendors.ts";
import type { Labels } from "./labels.ts";
import type { Requirement } from "./objects/common.ts";
import type { Node } from "./objects/node.ts";
import { GPU } from "./quantity.ts";

/** One sort of card, which some nodes have or an autoscaler can add. */
export interface GpuKind {
  /** The model as people say it, such as `A100 SXM4 40GB`. */
  readonly name: string;
  /** The GiB that a program gets, and the gigabytes that the card is sold with. A T4 has 15 and 16. */
  readonly memory?: number;
  readonly size?: number;
  readonly resource: string;
  /** The labels that tell its nodes from others. The first one selects them. */
  readonly labels: Labels;
}

/** A card may have this much less memory than it is sold with, or than a run asks for. */
export const SLACK = 0.1;

export const GKE_ACCELERATOR = "cloud.google.com/gke-accelerator";
export const AWS_FAMILY = "karpenter.k8s.aws/instance-family";
export const INSTANCE_TYPE = "node.kubernetes.io/instance-type";
const GKE_SLICE = "cloud.google.com/gke-gpu-partition-size";
const MEMORY_LABELS = [
  "nvidia.com/gpu.memory",
  "karpenter.k8s.aws/instance-gpu-memory",
  "aliyun.accelerator/nvidia_mem",
  "amd.com/gpu.vram",
];
/** An autoscaler knows only its provider's labels before a node exists, so those come first. */
const TELLING = unique([
  GKE_ACCELERATOR,
  AWS_FAMILY,
  "karpenter.azure.com/sku-gpu-name",
  ...MODEL_LABELS,
  INSTANCE_TYPE,
]);

function spoken(model: string): string {
  const words = model.split(/[\s_-]+/).filter((word) => !/^(nvidia|tesla|geforce|amd|instinct|shared)$/i.test(word));
  return words.map((word) => (word.includes(".") || /[A-Z]/.test(word) ? word : word.toUpperCase())).join(" ") || model;
}

/** `labels` may add the card's memory, or say that it is cut into slices. */
export function kindFrom(model: string, labels: Labels, resource = GPU): GpuKind {
  const profile = /\d+g\.(\d+)gb/.exec([model, labels[GKE_SLICE], resource].join());
  // AMD's label counts in `G`, and the others in MiB.
  const stated = MEMORY_LABELS.map((key) => labels[key]).find(Boolean) ?? "";
  const labelled = Number.parseFloat(stated) / (stated.endsWith("G") ? 1 : 1024) || undefined;
  const sold = profile
    ? Number(profile[1])
    : soldSizeOf(`${model} ${modelOfInstance(labels[INSTANCE_TYPE] ?? "") ?? ""}`);
  const memory = profile ? sold : (labelled ?? sold);
  const isAsSold = sold !== undefined && memory !== undefined && Math.abs(memory - sold) <= SLACK * sold;
  return {
    name: spoken(profile && !model.includes(profile[0]) ? `${model}-MIG-${profile[0]}` : model),
    memory,
    size: isAsSold ? sold : memory && Math.ceil(memory),
    resource,
    labels,
  };
}

/** A node has a kind if its model is known, even while it offers none of its cards. */
export const kindOf = memoize((node: Node): GpuKind | undefined => {
  const { labels, name } = node.metadata;
  const model = gpuModelOf(node) ?? modelOfInstance(labels[INSTANCE_TYPE] ?? "");
  const offersAny = gpuNamesOf(node).length > 0;
  const resource = offersAny || !/^amd/i.test(model ?? "") ? gpuResourceAmong(gpuResourcesOf(node)) : AMD.resource;
  if (!model || (offersAny && !gpuNamesOf(node).includes(resource))) return undefined;
  const pick = (keys: readonly string[]): Labels =>
    Object.fromEntries(keys.flatMap((key) => present(labels[key]).map((value) => [key, value])));
  // HAMi names the model in an annotation, which no pod can select by.
  const isLabelled = MODEL_LABELS.some((key) => labels[key]) || !gpuModelOf(node);
  const selecting = isLabelled ? pick(TELLING) : { "kubernetes.io/hostname": labels["kubernetes.io/hostname"] ?? name };
  return kindFrom(model, { ...selecting, ...pick([GKE_SLICE, ...MEMORY_LABELS]) }, resource);
});

/** Compares kinds by size, with those of unknown size last. */
export const bySize = (a: GpuKind | undefined, b: GpuKind | undefined): number =>
  (a?.size ?? Infinity) - (b?.size ?? Infinity) || 0;

export const sizesOf = (kinds: readonly GpuKind[]): number[] =>
  unique(kinds.flatMap(({ size }) => size ?? [])).toSorted((a, b) => a - b);

const sizesIn = memoize((nodes: readonly Node[]) => sizesOf(nodes.flatMap((node) => kindOf(node) ?? [])));

export const hasMixedSizes = (nodes: readonly Node[]): boolean => sizesIn(nodes).length > 1;

/** Fair share charges a card by its memory, in units of the cluster's smallest card. */
export function rateOf(node: Node | undefined, nodes: readonly Node[]): number {
  const [size, [smallest]] = [node && kindOf(node)?.size, sizesIn(nodes)];
  return size && smallest ? size / smallest : 1;
}

/** Returns a requirement that the `own` labels meet and the `other` ones do not. */
function difference(own: Labels, other: Labels): Requirement[] {
  const unlike = Object.entries(other).find(([key, value]) => own[key] !== value);
  const [key, value = ""] = unlike ?? Object.entries(own).find(([name]) => !(name in other)) ?? [];
  return key ? [{ key, operator: unlike ? "NotIn" : "In", values: [value] }] : [];
}

/** Returns alternative sets of requirements, which only the nodes of the `wanted` kinds meet. */
export function termsFor(wanted: readonly GpuKind[], all: readonly GpuKind[]): Requirement[][] {
  const others = all.filter((kind) => !wanted.includes(kind));
  const terms = wanted.map(({ labels }) => {
    const [key = "", value = ""] = Object.entries(labels)[0] ?? [];
    // One label may cover cards of two sizes, or a card and its slices.
    const further = others.flatMap((other) => (other.labels[key] === value ? difference(labels, other.labels) : []));
    return { key, value, further };
  });
  return [...groupBy(terms, ({ key, further }) => JSON.stringify([key, further])).values()].map((same) => [
    { key: same[0].key, operator: "In", values: unique(same.map(({ value }) => value)) },
    ...same[0].further,
  ]);
}
