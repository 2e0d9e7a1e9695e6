import { memoize } from "./collections.ts";
import { conditionOf } from "./objects/common.ts";
import type { Node } from "./objects/node.ts";
import type { Pod } from "./objects/pod.ts";
import { requestsOf } from "./pods.ts";
import { type Amounts, amountsOf, combine, gpusIn } from "./quantity.ts";
import type { Snapshot } from "./snapshot.ts";

export const allocatableOf = memoize((node: Node): Amounts => amountsOf(node.status.allocatable));
export const offeredGpus = memoize((node: Node): number => gpusIn(allocatableOf(node)));

export const requestedBy = memoize((pods: readonly Pod[]): Amounts => combine(pods.map(requestsOf)));
const requestedOn = (node: Node, snapshot: Snapshot): Amounts => requestedBy(snapshot.podsOn(node));

/** A node that reports no condition at all is taken at its word, as the scheduler takes it. */
export const isReady = (node: Node): boolean => (conditionOf(node, "Ready")?.status ?? "True") === "True";

export const freeGpusOn = (node: Node, snapshot: Snapshot): number =>
  Math.max(0, offeredGpus(node) - gpusIn(requestedOn(node, snapshot)));
