import { CardDelivery } from "../chat/delivery.ts";
import type { Channels } from "../chat/discord/channels.ts";
import { RunCards } from "../chat/run-cards.ts";
import type { Settings } from "../config/settings.ts";
import { lead } from "../controllers/leader.ts";
import { reporter, type Stop, together } from "../controllers/loops.ts";
import { reconcile } from "../controllers/runs/reconcile.ts";
import { Recovery } from "../controllers/runs/recovery.ts";
import type { Context } from "../controllers/services.ts";
import { hasEnded, RUN_LABEL } from "../domain/run.ts";

/** Every worker reconciles runs and sends notices; the one that holds the lease also leads. */
export function startWorker(channels: Channels, settings: Settings, context: Context): Stop {
  const { store, clusters, timing, log } = context;
  const courier = new CardDelivery(channels, store.deliveries, log, store.usernames);
  clusters.on("change", (_, object) => {
    const id = object?.metadata.labels[RUN_LABEL];
    if (id) store.runQueue.wake(id, { urgent: true }).catch(reporter(context, "waking a run"));
  });
  const reconcileAndShow = async (id: string): Promise<void> => {
    const run = await reconcile(id, context).catch(reporter(context, `reconciling ${id}`));
    if (!run?.told) await store.noticeQueue.wake(id, { urgent: run ? hasEnded(run) : false });
  };
  const notices = new RunCards(courier, settings, context);
  const send = (name: string): Promise<void> => notices.send(name).catch(reporter(context, `notice ${name}`));
  const stops = [
    store.runQueue.consume({ concurrency: 16, takeover: timing.takeover, handle: reconcileAndShow }),
    store.noticeQueue.consume({ concurrency: 32, takeover: timing.takeover, handle: send }),
    lead(courier, new Recovery(channels, courier, context), settings, context),
  ];
  log.info("worker started");
  return together(...stops);
}
