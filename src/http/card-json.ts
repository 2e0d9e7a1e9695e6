import { z } from "zod";
import type { Usernames } from "../store/usernames.ts";
import { cleanText } from "../util/log-text.ts";
import { type Card, usersIn } from "../views/card.ts";
import type { Terminal } from "../views/terminal.ts";
import { wordsFor } from "./wording.ts";

const optional = z.string().optional();

export const cardShape = z.object({
  tone: z.string(),
  title: optional,
  sections: z.array(z.object({ heading: optional, lines: z.array(z.string()), block: optional })),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  buttons: z.array(z.object({ action: z.string(), id: z.string(), label: z.string(), style: optional })),
  files: z.array(z.object({ name: z.string(), data: z.base64() })),
});

/** Returns what chat would show, in words and without control characters. */
export async function cardJson(
  card: Card,
  terminal: Terminal,
  usernames: Usernames,
): Promise<z.infer<typeof cardShape>> {
  const names = await Promise.all(usersIn(card).map(async (id) => [id, await usernames.get(id)] as const));
  const words = wordsFor({ ...terminal, names: new Map(names) });
  const { tone, title, sections, facts = [], buttons = [], files = [] } = card;
  return {
    tone,
    title: title === undefined ? undefined : words(title),
    sections: sections.map(({ heading, lines = [], block }) => ({
      heading: heading === undefined ? undefined : words(heading),
      lines: lines.map(words).filter(Boolean),
      block: block && cleanText(block),
    })),
    facts: facts.map(({ label, value }) => ({ label: words(label), value: words(value) })),
    buttons: buttons.map((button) => ({ ...button, label: words(button.label) })),
    files: files.map(({ name, data }) => ({ name, data: Buffer.from(data).toString("base64") })),
  };
}
