import type { Group } from "../domain/group.ts";
import { hasEnded, hasReached, MAX_TIME, type Run } from "../domain/run.ts";
import { duration, say, type Text } from "../locales/phrase.ts";
import { minBy, present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { nextAt } from "../util/local-time.ts";
import { isOver, type Maintenance, openHours } from "./closures.ts";

export interface Surroundings {
  readonly group: Group;
  readonly windows: readonly Maintenance[];
  /** The unfinished runs of all groups. */
  readonly open: readonly Run[];
  readonly now: number;
}

interface Room {
  /** How many more milliseconds the run may have. */
  readonly more: number;
  readonly why: Text;
}

function whyFixed(run: Run): Text | undefined {
  const { id, attempt, cancelledBy } = run;
  if (hasEnded(run)) return say("extend.ended", { id });
  if (cancelledBy ?? attempt.stopping ?? attempt.disruption) return say("extend.stopping", { id });
  return hasReached(run, "released") && !attempt.defaults?.collector ? say("extend.noCollector", { id }) : undefined;
}

/** Returns the tightest of the rules on how long the run may go on. */
function roomFor(run: Run, { group, windows, open, now }: Surroundings): Room {
  const { quietHours, rules } = group;
  const { startedAt = now, promisedBy = 0 } = run.attempt;
  const limit = run.spec.timeLimitSeconds * SECOND;
  const longest = Math.min(rules.longestTime, MAX_TIME);
  const byRule = { more: longest - limit, why: say("extend.longest", { max: duration(longest) }) };
  const byNight = { more: openHours(group) - SECOND - limit, why: say("extend.quietHours") };
  // The line holds a waiting run back until it fits before the next closure.
  if (!hasReached(run, "released")) return byNight.more < byRule.more ? byNight : byRule;

  const until = (at: number, why: Text): Room => ({ more: at - startedAt - limit, why });
  const isAwaited = promisedBy > now && open.some(({ attempt }) => attempt.standing && attempt.phase === "waiting");
  const others = present(
    quietHours && until(nextAt(quietHours.from, startedAt, quietHours.timeZone), byNight.why),
    ...windows.map((window) => !isOver(window, now) && until(window.start, say("extend.maintenance"))),
    isAwaited && until(promisedBy, say("extend.promised")),
  );
  return minBy([byRule, ...others], ({ more }) => more) ?? byRule;
}

/** Returns why the run may not have `more` milliseconds, with how many it may have. */
export function whyNotExtended(run: Run, more: number, surroundings: Surroundings): Text | undefined {
  const room = roomFor(run, surroundings);
  const fixed = whyFixed(run);
  if (fixed || more === 0) return fixed;
  if (more > room.more)
    return room.more >= SECOND
      ? say("extend.atMost", { why: room.why, more: duration(room.more) })
      : say("extend.noMore", { why: room.why });
  return hasReached(run, "created") && !run.attempt.isExtendable ? say("extend.stopping", { id: run.id }) : undefined;
}

/** Returns how many seconds a button may offer: the `wanted` milliseconds, or as many of them as the rules allow. */
export function offerFor(run: Run, wanted: number, surroundings: Surroundings): number | undefined {
  const seconds = Math.floor(Math.min(wanted, roomFor(run, surroundings).more) / SECOND);
  return seconds > 0 && !whyNotExtended(run, seconds * SECOND, surroundings) ? seconds : undefined;
}
