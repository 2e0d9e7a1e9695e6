import type { Context } from "../controllers/services.ts";
import type { Run } from "../domain/run.ts";
import type { CardChange } from "./delivery.ts";

/**
 * Discord allows a channel about five posts and five edits in five seconds. These shares of `timing.cardPace` leave
 * room in both, so an alert or a final card, which take no turn, never queues behind progress.
 */
const LANES: Readonly<Record<CardChange, { readonly gap: number; readonly burst: number }>> = {
  post: { gap: 0.75, burst: 2 },
  stage: { gap: 1, burst: 2 },
  progress: { gap: 2, burst: 1 },
};

/** Rations the cards of runs that go on. One that has to wait is looked at again at its turn, and says what is true then. */
export class CardRateLimiter {
  private readonly context: Context;
  private readonly alarms = new Set<string>();

  constructor(context: Context) {
    this.context = context;
  }

  /** Whether its card has a turn coming, which it asked for in this very phase. */
  awaitsTurn(run: Run): boolean {
    return Object.keys(LANES).some((change) => this.alarms.has(alarmFor(run, change)));
  }

  async mayGo(run: Run, change: CardChange): Promise<boolean> {
    const { store, timing } = this.context;
    const { gap, burst } = LANES[change];
    const wait = await store.rateLimiter.take(`${run.channel}:${change}`, run.id, {
      gap: gap * timing.cardPace,
      burst,
    });
    const alarm = alarmFor(run, change);
    if (wait === 0 || this.alarms.has(alarm)) return wait === 0;
    this.alarms.add(alarm);
    // If this process dies first, the sweeper wakes it.
    setTimeout(() => {
      this.alarms.delete(alarm);
      store.noticeQueue.wake(run.id).catch(() => undefined);
    }, wait + 1).unref();
    return false;
  }
}

const alarmFor = ({ id, attempt }: Run, change: string): string => [id, attempt.number, attempt.phase, change].join();
