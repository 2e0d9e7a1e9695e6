import { z } from "zod";

/** An entry of the audit log. One without a user means that the bot enforced a house rule. */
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
