import { z } from "zod";

/** The pods of a run that has several. Each has the run's `gpus`. */
export const podSet = z.object({
  /** This many start together, or none does. */
  atOnce: z.number(),
  /** The pods of `nodes` find each other, and each needs the rest. */
  isGang: z.boolean().optional(),
  /** An applied Job goes on making pods until this many have succeeded. */
  completions: z.number().optional(),
});
export type PodSet = z.infer<typeof podSet>;

export const POD_LIMITS = { atOnce: 32, completions: 100, backoffLimit: 20 };

export const podsAtOnce = ({ pods }: { readonly pods?: PodSet }): number => pods?.atOnce ?? 1;

/** Counts the GPUs that a run holds with all its pods. */
export const totalGpus = (spec: { readonly gpus: number; readonly pods?: PodSet }): number =>
  spec.gpus * podsAtOnce(spec);
