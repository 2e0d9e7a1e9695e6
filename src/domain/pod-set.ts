import { z } from "zod";

/** The pods of a run that has several. Each has the run's `gpus`. */
export const podSet = z.object({
  /** This many start together, or none does. */
  atOnce: z.number(),
  /** The pods of `nodes` find each other, and each needs the rest. */
  isGang: z.boolean().optional(),
  /** An applied Job goes on making pods until this many have succeeded. */
  completions: z.number().optional(),
  isIndexed: z.boolean().optional(),
  /** This many failed pods of an applied Job are replaced. */
  backoffLimit: z.number().optional(),
});
export type PodSet = z.infer<typeof podSet>;

export const POD_LIMITS = { atOnce: 32, completions: 100, backoffLimit: 20 };

export const podsAtOnce = ({ pods }: { readonly pods?: PodSet }): number => pods?.atOnce ?? 1;

/** Counts the GPUs that a run holds with all its pods. */
export const totalGpus = (spec: { readonly gpus: number; readonly pods?: PodSet }): number =>
  spec.gpus * podsAtOnce(spec);

/** The pods of an applied Job are workers: Kubernetes replaces each by itself, and says when they are done. */
export const hasWorkers = ({ pods }: { readonly pods?: PodSet }): boolean => pods !== undefined && !pods.isGang;

/** A gang is given up once it has failed this often to get all its pods started. */
export const MAX_PARTIAL_STARTS = 5;

/** What an attempt's pods have come to. */
export const podsStatus = z.object({
  waiting: z.number(),
  running: z.number(),
  succeeded: z.number(),
  failed: z.number(),
  nodes: z.array(z.string()),
  /** The name of the pod whose log is on the card. */
  shown: z.string().optional(),
});
export type PodsStatus = z.infer<typeof podsStatus>;
