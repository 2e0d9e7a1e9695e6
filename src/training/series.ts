import { z } from "zod";
import type { Reading } from "./figures.ts";

export const MAX_SERIES = 48;
/** The last places are kept for results, since those that matter most are printed at the very end. */
const KEPT_FOR_RESULTS = 16;
export const MAX_POINTS = 256;

export const series = z.object({
  name: z.string(),
  /** This is false while the number may be a mere setting. */
  isFigure: z.boolean(),
  /** `points` has every `stride`-th of the `count` values before the last. A null stands for `nan` or `inf`. */
  points: z.array(z.number().nullable()),
  stride: z.number(),
  count: z.number(),
  last: z.string(),
  /** The bar's step at which the last value was shown. */
  step: z.string().optional(),
});
export type Series = z.infer<typeof series>;

export const pointOf = (value: string): number | null => (Number.isFinite(Number(value)) ? Number(value) : null);

/** Adds a reading in place. A bar may be redrawn many times in one `step`, and only its last value then counts. */
export function addReading(all: Series[], { name, value, isResult, isWanted }: Reading, step?: string): void {
  const own = all.find((one) => one.name === name);
  if (!own) {
    const hasRoom = isWanted || all.length < MAX_SERIES - (isResult ? 0 : KEPT_FOR_RESULTS);
    if (hasRoom) all.push({ name, isFigure: isResult, points: [], stride: 1, count: 0, last: value, step });
    return;
  }
  if (step === undefined || step !== own.step) {
    if (own.count++ % own.stride === 0) own.points.push(pointOf(own.last));
    if (own.points.length > MAX_POINTS) {
      own.points = own.points.filter((_, index) => index % 2 === 0);
      own.stride *= 2;
    }
  }
  own.isFigure ||= isResult || value !== own.last;
  own.last = value;
  own.step = step;
}
