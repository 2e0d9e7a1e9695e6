import type { Group } from "../domain/group.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import type { Services } from "./services.ts";

/** Runs a task for every group whose cluster view is current. A failure in one group does not stop the others. */
export async function forEachGroup(
  task: string,
  { clusters, log }: Pick<Services, "clusters" | "log">,
  chore: (group: Group, cluster: Cluster) => Promise<void>,
): Promise<void> {
  for (const { cluster, groups } of clusters.all) {
    for (const group of cluster.link === "current" ? groups : []) {
      await chore(group, cluster).catch((err: unknown) => {
        if (err instanceof StoreUnavailable) throw err;
        log.warn({ err, group: group.name }, `${task} failed; it will be tried again`);
      });
    }
  }
}
