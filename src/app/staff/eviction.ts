import type { Origin } from "../../chat/router.ts";
import type { Context } from "../../controllers/services.ts";
import { hasReached } from "../../domain/run.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { isPlaced } from "../../snapshot/pods.ts";
import type { Card } from "../../views/card.ts";
import { isStopPending } from "../../views/replies.ts";
import type { Targets } from "../targets.ts";

const LONGEST_REASON = 300;

/** Stops a run or workload, and has its channel told why. */
export async function evict(
  targets: Targets,
  { name, reason }: { name: string; reason: string },
  { request, user }: Origin,
  { store }: Context,
): Promise<Card> {
  if (reason.length > LONGEST_REASON)
    throw new UserError(say("invalid.tooLong", { option: "reason", max: LONGEST_REASON }));
  const target = await targets.find(name);
  if (!target.isLive) throw new UserError(say("cancel.tooLate", { id: target.name }));
  const outcome = await target.cancel({ confirmed: true });
  const after = target.run && (await store.runs.get(target.run.id));
  const state =
    !target.pods.some(isPlaced) && !(target.run && hasReached(target.run, "running"))
      ? "waiting"
      : after && isStopPending(after)
        ? "pending"
        : undefined;
  await store.evictions.save({
    format: 1,
    id: `eviction-${request}`,
    group: target.group,
    target: target.name,
    author: target.author,
    by: user,
    reason,
    state,
    at: Date.now(),
  });
  await store.announce();
  return { ...outcome, sections: [...outcome.sections, { lines: [say("evict.told", { group: target.group })] }] };
}
