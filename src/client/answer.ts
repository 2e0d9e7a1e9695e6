import * as z from "zod/mini";

const optional = z.optional(z.string());

/** What the bot answers to a command or a button. It has worded the card, and taken control characters out. */
export const answerShape = z.object({
  data: z.optional(z.record(z.string(), z.unknown())),
  card: z.object({
    tone: z.string(),
    title: optional,
    sections: z.array(z.object({ heading: optional, lines: z.array(z.string()), block: optional })),
    facts: z.array(z.object({ label: z.string(), value: z.string() })),
    buttons: z.array(z.object({ action: z.string(), id: z.string(), label: z.string(), style: optional })),
    files: z.array(z.object({ name: z.string(), data: z.string() })),
  }),
});

export type Answer = z.infer<typeof answerShape>;
export type Card = Answer["card"];
export type Button = Card["buttons"][number];
