import { styleText } from "node:util";
import { joined, say, type Text } from "../locales/phrase.ts";
import { plainWords, type Reader, type Span, word, wordDuration } from "../locales/wording.ts";
import { cleanText } from "../util/log-text.ts";
import { memoizeByKey } from "../util/memoize.ts";
import type { Card } from "./card.ts";

export interface Terminal extends Reader {
  readonly now: number;
  readonly colour: boolean;
  /** Times are in UTC without this. */
  readonly timeZone?: string;
  /** Maps people's ids to their names. */
  readonly names?: ReadonlyMap<string, string | undefined>;
  /** The reader uses the program `gpu`, so commands are spelt as it takes them. */
  readonly hasClient?: boolean;
}

/** The Swedish form of a date is ISO's. */
const clockIn = memoizeByKey(
  (timeZone: string) => new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
);

/** Turns `/gpu run image:x resume:True` into `gpu run --image x --resume`. */
const asFlags = (command: string): string =>
  command
    .slice(1)
    .replaceAll(/ ([a-z][-a-z]*):(True\b)?/g, (_, name: string, isSet) => ` --${name}${isSet ? "" : " "}`);

function showSpan(span: Span, terminal: Terminal): string {
  if ("id" in span) return (span.type === "user" ? "@" : "#") + cleanText(terminal.names?.get(span.id) ?? span.id);
  if (span.type === "time") {
    const at = clockIn(terminal.timeZone ?? "UTC").format(span.at) + (terminal.timeZone ? "" : " UTC");
    const gap = wordDuration(Math.abs(terminal.now - span.at), terminal.language);
    return plainWords(say(span.at <= terminal.now ? "time.ago" : "time.ahead", { at, gap }), terminal);
  }
  const isCommand = terminal.hasClient && span.type === "code" && span.text.startsWith("/gpu ");
  const text = cleanText(isCommand ? asFlags(span.text) : span.text);
  if (span.type === "plain" || !terminal.colour) return text;
  return styleText(span.type === "bold" ? "bold" : "cyan", text, { validateStream: false });
}

export function terminalLine(text: Text, terminal: Terminal): string {
  return word(text, terminal)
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
