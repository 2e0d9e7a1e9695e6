import { z } from "zod";
import type { PodLoads } from "../domain/usage.ts";
import { strings } from "../snapshot/objects/common.ts";
import { type Amounts, amountsOf, combine } from "../snapshot/quantity.ts";
import { ApiError, hasStatus } from "./api.ts";
import type { Clusters } from "./clusters.ts";

const podMetrics = z.object({
  items: z.array(
    z.object({
      metadata: z.object({ name: z.string() }),
      containers: z.array(z.object({ usage: strings })).default([]),
    }),
  ),
});

/** Polls the metrics API for CPU and memory use in the background, so that a lookup costs no request. */
export class PodLoad {
  private readings = new Map<string, Amounts>();

  readonly of: PodLoads = ({ namespace, name }) => this.readings.get(`${namespace}/${name}`);

  async refresh(clusters: Clusters): Promise<void> {
    const readings = new Map<string, Amounts>();
    for (const { cluster, groups } of clusters.all) {
      const pods = cluster.snapshot().of("Pod");
      for (const { namespace } of cluster.link === "current" ? groups : []) {
        if (!pods.in(namespace).some(({ status }) => status.phase === "Running")) continue;
        try {
          const { items } = await cluster.api.json(
            podMetrics,
            `/apis/metrics.k8s.io/v1beta1/namespaces/${namespace}/pods`,
          );
          for (const { metadata, containers } of items)
            readings.set(`${namespace}/${metadata.name}`, combine(containers.map(({ usage }) => amountsOf(usage))));
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          // Any error but 403 means that the cluster has no working metrics API.
          if (!hasStatus(error, 403)) break;
        }
      }
    }
    this.readings = readings;
  }
}
