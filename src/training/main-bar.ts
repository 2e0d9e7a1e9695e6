import { z } from "zod";
import { MINUTE, SECOND } from "../util/duration.ts";
import { epochHeadingIn, epochSettingIn, type Redraw } from "./bars.ts";

const epoch = z.object({ number: z.number(), of: z.number().optional() });
/** A point in the work, in steps and in the bar's own time, both counted across epochs. */
const mark = z.object({ steps: z.number(), time: z.number() });
export type Mark = z.infer<typeof mark>;

const mainBar = z.object({
  step: z.number(),
  steps: z.number(),
  elapsed: z.number(),
  left: z.number().optional(),
  isNamed: z.boolean(),
  isEvaluation: z.boolean(),
  epoch: epoch.optional(),
  /** A bar that names an epoch may still run through all of them, so this is unset until the log shows which it is. */
  covers: z.enum(["one-epoch", "all-epochs"]).optional(),
  countsFromZero: z.boolean(),
  /** The work of the epochs before this one. */
  before: mark,
  /** The pace is measured from here, since the first step includes the warm-up, or a jump to a checkpoint. */
  first: mark.optional(),
  /** The mean time of a step has stayed near `pace` since this point. */
  steady: mark.extend({ pace: z.number() }).optional(),
});
export type MainBar = z.infer<typeof mainBar>;

/** Tracks the one bar, among all that a program draws, that says most about the whole run. */
export const barTracker = z.object({
  bar: mainBar.optional(),
  /** This heading belongs to the next bar that begins. */
  heading: epoch.optional(),
  epochs: z.number().optional(),
  /** Hugging Face's Trainer is at work, whose unnamed bar covers all steps. */
  isTrainer: z.boolean().optional(),
});
export type BarTracker = z.infer<typeof barTracker>;

const TRAINER_LOG = /\{'(?:loss|eval_loss)': .{0,1000}'epoch': /;
const PACE_TOLERANCE = 0.2;

export const markOf = ({ before, step, elapsed }: MainBar): Mark => ({
  steps: before.steps + step,
  time: before.time + elapsed,
});

/** Returns the mean time of a step. */
export function paceOf(bar: MainBar): number | undefined {
  const { steps, time } = markOf(bar);
  const { first } = bar;
  return first && steps > first.steps && time > first.time ? (time - first.time) / (steps - first.steps) : undefined;
}

export function afterLine(tracker: BarTracker, line: string): BarTracker {
  if (!/epoch/i.test(line)) return tracker;
  return {
    ...tracker,
    heading: epochHeadingIn(line) ?? tracker.heading,
    epochs: epochSettingIn(line) ?? tracker.epochs,
    isTrainer: tracker.isTrainer || TRAINER_LOG.test(line),
  };
}

export function afterRedraw(tracker: BarTracker, redraw: Redraw): BarTracker {
  const { bar, heading } = tracker;
  if (redraw.purpose === "loading" || (redraw.purpose === "evaluation" && bar && !bar.isEvaluation)) return tracker;
  if (!bar || (bar.isEvaluation && redraw.purpose === "work")) return begin(tracker, redraw);

  const isTrainers = tracker.isTrainer && !bar.isNamed;
  if (redraw.steps === bar.steps) {
    const isNextEpoch = bar.step === bar.steps && redraw.epoch && redraw.epoch.number !== bar.epoch?.number;
    const goesOn = redraw.source === "keras" ? !heading : redraw.elapsed >= bar.elapsed && !isNextEpoch;
    if (goesOn && redraw.step >= bar.step) return { ...tracker, bar: moved(bar, redraw) };
    if (!isTrainers) return begin(tracker, redraw, bar);
  }
  // Another bar is taken for an inner one, such as an evaluation's, until it has outlasted the main one.
  const patience = isTrainers ? 5 * MINUTE : bar.step < bar.steps && !heading ? 5 * SECOND : 0;
  if (patience > 0 && redraw.elapsed < (bar.left ?? 0) + patience) return tracker;
  return begin({ ...tracker, isTrainer: tracker.isTrainer && !isTrainers }, redraw);
}

/** `previous` is the same bar before it started over. */
function begin(tracker: BarTracker, redraw: Redraw, previous?: MainBar): BarTracker {
  const named = redraw.epoch ?? tracker.heading;
  const carried = named && previous;
  const bar: MainBar = {
    step: 0,
    steps: redraw.steps,
    elapsed: 0,
    isNamed: redraw.isNamed,
    isEvaluation: redraw.purpose === "evaluation",
    epoch: named,
    covers: named && (previous || named.number > 1) ? "one-epoch" : undefined,
    countsFromZero: carried?.countsFromZero ?? false,
    before: carried ? markOf(carried) : { steps: 0, time: 0 },
    first: carried?.first,
    steady: carried?.steady,
  };
  return { ...tracker, heading: undefined, bar: moved(bar, redraw) };
}

function moved(from: MainBar, { source, step, elapsed, left, epoch: named = from.epoch }: Redraw): MainBar {
  const spansEpochs = from.step > 0 && from.epoch && named?.number !== from.epoch.number;
  const bar: MainBar = {
    ...from,
    step,
    elapsed,
    left,
    epoch: named,
    covers: spansEpochs ? "all-epochs" : (from.covers ?? (named && source !== "tqdm" ? "one-epoch" : undefined)),
    countsFromZero: from.countsFromZero || named?.number === 0 || source === "lightning",
  };
  const now = markOf(bar);
  const pace = paceOf(bar);
  if (step > 0) bar.first ??= now;
  if (pace && !(bar.steady && Math.abs(pace / bar.steady.pace - 1) <= PACE_TOLERANCE)) bar.steady = { ...now, pace };
  return bar;
}
