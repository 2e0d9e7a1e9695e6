import type { SweepChange } from "../../answers/sweeps.ts";
import type { Services } from "../../controllers/services.ts";
import { inBatches } from "../../controllers/sweeps/members.ts";
import { steer } from "../../controllers/sweeps/reconcile.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded, type Run } from "../../domain/run.ts";
import type { Sweep } from "../../domain/sweep-record.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { Store } from "../../store/store.ts";

const liveMembersOf = async ({ id }: Sweep, store: Store): Promise<Run[]> =>
  (await store.runs.openOfSweep(id)).filter((run) => !hasEnded(run));

export async function cancelSweep({ user }: Actor, sweep: Sweep, services: Services): Promise<SweepChange> {
  const { store, log } = services;
  const live = await liveMembersOf(sweep, store);
  if (live.length > 0) {
    const marked = await store.sweeps.update(sweep.id, (now) =>
      now.ending || now.cancelledBy ? undefined : { ...now, cancelledBy: user },
    );
    await steer(marked, live, services).catch((err: unknown) =>
      log.warn({ err, sweep: sweep.id }, "cancel left to a worker"),
    );
    store.runQueue.wake(sweep.id, { urgent: true }).catch(() => undefined);
  }
  return { group: sweep.group, sweep: sweep.id, change: "cancelled", count: live.length };
}

/** Lets the members join the line that were paused after the first failures, or held after a restore. */
export async function releaseSweep(sweep: Sweep, { store }: Services): Promise<Sweep> {
  const { id, pause } = sweep;
  const live = await liveMembersOf(sweep, store);
  const doubted = live.filter(({ restored }) => restored === "in-doubt");
  if (live.length === 0 || (pause !== "asking" && doubted.length === 0))
    throw new UserError(say("run.notHeld", { id }));
  await inBatches(doubted, (run) => store.runs.update(run.id, (now) => ({ ...now, restored: undefined })));
  const released = await store.sweeps.update(id, (now) =>
    now.pause === "asking" ? { ...now, pause: "over" } : undefined,
  );
  await store.runQueue.wake(id, { urgent: true });
  return released;
}

/** Gives `seconds` more to every member that `extend` does not refuse. Throws if it refuses them all. */
export async function extendSweep(
  sweep: Sweep,
  seconds: number,
  extend: (run: Run) => Promise<Run>,
  { store }: Services,
): Promise<SweepChange> {
  const { id, group } = sweep;
  const live = await liveMembersOf(sweep, store);
  const results = await inBatches(live, (run) =>
    extend(run).catch((error: unknown) => {
      if (error instanceof UserError) return error;
      throw error;
    }),
  );
  const refusals = results.filter((result) => result instanceof UserError);
  const [first] = refusals;
  if (refusals.length === live.length) throw first ?? new UserError(say("extend.ended", { id }));
  await store.sweeps.update(id, (now) => ({
    ...now,
    spec: { ...now.spec, timeLimitSeconds: now.spec.timeLimitSeconds + seconds },
  }));
  const refusal = first && { count: refusals.length, why: first.reasons };
  return { group, sweep: id, change: "extended", count: live.length - refusals.length, refusal };
}
