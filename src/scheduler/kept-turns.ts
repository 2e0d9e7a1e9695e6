import { gpuTypeOf } from "../snapshot/gpu-type.ts";
import type { Node } from "../snapshot/objects/node.ts";
import { gpusOf } from "../snapshot/pods.ts";
import { sum } from "../util/collections.ts";
import { freedAt, type LineEntry } from "./entry.ts";
import { overlap } from "./places.ts";
import type { Placement } from "./placement.ts";

/**
 * The run that is first for its `gpu-type` keeps its turn once a later run has passed it for another card. Its group's
 * other runs could otherwise use up every turn, or the quota, just before its card comes free.
 */
export class KeptTurns {
  private readonly placement: Placement;
  /** The sets of nodes that runs further ahead wait for. */
  private readonly awaited = new Set<readonly Node[]>();
  private readonly firsts: LineEntry[] = [];
  private readonly passed = new Set<LineEntry>();
  private readonly due: { entry: LineEntry; at: number }[] = [];

  constructor(placement: Placement) {
    this.placement = placement;
  }

  /** Notes a run that found no room. `at` is when the node that was reserved for it will have some. */
  waits(entry: LineEntry, at: number | undefined): void {
    const { hosts } = this.placement.prospects(entry.pod);
    if (entry.keepsTurn && at !== undefined) this.due.push({ entry, at });
    if (this.awaited.has(hosts)) return;
    const isFirst = gpuTypeOf(entry.pod) && ![...this.awaited].some((other) => overlap(other)(hosts));
    if (isFirst && hosts.length > 0) this.firsts.push(entry);
    this.awaited.add(hosts);
  }

  /** Notes that a run was given a GPU, ahead of those that wait. */
  pass(): void {
    for (const entry of this.firsts) this.passed.add(entry);
  }

  keeps(entry: LineEntry): boolean {
    return Boolean(entry.keepsTurn) || this.passed.has(entry);
  }

  /** Whether a run that lasts until `finish` leaves room in its group's limits for the turns that it keeps. */
  leavesRoom({ tenant, gpus }: LineEntry, finish: number): boolean {
    const { placement } = this;
    return this.due.every(({ entry: kept, at }) => {
      if (kept.tenant.name !== tenant.name || finish <= at) return true;
      const heldUntil = (isCounted: (end: number) => boolean): number =>
        sum(placement.holdersIn(kept.pod.metadata.namespace), (pod) =>
          isCounted(freedAt(pod, placement.world)) ? gpusOf(pod) : 0,
        );
      // The quota's `atOnce` already allows for pods that never end.
      const inQuota = placement.prospects(kept.pod).atOnce * kept.gpus - heldUntil((end) => end > at && end < Infinity);
      return gpus + kept.gpus <= Math.min(inQuota, tenant.mostGpus - heldUntil((end) => end > at));
    });
  }
}
