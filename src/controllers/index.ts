import { hasEnded, RUN_LABEL } from "../domain/run.ts";
import { lead } from "./leader.ts";
import { reporter, type StopFunction, together } from "./loops.ts";
import type { Notifier } from "./notifier.ts";
import { reconcile } from "./runs/reconcile.ts";
import type { Services } from "./services.ts";

/** Starts the background work. Every worker reconciles runs, and the lease holder also runs the leader's loops. */
export function startControllers(services: Services, notifier: Notifier): StopFunction {
  const { store, clusters, settings } = services;
  clusters.on("change", (_, object) => {
    const id = object?.metadata.labels[RUN_LABEL];
    if (id) store.runQueue.wake(id, { urgent: true }).catch(reporter(services, "waking a run"));
  });
  const handle = async (id: string): Promise<void> => {
    const run = await reconcile(id, services).catch(reporter(services, `reconciling ${id}`));
    if (!run?.told) await store.noticeQueue.wake(id, { urgent: run ? hasEnded(run) : false });
  };
  return together(
    store.runQueue.consume({ concurrency: 16, takeover: settings.timing.takeover, handle }),
    lead(services, notifier),
  );
}
