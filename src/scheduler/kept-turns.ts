import { gpuTypeOf } from "../snapshot/gpu-type.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { LineEntry } from "./entry.ts";
import { overlap } from "./places.ts";

/**
 * A run that is first for its `gpu-type`, or for which nodes are reserved, keeps its turn once a later run
 * has passed it. Its group's other runs could otherwise use up every turn just before its cards come free.
 */
export class KeptTurns {
  /** The sets of nodes that runs further ahead wait for. */
  private readonly awaited = new Set<readonly Node[]>();
  private readonly firsts: LineEntry[] = [];
  private readonly kept = new Set<LineEntry>();

  /** Notes a run that found no room on its `hosts`. */
  waits(entry: LineEntry, hosts: readonly Node[], hasReservation: boolean): void {
    const isFirstForType =
      gpuTypeOf(entry.pod) && hosts.length > 0 && ![...this.awaited].some((other) => overlap(other)(hosts));
    if (isFirstForType || hasReservation) this.firsts.push(entry);
    this.awaited.add(hosts);
  }

  /** Notes that a run was given a GPU, ahead of those that wait. */
  pass(): void {
    for (const entry of this.firsts) this.keep(entry);
  }

  keep(entry: LineEntry): void {
    this.kept.add(entry);
  }

  /** Whether a run has gained a turn that its record does not have yet. */
  get hasNews(): boolean {
    return [...this.kept].some(({ keepsTurn }) => !keepsTurn);
  }

  keeps(entry: LineEntry): boolean {
    return Boolean(entry.keepsTurn) || this.kept.has(entry);
  }
}
