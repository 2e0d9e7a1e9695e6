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
  /** This many pods start together, each with `gpus`. */
  readonly pods: number;
  readonly gpus: number;
  readonly limit: number;
  /** How long similar runs took. */
  readonly usual?: number;
  /** The run goes first, since it had its turn already and the cluster lost it. */
  readonly front?: boolean;
  /** An earlier pass found that the run keeps its turn. */
  readonly keepsTurn?: boolean;
  readonly isInSweep?: boolean;
}

export const allGpusOf = ({ pods, gpus }: LineEntry): number => pods * gpus;

/** A run that has left the line. */
export interface ReleasedRun {
  readonly author?: string;
  readonly pods?: number;
  readonly usual?: number;
  readonly releasedAt?: number;
}

/** Long work yields now and then, so that its caller can let commands be answered. */
export type Steps<Result> = Generator<void, Result>;

export type Amounts = Readonly<Record<string, number>>;

export interface Line {
  /** The pods that released runs have yet to get. */
  readonly released: readonly Pod[];
  /** The waiting runs, oldest first. */
  readonly waiting: readonly LineEntry[];
  /** Each group's recent usage. Without it, the line is first come, first served. */
  readonly use?: Amounts;
  readonly useOfMembers?: Amounts;
  /** Returns the pod's run, which is the same object for all of its pods. */
  readonly runOf?: (pod: Pod) => ReleasedRun | undefined;
}

/** The time from one run's limit to the next run's start, which covers the exit on SIGTERM and the handover. */
export const HANDOVER = 15 * SECOND;

/** Returns when the pod's GPUs are sure to be free, or Infinity if the pod has no limit. */
export function freedAt(pod: Pod, snapshot: Snapshot): number {
  const end = endOf(pod, snapshot) ?? Infinity;
  // A pod that has outlasted even its grace period is stuck.
  return end + HANDOVER < snapshot.now && isTerminating(pod) ? Infinity : Math.max(end, snapshot.now) + HANDOVER;
}
