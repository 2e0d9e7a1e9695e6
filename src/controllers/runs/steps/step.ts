import type { Timing } from "../../../config/schema.ts";
import type { Env } from "../../../domain/env.ts";
import type { Group } from "../../../domain/group.ts";
import type { Run } from "../../../domain/run.ts";
import type { Cluster } from "../../../kubernetes/cluster.ts";
import type { Snapshot } from "../../../snapshot/snapshot.ts";
import type { Services } from "../../services.ts";

export interface Reconciliation extends Services {
  readonly timing: Timing;
  readonly run: Run;
  /** This is undefined if the run's group has been removed. */
  readonly group?: Group;
  readonly cluster: Cluster;
  readonly snapshot: Snapshot;
  /** The variables whose values must not be shown. */
  readonly hidden: Env;
  /** Changes the stored run by compare-and-set, and returns it as it then stands. */
  readonly update: (change: (current: Run) => Run | undefined) => Promise<Run>;
}

/** A step returns the updated run. */
export type ReconcileStep = (context: Reconciliation) => Promise<Run>;
