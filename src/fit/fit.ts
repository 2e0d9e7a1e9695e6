import type { Node } from "../model/objects/node.ts";
import type { Pod } from "../model/objects/pod.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { cordon } from "./filters/cordon.ts";
import { resources } from "./filters/resources.ts";
import { selector } from "./filters/selector.ts";
import { taints } from "./filters/taints.ts";
import type { Filter, Misfit, MisfitOf } from "./misfit.ts";

const FILTERS: readonly Filter[] = [cordon, taints, selector, resources];

export interface NodeFit {
  readonly node: Node;
  /** Every reason, where the scheduler would stop at the first. Empty if the pod fits. */
  readonly misfits: readonly Misfit[];
}

export function fit(pod: Pod, snapshot: Snapshot): NodeFit[] {
  const checks = FILTERS.map((filter) => filter(pod, snapshot));
  return snapshot.nodes.map((node) => ({ node, misfits: checks.flatMap((check) => check(node)) }));
}

export function nodesFitting(pod: Pod, snapshot: Snapshot): Node[] {
  const checks = FILTERS.map((filter) => filter(pod, snapshot));
  return snapshot.nodes.filter((node) => checks.every((check) => check(node).length === 0));
}

export function misfitsOf<R extends Misfit["reason"]>({ misfits }: NodeFit, reason: R): MisfitOf<R>[] {
  return misfits.filter((misfit): misfit is MisfitOf<R> => misfit.reason === reason);
}

/** Whether the misfit goes away once other pods end. */
export function passesWithTime(misfit: Misfit): boolean {
  return misfit.reason === "resource" && misfit.requested <= misfit.allocatable;
}
