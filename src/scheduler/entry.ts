import { endOf } from "../diagnosis/holders.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { isTerminating } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { SECOND } from "../util/duration.ts";

export interface Tenant {
  readonly name: string;
  readonly weight: number;
  /** The most GPUs that the group may hold at once. */
  readonly mostGpus: number;
}

/** A waiting run. Times are in milliseconds. */
export interface LineEntry {
  readonly id: string;
  readonly tenant: Tenant;
  readonly author?: string;
  /** Runs that ask for the same should share one object, which is then fitted once. */
  readonly pod: Pod;
  readonly gpus: number;
  readonly limit: number;
  /** How long similar runs took. */
  readonly usual?: number;
  /** The run goes first, since it had its turn already and the cluster lost it. */
  readonly front?: boolean;
  /** An earlier pass found that the run keeps its turn. */
  readonly keepsTurn?: boolean;
}

/** The time from one run's limit to the next run's start, which covers the exit on SIGTERM and the handover. */
export const HANDOVER = 15 * SECOND;

/** Returns when the pod's GPUs are sure to be free, or Infinity if the pod has no limit. */
export function freedAt(pod: Pod, snapshot: Snapshot): number {
  const end = endOf(pod, snapshot) ?? Infinity;
  // A pod that has outlasted even its grace period is stuck.
  return end + HANDOVER < snapshot.now && isTerminating(pod) ? Infinity : Math.max(end, snapshot.now) + HANDOVER;
}
