import { z } from "zod";
import type { Group } from "../domain/group.ts";
import type { Attempt } from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { DAY, SECOND } from "../util/duration.ts";
import { nextAt } from "../util/local-time.ts";

export const maintenanceRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  start: z.number(),
  end: z.number(),
  reason: z.string().optional(),
  /** This is set if staff ended the window early or called it off. */
  endedAt: z.number().optional(),
});
export type Maintenance = z.infer<typeof maintenanceRecord>;

export const isOver = ({ end, endedAt }: Maintenance, now: number): boolean => endedAt !== undefined || now >= end;
export const isUnderWay = (window: Maintenance, now: number): boolean => now >= window.start && !isOver(window, now);

/** The longest that a run can last between two of the group's quiet nights. */
export const openHours = ({ quietHours }: Group): number =>
  quietHours ? (quietHours.from - quietHours.to + DAY) % DAY : Infinity;

/** Returns the quiet hours or maintenance that a run would overlap if it started now, and when that ends. */
export function closureFor(
  { timeLimitSeconds }: RunSpec,
  { quietHours }: Group,
  windows: readonly Maintenance[],
  now: number,
): Attempt["closed"] {
  const finish = now + timeLimitSeconds * SECOND;
  // Windows may overlap, or leave too short a gap between them.
  const until = windows
    .filter((window) => !isOver(window, now))
    .toSorted((a, b) => a.start - b.start)
    .reduce((free, { start, end }) => (free + timeLimitSeconds * SECOND > start ? Math.max(free, end) : free), now);
  if (until > now) return { reason: "maintenance", until };
  if (!quietHours) return undefined;
  const [begins = 0, ends = 0] = [quietHours.from, quietHours.to].map((clock) =>
    nextAt(clock, now, quietHours.timeZone),
  );
  return ends < begins || finish > begins ? { reason: "quiet-hours", until: ends } : undefined;
}
