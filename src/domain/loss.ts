import { z } from "zod";

/**
 * Records that the store lost its data. For each group it lists the runs that were rebuilt from their Jobs, and those
 * that were not.
 */
export const lossRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  at: z.number(),
  /** Only the newest data is missing, as after a crash or a restore. */
  isPartial: z.boolean().optional(),
  groups: z.array(z.object({ group: z.string(), adopted: z.array(z.string()), lost: z.array(z.string()) })),
});
export type Loss = z.infer<typeof lossRecord>;
