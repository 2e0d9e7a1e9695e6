import { z } from "zod";
import { outcome, type Outcome, runRecord } from "./run.ts";

/** A sweep is a parent over ordinary runs. Its `spec` has all the values of `each`, and a member's has one of each. */
export const sweepRecord = runRecord
  .pick({
    id: true,
    request: true,
    group: true,
    namespace: true,
    channel: true,
    author: true,
    submittedAt: true,
    spec: true,
    after: true,
    secrets: true,
    checkout: true,
    repeatOf: true,
    cancelledBy: true,
    told: true,
  })
  .extend({
    format: z.literal(1),
    /** The ids of its runs, in the order of their combinations. */
    members: z.array(z.string()),
    /** How many more it had before the store was wiped. */
    forgotten: z.number().optional(),
    /** Its first runs all failed in one way. A pause that was `lifted` never comes back. */
    pause: z.enum(["asking", "lifted"]).optional(),
    /** This is set once every member has ended. */
    ending: z.object({ outcome, at: z.number() }).optional(),
  });
export type Sweep = z.infer<typeof sweepRecord>;

/** A sweep succeeds only if every member does. It has no outcome while one of them has none. */
export function outcomeOf(
  { cancelledBy, forgotten }: Pick<Sweep, "cancelledBy" | "forgotten">,
  members: readonly (Outcome | undefined)[],
): Outcome | undefined {
  if (members.includes(undefined)) return undefined;
  const rest = members.filter((one) => one !== "succeeded");
  if (rest.length === 0) return forgotten ? "lost" : "succeeded";
  return cancelledBy || rest.every((one) => one === "cancelled") ? "cancelled" : "failed";
}
