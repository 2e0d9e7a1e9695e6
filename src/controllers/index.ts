import { hasEnded } from "../domain/run.ts";
import { isSweepId } from "../domain/sweep.ts";
import { lead } from "./leader.ts";
import { reporter, type StopFunction, together } from "./loops.ts";
import type { Notifier } from "./notifier.ts";
import { reconcile } from "./runs/reconcile.ts";
import { wakeOnChanges } from "./runs/wakes.ts";
import type { Services } from "./services.ts";
import { reconcileSweep } from "./sweeps/reconcile.ts";

/** Starts the background work. Every worker reconciles runs, and the lease holder also runs the leader's loops. */
export function startControllers(services: Services, notifier: Notifier): StopFunction {
  const { store, settings } = services;
  wakeOnChanges(services);
  const handle = async (id: string): Promise<void> => {
    if (isSweepId(id)) {
      await reconcileSweep(id, services).catch(reporter(services, `reconciling ${id}`));
      return store.noticeQueue.wake(id);
    }
    const run = await reconcile(id, services).catch(reporter(services, `reconciling ${id}`));
    if (run?.told) return;
    const urgent = run ? hasEnded(run) : false;
    await (run?.sweep ? store.runQueue.wake(run.sweep.id, { urgent }) : store.noticeQueue.wake(id, { urgent }));
  };
  return together(
    store.runQueue.consume({ concurrency: 16, takeover: settings.timing.takeover, handle }),
    lead(services, notifier),
  );
}
