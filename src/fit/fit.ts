import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { requestsOf } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { affinity } from "./filters/affinity.ts";
import { cards } from "./filters/cards.ts";
import { cordon } from "./filters/cordon.ts";
import { devices } from "./filters/devices.ts";
import { oneShare } from "./filters/one-share.ts";
import { ports } from "./filters/ports.ts";
import { resources } from "./filters/resources.ts";
import { selector } from "./filters/selector.ts";
import { spread } from "./filters/spread.ts";
import { taints } from "./filters/taints.ts";
import { volumes } from "./filters/volumes.ts";
import { allOf, ANY_NODE, type Filter, type Misfit, type MisfitOf, type NodeCheck } from "./misfit.ts";

/** The filters run in kube-scheduler's order, then its extenders' and the kubelet's. */
const FILTERS: readonly Filter[] = [
  cordon,
  taints,
  selector,
  ports,
  resources,
  volumes,
  spread,
  affinity,
  devices,
  cards,
  oneShare,
];

export interface NodeFit {
  readonly node: Node;
  /** Lists every reason, where kube-scheduler would stop at the first. It is empty if the pod fits. */
  readonly misfits: readonly Misfit[];
}

const checkFor = (pod: Pod, snapshot: Snapshot): NodeCheck => allOf(FILTERS.map((filter) => filter(pod, snapshot)));

export function fit(pod: Pod, snapshot: Snapshot, nodes = snapshot.nodes): NodeFit[] {
  const check = checkFor(pod, snapshot);
  return nodes.map((node) => ({ node, misfits: check(node) }));
}

export function firstFitting(pod: Pod, snapshot: Snapshot, nodes = snapshot.nodes): Node | undefined {
  const check = checkFor(pod, snapshot);
  return nodes.find((node) => check(node).length === 0);
}

/** Returns a key shared by pods that fit the same nodes, in any namespace, or undefined if other fields matter too. */
export function signatureOf(pod: Pod, snapshot: Snapshot): string | undefined {
  const others = FILTERS.filter((filter) => ![cordon, taints, selector, resources].includes(filter));
  if (pod.status.nominatedNodeName || allOf(others.map((filter) => filter(pod, snapshot))) !== ANY_NODE)
    return undefined;
  const { spec } = pod;
  return JSON.stringify([requestsOf(pod), spec.priority, spec.tolerations, spec.nodeSelector, spec.affinity]);
}

export function misfitsOf<R extends Misfit["reason"]>({ misfits }: NodeFit, reason: R): MisfitOf<R>[] {
  return misfits.filter((misfit): misfit is MisfitOf<R> => misfit.reason === reason);
}

/** Whether the misfit goes away once other pods end. */
export function passesWithTime(misfit: Misfit): boolean {
  if (misfit.reason === "resource" || misfit.reason === "device") return misfit.requested <= misfit.allocatable;
  if (misfit.reason === "card") return misfit.lack === "room";
  return misfit.reason === "port" || (misfit.reason === "affinity" && misfit.rule !== "near");
}
