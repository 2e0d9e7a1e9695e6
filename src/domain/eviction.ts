import { z } from "zod";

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
  /** `waiting`: it held nothing. `pending`: the cluster has yet to stop it. */
  state: z.enum(["waiting", "pending"]).optional(),
  at: z.number(),
});
export type Eviction = z.infer<typeof evictionRecord>;
