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
