import type { Cluster } from "../kubernetes/cluster.ts";
import type { Group } from "../model/group.ts";
import type { Context } from "../runs/context.ts";

/** One group's part of the cluster, for one interaction. */
export interface Site extends Context {
  readonly group: Group;
  readonly cluster: Cluster;
  readonly user: string;
  readonly request: string;
}
