import { z } from "zod";
import { outcome, type Outcome, runRecord } from "./run.ts";
import { axis } from "./sweep.ts";
import { figure } from "./training.ts";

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
    /** Its first runs all failed in one way. Once that is `over`, or can no longer happen, it never pauses. */
    pause: z.enum(["asking", "over"]).optional(),
    /** This is set once every member has ended. After a restore, the outcome may come from the sweep's card. */
    ending: z
      .object({
        outcome,
        at: z.number(),
        isFromCard: z.boolean().optional(),
        /** The members' ids, with the best first. */
        ranked: z.array(z.string()).optional(),
      })
      .optional(),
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

/** What a sweep's card needs of one member. It is stored when the member ends, and outlives the member's record. */
export const memberSummary = z.object({
  id: z.string(),
  each: z.array(axis),
  figures: z.array(figure),
  outcome: outcome.optional(),
  exitCode: z.number().optional(),
  seconds: z.number().optional(),
  /** Members that failed in one way have the same cause. */
  cause: z.string().optional(),
});
export type MemberSummary = z.infer<typeof memberSummary>;

export const hasFailed = ({ outcome: ended }: Pick<MemberSummary, "outcome">): boolean =>
  ended !== undefined && ended !== "succeeded" && ended !== "cancelled";

/** A sweep pauses when this many of its members have failed in one way, before any has ended in another. */
const FAILURES_TO_PAUSE = 3;

/** Returns the sweep's `pause` after these members have ended. A success shows that the fault is not in all of them. */
export function pauseAfter({ pause }: Pick<Sweep, "pause">, ended: readonly MemberSummary[]): Sweep["pause"] {
  if (pause === "over" || ended.some((one) => one.outcome === "succeeded")) return "over";
  const causes = ended.filter(hasFailed).map(({ cause }) => cause);
  return pause ?? (new Set(causes).size > 1 ? "over" : causes.length >= FAILURES_TO_PAUSE ? "asking" : undefined);
}

/** Returns the delivery keys of the messages that follow a sweep's card. The card's own key is the sweep's id. */
export const sweepMessageKeys = (id: string): Record<"pause" | "end", string> => ({
  pause: `${id}:pause`,
  end: `${id}:end`,
});
