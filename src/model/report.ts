import { z } from "zod";

/** A student's report of trouble. */
export const reportRecord = z.object({
  format: z.literal(1),
  group: z.string(),
  author: z.string(),
  at: z.number(),
  text: z.string().optional(),
  /** The run or workload that it is about, the code of its first finding, and its diagnosis as staff read it then. */
  target: z.string().optional(),
  cause: z.string().optional(),
  diagnosis: z.array(z.string()),
});
export type Report = z.infer<typeof reportRecord>;

/** Staff took a GPU back, and its holder is owed the reason. */
export const evictionRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  group: z.string(),
  target: z.string(),
  /** Whom to ping: a run's author. */
  author: z.string().optional(),
  by: z.string(),
  reason: z.string(),
  at: z.number(),
});
export type Eviction = z.infer<typeof evictionRecord>;

/** The store has lost its data. By group: the runs that were found again by their Jobs, and those that were not. */
export const lossRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  at: z.number(),
  groups: z.array(z.object({ group: z.string(), adopted: z.array(z.string()), lost: z.array(z.string()) })),
});
export type Loss = z.infer<typeof lossRecord>;
