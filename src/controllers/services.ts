import type { Timing } from "../config/schema.ts";
import type { Group } from "../domain/group.ts";
import type { GpuMetrics } from "../integrations/prometheus.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import type { Clusters } from "../kubernetes/clusters.ts";
import type { PodLoad } from "../kubernetes/pod-load.ts";
import type { Store } from "../store/store.ts";
import type { Logger } from "../system/log.ts";

export interface Context {
  readonly store: Store;
  readonly clusters: Clusters;
  readonly metrics: GpuMetrics;
  readonly load: PodLoad;
  readonly timing: Timing;
  readonly timezone: string;
  readonly log: Logger;
}

/** One group's part of the cluster, for one interaction. */
export interface Site extends Context {
  readonly group: Group;
  readonly cluster: Cluster;
  readonly user: string;
  readonly request: string;
}
