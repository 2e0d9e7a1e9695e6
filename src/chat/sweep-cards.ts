import type { Services } from "../controllers/services.ts";
import { reportOnSweep } from "../controllers/sweeps/report.ts";
import { type Sweep, sweepMessageKeys } from "../domain/sweep-record.ts";
import { pausePing, sweepCard, sweepEndPing } from "../views/sweep.ts";
import { PERSISTENCE } from "./announcements.ts";
import { groupReader } from "./audiences.ts";
import type { CardRateLimiter } from "./card-rate-limiter.ts";
import type { CardDelivery } from "./delivery.ts";
import { tellStaffOfRefusal, tellStaffOfRemoval } from "./staff-notices.ts";

/** A live card is worked out once in `timing.cardPace` for each this many members, however often they change. */
const MEMBERS_A_PACE = 250;

/** Keeps each sweep's card and pings up to date. Its members post nothing of their own. */
export class SweepCards {
  private readonly delivery: CardDelivery;
  private readonly rateLimiter: CardRateLimiter;
  private readonly services: Services;

  constructor(delivery: CardDelivery, rateLimiter: CardRateLimiter, services: Services) {
    this.delivery = delivery;
    this.rateLimiter = rateLimiter;
    this.services = services;
  }

  async show(id: string): Promise<void> {
    const { store } = this.services;
    let sweep = await store.sweeps.get(id);
    if (sweep && !sweep.ending) {
      await this.showProgress(sweep);
      // If this worker stalled, it may have just overwritten a final card that another worker sent.
      sweep = await store.sweeps.get(id);
    }
    if (sweep?.ending && !sweep.ending.isFromCard) await this.showEnd(sweep, sweep.ending.at);
  }

  private async showProgress(sweep: Sweep): Promise<void> {
    const { delivery, services } = this;
    const { id, channel } = sweep;
    const home = services.clusters.find(sweep.group);
    const open = await services.store.runs.openOfSweep(id);
    if (!home || open.some(({ restored }) => restored === "unchecked")) return;
    // A process that is still loading the cluster would give a wrong reason for the wait.
    if (home.cluster.link === "loading" && (await delivery.wasSent(id))) return;
    if (!(await this.isDue(sweep))) return;

    const report = await reportOnSweep(sweep, home, services);
    const address = { channel, reader: groupReader(home.group) };
    const phase = report.stage === "running" ? "running" : "waiting";
    const asRun = { ...sweep, format: 2, attempt: { number: 1, phase } } as const;
    let hadTurn = true;
    const { id: replyTo, postponed } = await delivery.deliverAhead({
      ...address,
      key: id,
      card: sweepCard(report),
      mayGo: async (change) => (hadTurn = await this.rateLimiter.mayGo(asRun, change)),
    });
    if (!replyTo && hadTurn) await tellStaffOfRefusal(home.group, delivery, services.settings);
    if (replyTo && hadTurn && report.stage === "held" && sweep.pause === "asking")
      await delivery.deliver({ ...address, key: sweepMessageKeys(id).pause, card: pausePing(report), replyTo });
    if (postponed) throw postponed;
  }

  private async isDue({ id, members }: Sweep): Promise<boolean> {
    const { store, settings } = this.services;
    const { cardPace } = settings.timing;
    const gap = cardPace * Math.ceil(members.length / MEMBERS_A_PACE);
    const wait = await store.rateLimiter.take(`${id}:report`, id, { gap, burst: 2 });
    // The time is rounded, so that many changes share one wake-up.
    if (wait > 0) await store.runQueue.wakeAt(id, Math.ceil((Date.now() + wait) / cardPace) * cardPace);
    return wait === 0;
  }

  /** A final card is sent again if a member's log arrives late. */
  private async showEnd(sweep: Sweep, endedAt: number): Promise<void> {
    const { delivery, services } = this;
    const { store, clusters, settings } = services;
    const { id, channel, group: name, namespace } = sweep;
    const home = clusters.find(name);
    const report = await reportOnSweep(sweep, home, services);
    const address = {
      channel,
      reader: groupReader(home?.group ?? { ...settings.groupDefaults, name, namespace, channel }),
    };
    const { id: replyTo, postponed } = await delivery.deliverAhead({ ...address, key: id, card: sweepCard(report) });
    if (sweep.told && postponed) throw postponed;
    if (sweep.told) return;
    if (!home) await tellStaffOfRemoval({ name, namespace }, delivery, settings);
    else if (!replyTo) await tellStaffOfRefusal(home.group, delivery, settings);
    const heard =
      replyTo &&
      (sweep.cancelledBy === sweep.author ||
        sweep.after?.ping === "none" ||
        (await delivery.deliver({ ...address, key: sweepMessageKeys(id).end, card: sweepEndPing(report), replyTo })));
    if (postponed) throw postponed;
    if (!heard && home && Date.now() - endedAt <= PERSISTENCE) return;
    await store.sweeps.update(id, (now) => ({ ...now, told: true }));
    await store.runQueue.wake(id);
  }
}
