import type { Steps } from "../../answers/projects.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { ApiError, hasStatus } from "../../kubernetes/api.ts";
import { lacksRight } from "../../kubernetes/apply.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { joined, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { StoreUnavailable } from "../../store/valkey.ts";

/** Runs a read of the group's project, and turns an unreachable or refusing cluster into a `UserError`. */
export async function reading<T>({ cluster, group }: GroupCluster, read: () => Promise<T>): Promise<T> {
  if (cluster.link !== "current") throw new UserError(say("apply.unreachable"));
  return read().catch((error: unknown) => {
    if (hasStatus(error, 401, 403)) throw new UserError(say("feature.forbidden", { namespace: group.namespace }));
    throw error instanceof ApiError ? new UserError(say("apply.unreachable")) : error;
  });
}

/** Takes the steps in order, up to the first that fails. */
export async function inOrder<Item extends { readonly ref: string }, Result>(
  items: readonly Item[],
  take: (item: Item) => Promise<Result>,
  { request, group }: Actor,
  { log }: Services,
): Promise<Steps<Result>> {
  function reasonFor(error: unknown): Text {
    if (error instanceof UserError) return joined(" ", ...error.reasons);
    if (lacksRight(error)) return say("feature.forbidden", { namespace: group?.namespace ?? "" });
    if (error instanceof ApiError && error.status >= 400 && error.status < 500)
      return say("apply.serverRefuses", { detail: error.message });
    if (error instanceof ApiError || error instanceof StoreUnavailable) return say("apply.unknownOutcome");
    log.error({ err: error, request }, "command failed");
    return say("refusal.bug", { request });
  }
  const done: Result[] = [];
  for (const item of items) {
    try {
      done.push(await take(item));
    } catch (error) {
      const untried = items.slice(done.length + 1).map(({ ref }) => ref);
      return { done, stopped: { ref: item.ref, reason: reasonFor(error), untried } };
    }
  }
  return { done };
}
