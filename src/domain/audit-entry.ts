import { z } from "zod";

/** One entry of the audit. Without a user, the bot acted on a house rule. */
export const auditEntry = z.object({
  format: z.literal(1),
  at: z.number(),
  user: z.string().optional(),
  group: z.string().optional(),
  /** The command with its options, or the button. */
  action: z.string(),
  outcome: z.enum(["done", "refused", "failed"]),
  /** The start of the answer, which names what was acted on. */
  answer: z.string(),
});
export type AuditEntry = z.infer<typeof auditEntry>;
