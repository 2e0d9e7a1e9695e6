import { styleText } from "node:util";
import { joined, say, type Text } from "../locales/phrase.ts";
import { type Language, plainWords, type Reader, type Span, word, wordDuration } from "../locales/wording.ts";
import { cleanText } from "../util/log-text.ts";
import type { Card } from "./card.ts";

export interface Terminal {
  readonly language: Language;
  readonly now: number;
  readonly colour: boolean;
}

/** Whoever has the terminal has the credentials or the dump, so they see everything. */
const readerAt = ({ language }: Terminal): Reader => ({ language, namespaces: "all" });

function showSpan(span: Span, terminal: Terminal): string {
  if ("id" in span) return (span.type === "user" ? "@" : "#") + span.id;
  if (span.type === "time") {
    const at = `${new Date(span.at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
    const gap = wordDuration(Math.abs(terminal.now - span.at), terminal.language);
    return plainWords(say(span.at <= terminal.now ? "time.ago" : "time.ahead", { at, gap }), readerAt(terminal));
  }
  const text = cleanText(span.text);
  if (span.type === "plain" || !terminal.colour) return text;
  return styleText(span.type === "bold" ? "bold" : "cyan", text, { validateStream: false });
}

export function terminalLine(text: Text, terminal: Terminal): string {
  return word(text, readerAt(terminal))
    .map((span) => showSpan(span, terminal))
    .join("");
}

export function terminalCard(card: Card, terminal: Terminal): string {
  const line = (text: Text): string => terminalLine(text, terminal);
  const heading = (text: Text | undefined): string[] =>
    text === undefined
      ? []
      : [showSpan({ type: "bold", text: terminalLine(text, { ...terminal, colour: false }) }, terminal)];
  const paragraphs = [
    heading(card.title),
    ...card.sections.map(({ heading: title, lines = [], block }) => [
      ...heading(title),
      ...[...lines.map(line), ...(block ? cleanText(block).split("\n") : [])]
        .filter(Boolean)
        .map((text) => `  ${text}`),
    ]),
    (card.facts ?? []).map(({ label, value }) => line(joined(": ", label, value))),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
