import { allowedSilence } from "../snapshot/leases.ts";
import type { Objects } from "../snapshot/objects/kinds.ts";

type Lease = Objects["Lease"];

/** Notices a Lease that has stopped changing. Its holder may be dead, or the watch may have gone silent. */
export class OverdueLeases {
  /** A renewal replaces the Lease object, so each object needs only one deadline. */
  private readonly dueAt = new WeakMap<Lease, number>();

  /** Whether one of them has become overdue since the last call. */
  anyNew(leases: readonly Lease[], now: number): boolean {
    let isNews = false;
    for (const lease of leases) {
      const dueAt = this.dueAt.get(lease) ?? now + allowedSilence(lease);
      isNews ||= dueAt <= now;
      this.dueAt.set(lease, dueAt <= now ? Infinity : dueAt);
    }
    return isNews;
  }
}
