import type { Services } from "../controllers/services.ts";
import type { Run } from "../domain/run.ts";
import { serial } from "../system/serial.ts";
import { pause } from "../system/time.ts";
import { type CardChange, type ChatPlatform, Postponed } from "./platform.ts";

/** An old card's log is refreshed this many times more rarely. */
const SLOWDOWN = 120;
const ROUNDING = 250;

/**
 * Rate-limits the cards of live runs, so that an alert or a final card never queues behind progress updates. A card
 * that has to wait is rendered again when its slot comes, so it is never stale.
 */
export class CardRateLimiter {
  private readonly platform: ChatPlatform;
  private readonly services: Pick<Services, "store" | "settings">;
  private readonly alarms = new Set<string>();
  private readonly serially = serial();

  constructor(platform: ChatPlatform, services: Pick<Services, "store" | "settings">) {
    this.platform = platform;
    this.services = services;
  }

  /** Whether the run's card is waiting for a slot that it asked for in its current phase. */
  private awaitsTurn(run: Run): boolean {
    return Object.keys(this.platform.pace).some((change) => this.alarms.has(alarmFor(run, change)));
  }

  /**
   * Resolves once the card of a run in line may be worked out, which may cost a diagnosis, or with false if that would be in
   * vain. A card that has yet to be posted is sure to need a slot, so it gets that first.
   */
  async mayRender(run: Run, isPosted: boolean): Promise<boolean> {
    if (this.awaitsTurn(run) || !(isPosted || (await this.ask(run, "post", true)))) return false;
    // Many are woken together, so they take turns, and commands are acknowledged in between.
    await this.serially(() => pause(1));
    return true;
  }

  mayGo(run: Run, change: CardChange): Promise<boolean> {
    return this.ask(run, change, false);
  }

  private async ask(run: Run, change: CardChange, reserves: boolean): Promise<boolean> {
    const { store } = this.services;
    const { lane, ...pace } = this.laneFor(run, change);
    const wait = await store.rateLimiter.take(lane, run.id, pace, reserves);
    if (wait > 0) this.wakeAfter(wait, run.id, alarmFor(run, change));
    return wait === 0;
  }

  /** Does a job of the notice queue, and wakes it again when the service can take what it has postponed. */
  async retrying(id: string, show: () => Promise<void>): Promise<void> {
    try {
      await show();
    } catch (error) {
      if (!(error instanceof Postponed)) throw error;
      // The time is rounded, so that many tries share one wake-up.
      const at = Math.ceil((Date.now() + error.wait) / ROUNDING) * ROUNDING;
      this.wakeAfter(at - Date.now(), id, `${id}@${at}`);
    }
  }

  private wakeAfter(wait: number, id: string, alarm: string): void {
    if (this.alarms.has(alarm)) return;
    this.alarms.add(alarm);
    // If this process dies before the timer fires, the resync wakes the run.
    setTimeout(() => {
      this.alarms.delete(alarm);
      this.services.store.noticeQueue.wake(id).catch(() => undefined);
    }, wait + 1).unref();
  }

  private laneFor(
    { id, channel, attempt, submittedAt }: Run,
    change: CardChange,
  ): { lane: string; gap: number; burst: number } {
    const { timing } = this.services.settings;
    const isOld = Date.now() - submittedAt >= this.platform.slowEditsAfter;
    // The warning that a run will outlast its limit has a lane of its own, so that it does not wait for the next refresh.
    if (isOld && change === "progress" && attempt.phase === "running" && !attempt.stopping)
      return { lane: attempt.training?.needs ? `${id}:overrun` : id, gap: SLOWDOWN * timing.logRefresh, burst: 1 };
    const { gap, burst, isShared } = this.platform.pace[change];
    return { lane: isShared ? change : `${channel}:${change}`, gap: gap * timing.cardPace, burst };
  }
}

const alarmFor = ({ id, attempt }: Run, change: string): string => [id, attempt.number, attempt.phase, change].join();
