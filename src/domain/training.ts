import { z } from "zod";

const progress = z.object({
  /**
   * The fraction and the end are those of the whole `training`, of one `epoch`, or of a `bar` of which the log does not
   * say what it covers.
   */
  scope: z.enum(["training", "epoch", "bar"]),
  fraction: z.number(),
  step: z.number(),
  steps: z.number(),
  epoch: z.number().optional(),
  epochs: z.number().optional(),
  endsAt: z.number().optional(),
});
export type TrainingProgress = z.infer<typeof progress>;

/** The value is text, since JSON has no `nan` or `inf`. */
export const figure = z.object({ name: z.string(), value: z.string() });
export type Figure = z.infer<typeof figure>;

/** What a program's log has shown of its progress and its figures. The series are stored apart, beside the log. */
export const training = z.object({
  progress: progress.optional(),
  /** The latest value of each figure. */
  figures: z.array(figure).optional(),
  /** How long the run would take, in milliseconds. This is set while that is surely more than its limit. */
  needs: z.number().optional(),
});
export type Training = z.infer<typeof training>;

/** Returns the delivery key of the early warning, which a run gets only once. */
export const overrunKeyOf = (id: string): string => `${id}:overrun`;
