import type { Changed, CleanupQuestion } from "../../answers/changes.ts";
import type { Services } from "../../controllers/services.ts";
import { nameOf } from "../../diagnosis/names.ts";
import type { Actor } from "../../domain/actor.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { say } from "../../locales/phrase.ts";
import { isDone, leftoversIn } from "../../scheduler/leftovers.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import { ownGroup } from "../access.ts";
import { carryOut } from "./changes.ts";

/** A longer list would not be read, and nothing is deleted unseen. */
const MAX_AT_ONCE = 25;

/** Returns undefined if the group has no leftovers. */
export async function previewCleanup(
  actor: Actor,
  _: unknown,
  services: Services,
): Promise<CleanupQuestion | undefined> {
  const { group, cluster } = ownGroup(actor, services);
  const snapshot = cluster.snapshot();
  const all = leftoversIn(group.namespace, snapshot);
  const shown = all.slice(0, MAX_AT_ONCE);
  if (shown.length === 0) return undefined;
  const uids = shown.map(({ metadata }) => metadata.uid);
  return {
    confirmation: await services.store.intents.ask(actor.user, { group: group.name, target: "", leftovers: uids }),
    leftovers: shown.map((one) => ({ name: nameOf(one), hasEnded: isDone(one, snapshot), createdAt: createdAt(one) })),
    more: all.length - shown.length,
  };
}

/** Deletes the workloads that were shown and are still leftovers. */
export async function cleanUp(uids: readonly string[], { group, cluster }: GroupCluster): Promise<Changed> {
  const objects = leftoversIn(group.namespace, cluster.snapshot()).filter(({ metadata }) =>
    uids.includes(metadata.uid),
  );
  await carryOut(
    objects.map((object) => ({ op: "delete", object })),
    cluster.api,
  );
  return { group: group.name, purpose: "cancel", changes: [say("cleanup.done", { count: objects.length })] };
}
