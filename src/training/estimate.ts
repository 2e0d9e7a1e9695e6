import type { Training, TrainingProgress } from "../domain/training.ts";
import { DAY, MINUTE, SECOND } from "../util/duration.ts";
import { type BarTracker, type MainBar, markOf, paceOf } from "./main-bar.ts";

export interface RunClock {
  readonly now: number;
  /** The log was last read then, so whatever is new in it was printed later. */
  readonly readAt: number;
  readonly startedAt: number;
  readonly limit: number;
}

const MIN_STEADY_STEPS = 3;
/** A bar that would take longer has a total that stands for "no end". */
const MAX_LEFT = 1000 * DAY;

interface Extent extends Pick<TrainingProgress, "scope" | "epoch" | "epochs"> {
  readonly epochsBefore: number;
  readonly epochsAfter: number;
}

function extentOf(bar: MainBar, { epochs: setting, isTrainer }: BarTracker): Extent {
  const alone = { epochsBefore: 0, epochsAfter: 0 };
  if (bar.covers === "all-epochs" || (isTrainer && !bar.isNamed)) return { scope: "training", ...alone };
  if (!bar.epoch) return { scope: "bar", ...alone };
  const epochs = bar.epoch.of ?? setting;
  const epoch = bar.epoch.number + Number(bar.countsFromZero);
  if (!bar.covers || !epochs || epoch > epochs)
    return { scope: "epoch", epoch: bar.epoch.number, epochs: bar.epoch.of, ...alone };
  return { scope: "training", epoch, epochs, epochsBefore: epoch - 1, epochsAfter: epochs - epoch };
}

function isSteady(bar: MainBar, limit: number): boolean {
  const { steps, time } = markOf(bar);
  const span = Math.min(Math.max(limit / 20, 20 * SECOND), 10 * MINUTE);
  return bar.steady !== undefined && steps - bar.steady.steps >= MIN_STEADY_STEPS && time - bar.steady.time >= span;
}

/** Says how far the run is, and whether it will outlast its limit. `needs` is what the last estimate said of that. */
export function estimate(
  tracker: BarTracker,
  { now, readAt, startedAt, limit }: RunClock,
  needs?: number,
): Pick<Training, "progress" | "needs"> {
  const { bar } = tracker;
  if (!bar) return {};
  const { step, steps, elapsed } = bar;
  const { epochsBefore, epochsAfter, ...extent } = extentOf(bar, tracker);
  const pace = paceOf(bar);
  const byBar = bar.left === undefined ? undefined : bar.left + epochsAfter * (elapsed + bar.left);
  const byPace = pace && pace * (steps - step + epochsAfter * steps);
  const left = epochsAfter > 0 ? (byPace ?? byBar) : byBar;
  const fraction = (epochsBefore + step / steps) / (epochsBefore + 1 + epochsAfter);
  const endsAt = left && left < MAX_LEFT ? Math.round(now + left) : undefined;
  const progress = { ...extent, fraction, step, steps, endsAt };

  const deadline = startedAt + limit;
  if (extent.scope === "epoch" || bar.isEvaluation || (left !== undefined && now + left <= deadline))
    return { progress };
  // A false alarm costs more than none, so even the most hopeful estimate has to miss the limit by a margin.
  // A redraw may reach the log only with the next one, a step later.
  const soonest = readAt + Math.min(byBar ?? 0, byPace ?? 0) - (pace ?? 0);
  const isLate = isSteady(bar, limit) && soonest > deadline + Math.max((deadline - now) / 10, limit / 20);
  // What was said stays, unless the limit has since been raised beyond it.
  if (needs !== undefined && needs > limit) return { progress, needs };
  return { progress, needs: isLate && endsAt ? endsAt - startedAt : undefined };
}
