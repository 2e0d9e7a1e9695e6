import type { Timing } from "../config/schema.ts";
import type { Clusters } from "../kubernetes/clusters.ts";
import type { PodLoad } from "../kubernetes/pod-load.ts";
import type { GpuMetrics } from "../outside/prometheus.ts";
import type { Store } from "../store/store.ts";
import type { Logger } from "../support/log.ts";

export interface Context {
  readonly store: Store;
  readonly clusters: Clusters;
  readonly metrics: GpuMetrics;
  readonly load: PodLoad;
  readonly timing: Timing;
  readonly timezone: string;
  readonly log: Logger;
}
