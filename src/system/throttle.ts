import { MINUTE } from "../util/duration.ts";

// rate-limiter-flexible counts in fixed windows, which let a double burst through and then block for a minute.
/** Lets each user have so many a minute, all at once if they like. One gateway answers every command, so memory will do. */
export class Throttle {
  readonly perMinute: number;
  private readonly gap: number;
  /** This holds the time at which each user's allowance is whole again. */
  private readonly debts = new Map<string, number>();

  constructor(perMinute: number) {
    this.perMinute = perMinute;
    this.gap = MINUTE / perMinute;
  }

  /** How long the user has to wait. 0 lets them through, and is counted. */
  wait(user: string, now: number): number {
    const whole = Math.max(now, this.debts.get(user) ?? 0) + this.gap;
    if (whole - now > MINUTE + 1) return whole - now - MINUTE;
    // The least recent come first, so those who owe nothing any more are soon found.
    this.debts.delete(user);
    for (const [other, until] of this.debts) {
      if (until > now) break;
      this.debts.delete(other);
    }
    this.debts.set(user, whole);
    return 0;
  }
}
