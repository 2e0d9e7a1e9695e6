import type { Node } from "./objects/node.ts";
import type { Pod } from "./objects/pod.ts";

// KAI's scheduler holds a card with a pod of its own, and the pods that share that card request no GPU.

export const isReservation = ({ metadata }: Pod): boolean =>
  metadata.namespace === "kai-resource-reservation" || metadata.namespace === "runai-reservation";

/** Returns how many cards' worth the pod asks for. It is undefined for an amount of memory on a card of unknown size. */
export function fractionOf({ metadata: { annotations = {} } }: Pod, node: Node): number | undefined {
  const cards = Number(annotations["gpu-fraction-num-devices"]) || 1;
  const [fraction, memory] = [Number(annotations["gpu-fraction"]), Number(annotations["gpu-memory"])];
  if (fraction > 0) return fraction * cards;
  if (!(memory > 0)) return 0;
  const size = Number(node.metadata.labels["nvidia.com/gpu.memory"]);
  return size > 0 ? (memory / size) * cards : undefined;
}
