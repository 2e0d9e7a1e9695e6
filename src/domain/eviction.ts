import { z } from "zod";

/** Records that staff took a GPU back, so that its holder can be told why. */
export const evictionRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  group: z.string(),
  target: z.string(),
  /** The run's author, who is pinged. */
  author: z.string().optional(),
  by: z.string(),
  reason: z.string(),
  /** `waiting` means that the target held no GPU, and `pending` that the cluster has yet to stop it. */
  state: z.enum(["waiting", "pending"]).optional(),
  at: z.number(),
});
export type Eviction = z.infer<typeof evictionRecord>;
