import type { Settings } from "../config/settings.ts";
import type { GpuMetrics } from "../integrations/prometheus.ts";
import type { Clusters } from "../kubernetes/clusters.ts";
import type { PodLoad } from "../kubernetes/pod-load.ts";
import type { Store } from "../store/store.ts";
import type { Logger } from "../system/log.ts";

/** The services that every process has. A function takes only those that it needs. */
export interface Services {
  readonly store: Store;
  readonly clusters: Clusters;
  /** Its `groups` are always the current ones, those made from chat included. */
  readonly settings: Settings;
  readonly metrics: GpuMetrics;
  readonly load: PodLoad;
  readonly log: Logger;
}
