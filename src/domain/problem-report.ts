import { z } from "zod";

/** A student's report of trouble. */
export const reportRecord = z.object({
  format: z.literal(1),
  group: z.string(),
  author: z.string(),
  at: z.number(),
  text: z.string().optional(),
  /** These hold the run or workload concerned, the code of its first finding, and its diagnosis at the time. */
  target: z.string().optional(),
  cause: z.string().optional(),
  diagnosis: z.array(z.string()),
});
export type Report = z.infer<typeof reportRecord>;
