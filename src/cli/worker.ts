import { announceAll } from "../chat/announcements.ts";
import { CardRateLimiter } from "../chat/card-rate-limiter.ts";
import { CardDelivery } from "../chat/delivery.ts";
import { chatNotifier } from "../chat/notifier.ts";
import type { ChatPlatform } from "../chat/platform.ts";
import { RunCards } from "../chat/run-cards.ts";
import { SweepCards } from "../chat/sweep-cards.ts";
import { startControllers } from "../controllers/index.ts";
import { reporter, type StopFunction, together } from "../controllers/loops.ts";
import type { Services } from "../controllers/services.ts";
import { isSweepId } from "../domain/sweep.ts";
import { ANNOUNCEMENTS } from "../store/store.ts";

/** A worker runs the controllers, and delivers what they have changed. */
export function startWorker(platform: ChatPlatform, services: Services): StopFunction {
  const { store, settings, log } = services;
  const delivery = new CardDelivery(platform, store.deliveries, log);
  const rateLimiter = new CardRateLimiter(platform, services);
  const runs = new RunCards(delivery, rateLimiter, services);
  const sweeps = new SweepCards(delivery, rateLimiter, services);
  const show = (name: string): Promise<void> =>
    name === ANNOUNCEMENTS ? announceAll(store, delivery, settings) : (isSweepId(name) ? sweeps : runs).show(name);
  const handle = (name: string): Promise<void> =>
    rateLimiter.retrying(name, () => show(name)).catch(reporter(services, `notice ${name}`));
  const stop = together(
    startControllers(services, chatNotifier(platform, delivery, services)),
    store.noticeQueue.consume({ concurrency: 32, takeover: settings.timing.takeover, handle }),
  );
  log.info("worker started");
  return stop;
}
