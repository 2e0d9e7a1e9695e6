import { z } from "zod";
import { createdAt, instant, metadata, optionalString, timestamp } from "./common.ts";

export const event = z.object({
  kind: z.literal("Event").default("Event"),
  metadata,
  involvedObject: z.object({
    kind: z.string().default(""),
    namespace: z.string().default(""),
    name: z.string().default(""),
    uid: optionalString,
    fieldPath: optionalString,
  }),
  type: z.string().default("Normal"),
  reason: z.string().default(""),
  message: z.string().default(""),
  lastTimestamp: timestamp,
  eventTime: timestamp,
  series: z.object({ lastObservedTime: timestamp }).nullish(),
});
export type Event = z.infer<typeof event>;

/** The scheduler and the controllers date their events in different fields. */
export const lastSeenAt = (seen: Event): number =>
  instant(seen.series?.lastObservedTime ?? seen.lastTimestamp ?? seen.eventTime) ?? createdAt(seen);
