import type { Services } from "../controllers/services.ts";
import type { Actor } from "../domain/actor.ts";
import type { Feature } from "../domain/group.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import type { GroupCluster } from "../kubernetes/clusters.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { maxBy } from "../util/collections.ts";

type Deps = Pick<Services, "clusters">;

export const groupsInReach = (actor: Actor, { clusters }: Deps): GroupCluster[] =>
  actor.groups.flatMap(({ name }) => clusters.find(name) ?? []);

/** Returns the group in which the actor creates things. Throws if they have none, or if `feature` is off for it. */
export function ownGroup(actor: Actor, { clusters }: Deps, feature?: Feature): GroupCluster {
  const own = actor.group && clusters.find(actor.group.name);
  if (!own) throw new UserError(say("refusal.runInGroup"));
  if (feature && !own.group.features.includes(feature)) throw new UserError(say("feature.off", { feature }));
  return own;
}

/** Returns the view of the account that sees the most. Views leave out what the reader may not see. */
export function widestCluster(actor: Actor, deps: Deps): Cluster {
  const widest = maxBy(groupsInReach(actor, deps), ({ group }) => Number(!group.kubeconfig));
  if (!widest) throw new UserError(say("refusal.noGroupsYet"));
  return widest.cluster;
}
