import { z } from "zod";
import { type Training, training } from "../domain/training.ts";
import { redrawIn } from "./bars.ts";
import { estimate, type RunClock } from "./estimate.ts";
import { figuresIn } from "./figures.ts";
import { afterLine, afterRedraw, barTracker } from "./main-bar.ts";
import { addReading, series } from "./series.ts";

/** All that has been learnt from a run's log. It is stored whole, so the series always agree with the cursor. */
export const logScan = z.object({
  format: z.literal(1),
  jobUid: z.string().optional(),
  /** The figure that the run's `rank` names. */
  wanted: z.string().optional(),
  /** The last text that was scanned. Unlike an offset, it can be found in any tail, and a rotated log lacks it. */
  cursor: z.string(),
  tracker: barTracker,
  series: z.array(series),
  summary: training,
});
export type LogScan = z.infer<typeof logScan>;

const CURSOR_LENGTH = 1000;
const MAX_REREAD = 2 ** 18;
/** This matches the start of each line or redraw that is long enough to say something. */
const LINES = /(?<![^\r\n])[^\r\n]{3,2000}/g;

export const emptyScan = (jobUid?: string): LogScan => ({
  format: 1,
  jobUid,
  cursor: "",
  tracker: {},
  series: [],
  summary: {},
});

/** Returns what still holds of a resuming run's progress while it waits for its next attempt. */
export const paused = ({ progress, figures }: Training): Training => ({
  progress: progress && { ...progress, endsAt: undefined },
  figures,
});

/** The next attempt of a run that resumes has a new log and new bars, but adds to the same curves. */
export const continuedScan = ({ series: earlier, summary }: LogScan, jobUid?: string): LogScan => ({
  ...emptyScan(jobUid),
  series: earlier,
  summary: paused(summary),
});

/** Returns where the scan left off in this part of the log, or undefined if that is not in it. */
export function resumeAt({ cursor }: LogScan, text: string): number | undefined {
  // A short cursor was the whole log, so it is at the start.
  const at = cursor.length < CURSOR_LENGTH ? text.indexOf(cursor) : text.lastIndexOf(cursor);
  return cursor && at >= 0 ? at + cursor.length : undefined;
}

/** The runtime may cut a line anywhere, even inside a number, so the last one waits unless it is a whole tqdm bar. */
function completeLength(text: string): number {
  const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
  return text.trimEnd().endsWith("]") && redrawIn(text.slice(end, end + 2000)) ? text.length : end;
}

/** Scans what is new in `text`, the end of a log with its redraws. The last line of a log that `hasEnded` is whole. */
export function scanLog(before: LogScan, text: string, clock: RunClock, hasEnded = false): LogScan {
  const [from, to] = [resumeAt(before, text) ?? 0, hasEnded ? text.length : completeLength(text)];
  if (to <= from) return before;
  const all = structuredClone(before.series);
  let { tracker } = before;
  const seen = new Set(before.cursor.match(LINES));
  let end = from;
  for (const { 0: line, index } of text.slice(from, to).matchAll(LINES)) {
    const redraw = redrawIn(line);
    tracker = afterLine(redraw ? afterRedraw(tracker, redraw) : tracker, line);
    // A bar that starts over still shows the figures of its last epoch.
    const readings =
      redraw?.purpose === "loading" || redraw?.step === 0 ? [] : figuresIn(line, redraw !== undefined, before.wanted);
    const step = redraw && [(redraw.epoch ?? tracker.bar?.epoch)?.number, redraw.step, redraw.steps].join();
    for (const reading of readings) addReading(all, reading, step);
    // The cursor stays before lines that only repeat, such as a warning, since it would match their later copies too.
    if (redraw || readings.length > 0 || !seen.has(line)) end = Math.min(from + index + line.length + 1, to);
    seen.add(line);
  }
  if (to - end > MAX_REREAD) end = to;
  if (end === from) return before;
  const { progress, needs } = before.summary;
  const figures = all.filter(({ isFigure }) => isFigure).map(({ name, last }) => ({ name, value: last }));
  return {
    ...before,
    cursor: text.slice(Math.max(0, end - CURSOR_LENGTH), end),
    tracker,
    series: all,
    summary: {
      // The time left counts from when a bar was drawn, so other lines must not push the end back.
      ...(tracker.bar === before.tracker.bar ? { progress, needs } : estimate(tracker, clock, needs)),
      figures: figures.length > 0 ? figures : undefined,
    },
  };
}

export const isBlank = ({ progress, figures }: Training): boolean => !progress && !figures;
