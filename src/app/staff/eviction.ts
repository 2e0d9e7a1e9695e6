import type { Cancelled, Changed } from "../../answers/changes.ts";
import type { Services } from "../../controllers/services.ts";
import type { StaffActor } from "../../domain/actor.ts";
import { hasEnded, hasReached, isStopPending } from "../../domain/run.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { holdsResources, isPlaced } from "../../snapshot/pods.ts";
import { stopTarget } from "../runs/cancel.ts";
import { targetName, targetPods } from "../target.ts";
import { Targets } from "../targets.ts";

const MAX_REASON_LENGTH = 300;

/** Stops a run or workload, and has its group told why. */
export async function evictTarget(
  actor: StaffActor,
  { run, reason }: { run: string; reason: string },
  services: Services,
): Promise<Cancelled | Changed> {
  if (reason.length > MAX_REASON_LENGTH)
    throw new UserError(say("invalid.tooLong", { option: "reason", max: MAX_REASON_LENGTH }));
  const target = await new Targets(actor, services).find(run);
  const [name, pods] = [targetName(target), targetPods(target)];
  const before = "run" in target ? target.run : undefined;
  if (before ? hasEnded(before) : !pods.some(holdsResources)) throw new UserError(say("cancel.tooLate", { id: name }));
  const outcome = await stopTarget(actor, target, services);
  const hadStarted = pods.some(isPlaced) || (before && hasReached(before, "running"));
  await services.store.evictions.save({
    format: 1,
    id: `eviction-${actor.request}`,
    group: outcome.group,
    target: name,
    author: before?.author,
    by: actor.user,
    reason,
    state: !hadStarted ? "waiting" : "run" in outcome && isStopPending(outcome.run) ? "pending" : undefined,
    at: Date.now(),
  });
  await services.store.announce();
  return outcome;
}
