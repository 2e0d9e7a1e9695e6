import { endWithoutPod, hasReached, type Run } from "../../domain/run.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { widest } from "../../kubernetes/clusters.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Services } from "../services.ts";

/** The bot may have lost its rights in the namespace along with the group. */
const GIVE_UP_AFTER = 5 * MINUTE;

/** Returns the account through which a run is stopped once its group is gone. */
export function formerClusterOf(
  { groupRemovedAt }: Run,
  { clusters }: Pick<Services, "clusters">,
): { cluster: Cluster } | undefined {
  const account = groupRemovedAt === undefined ? undefined : widest(clusters.all);
  return account && { cluster: account.cluster };
}

/** Cancels the runs of groups that were removed from the settings, since nobody is left who could. */
export async function cancelOrphans(open: readonly Run[], { store, clusters, settings }: Services): Promise<void> {
  const orphans = open.filter(({ group, cleared }) => !cleared && !clusters.find(group));
  if (orphans.length === 0) return;
  // This process may not have loaded a new group from chat yet. It still counts, unless the settings file overrules it.
  const unlearnt = (await store.groups.all()).filter(
    (made) =>
      !clusters.groups.some(({ channel, namespace }) => channel === made.channel || namespace === made.namespace),
  );
  for (const { id } of orphans.filter(({ group }) => !unlearnt.some((made) => made.id === group))) {
    await store.runs.update(id, (stored) => {
      const now = Date.now();
      const { groupRemovedAt = now, cancelledBy = "gpubot" } = stored;
      const run = { ...stored, groupRemovedAt, cancelledBy, restored: undefined };
      if (hasReached(run, "released") && now - groupRemovedAt < settings.timing.saveTime + GIVE_UP_AFTER)
        return stored.groupRemovedAt ? undefined : run;
      const log = hasReached(run, "running") ? "unreadable" : "none";
      return { ...endWithoutPod(run, { outcome: "cancelled", at: now, log }), cleared: true };
    });
  }
}
