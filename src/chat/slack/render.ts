import type { ActionsBlock, KnownBlock, RichTextBlockElement, RichTextElement, SectionBlock } from "@slack/types";
import type { Key, Text } from "../../locales/phrase.ts";
import { type Reader, type Span, word } from "../../locales/wording.ts";
import type { Usernames } from "../../store/usernames.ts";
import { cleanText } from "../../util/log-text.ts";
import { type Button, type Card, type Fact, type Section, type Tone, usersIn } from "../../views/card.ts";
import { asText } from "../overflow.ts";
import { toPng } from "../picture.ts";
import { mrkdwn, notification, richText, shorten, textOf } from "./markup.ts";

// Slack rejects a message over its limits rather than cutting it. Escaping makes a text up to five times as long.
const MAX = {
  /** This counts the bytes of the blocks' JSON. The rest of Slack's 13,000 is kept for pictures and a footer. */
  blocks: 11_500,
  notification: 300,
  title: 150,
  line: 1500,
  code: 3000,
  facts: 10,
  allFacts: 3500,
  fact: 250,
  field: 2000,
  label: 75,
  buttons: 25,
  allButtons: 6500,
  files: 10,
};

/** Blocks have no colour, so a card that starts with no icon of its own gets one of these. */
const ICONS: Readonly<Record<Tone, string>> = { neutral: "", waiting: "🟡 ", active: "🔵 ", good: "🟢 ", bad: "🔴 " };

/** Slack returns a title with its emoji rewritten, so the block's id, which it leaves alone, repeats it after this. */
export const TITLE_ID = "title:";

/** A posted card's thread holds its files and takes no commands, so what says otherwise is reworded. */
const REWORDED: Partial<Record<Key, Key>> = {
  "card.shellOpen": "slackCards.shellOpen",
  "card.logAttached": "slackCards.logInThread",
  "dev.how": "slackCards.shellHow",
};

export interface SlackFile {
  readonly name: string;
  readonly data: Buffer;
}

export interface Rendered {
  readonly text: string;
  readonly blocks: KnownBlock[];
  /** These are still to be sent. The card's picture comes first. */
  readonly files: SlackFile[];
}

interface RenderOptions {
  readonly usernames?: Pick<Usernames, "get">;
  /** A message that only its asker sees notifies nobody, so it can have real mentions. */
  readonly isPrivate?: boolean;
}

type Words = (text: Text) => Span[];

const sizeOf = (part: unknown): number => Buffer.byteLength(JSON.stringify(part));
const plain = (text: string): Span => ({ type: "plain", text });
const bold = (span: Span): Span => (span.type === "plain" ? { ...span, type: "bold" } : span);
const isShown = (spans: readonly Span[]): boolean => textOf(spans).trim() !== "";

/** The one place where a card meets Block Kit and its size limits. */
export async function render(card: Card, reader: Reader, options: RenderOptions = {}): Promise<Rendered> {
  const words = await wordsFor(card, reader, options);
  const title = words(card.title ?? "");
  const paragraphs = card.sections.map((section) => paragraphOf(section, words));
  const opening = [title, ...paragraphs.flatMap(({ lines }) => lines)].find(isShown) ?? [];
  if (!/^\p{Extended_Pictographic}/u.test(textOf(opening))) opening.unshift(plain(ICONS[card.tone]));

  const text = label(title, MAX.title);
  const header: KnownBlock[] = isShown(title) ? [{ type: "header", block_id: TITLE_ID + text.text, text }] : [];
  const foot = [...renderFacts(card.facts ?? [], words), ...renderButtons(card.buttons ?? [], words)];
  const { elements, isCut } = renderBody(paragraphs, MAX.blocks - sizeOf([header, foot]));
  const body: KnownBlock[] = elements.length > 0 ? [{ type: "rich_text", elements }] : [];

  const { picture, overflow } = card;
  // A picture that cannot be painted must not keep a run's end from being told.
  const png = picture && (await toPng(picture.svg).catch(() => undefined));
  const files = [
    ...(picture && png ? [{ name: picture.name, data: png }] : []),
    ...(card.files ?? (overflow && isCut ? [{ name: overflow, data: asText(card, reader) }] : [])).slice(0, MAX.files),
  ];
  return {
    text: notification(shorten(opening, MAX.notification)).trim() || "…",
    blocks: [...header, ...body, ...foot],
    files: files.map(({ name, data }) => ({ name, data: Buffer.isBuffer(data) ? data : Buffer.from(data) })),
  };
}

/** Every mention in a posted message notifies, so all but the person to be pinged are only named. */
async function wordsFor(card: Card, reader: Reader, { usernames, isPrivate }: RenderOptions): Promise<Words> {
  const named = isPrivate ? [] : usersIn(card).filter((id) => id !== card.ping);
  const names = new Map(await Promise.all(named.map(async (id) => [id, (await usernames?.get(id)) ?? id] as const)));
  return (text) =>
    word(isPrivate ? text : reworded(text), reader).map((span) =>
      span.type === "user" && names.has(span.id) ? plain(names.get(span.id) ?? span.id) : span,
    );
}

const reworded = (text: Text): Text =>
  typeof text === "object" && "key" in text ? { ...text, key: REWORDED[text.key] ?? text.key } : text;

function label(spans: readonly Span[], max: number): { type: "plain_text"; text: string; emoji: false } {
  return { type: "plain_text", text: textOf(shorten(spans, max)).trim() || "…", emoji: false };
}

interface Paragraph {
  readonly lines: Span[][];
  readonly code: string;
}

function paragraphOf({ heading = "", lines = [], block = "" }: Section, words: Words): Paragraph {
  return { lines: [words(heading).map(bold), ...lines.map(words)].filter(isShown), code: cleanText(block).trimEnd() };
}

/** Renders as many whole lines as fit, and the end of each piece of code. */
function renderBody(
  paragraphs: readonly Paragraph[],
  max: number,
): { elements: RichTextBlockElement[]; isCut: boolean } {
  const elements: RichTextBlockElement[] = [];
  // This much is kept for the elements that wrap the next piece, and for the mark of a cut.
  const room = (): number => max - sizeOf(elements) - 300;
  const append = (separator: string, line: RichTextElement[]): void => {
    const last = elements.at(-1);
    if (last?.type !== "rich_text_section") elements.push({ type: "rich_text_section", elements: line });
    else for (const element of [{ type: "text", text: separator } as const, ...line]) merge(last.elements, element);
  };
  const cut = (): { elements: RichTextBlockElement[]; isCut: true } => {
    append("\n", [{ type: "text", text: "…" }]);
    return { elements, isCut: true };
  };
  for (const { lines, code } of paragraphs) {
    for (const [index, spans] of lines.entries()) {
      const line = shorten(spans, MAX.line).flatMap(richText);
      if (sizeOf(line) > room()) return cut();
      append(index === 0 ? "\n\n" : "\n", line);
    }
    if (!code) continue;
    // A character takes up to three bytes.
    const kept = Math.min(MAX.code, Math.floor(room() / 3));
    if (kept < 2) return cut();
    const text = code.slice(-kept).replace(/^[\udc00-\udfff]/, "");
    elements.push({ type: "rich_text_preformatted", elements: [{ type: "text", text }] });
  }
  return { elements, isCut: false };
}

/** Joins unstyled neighbours, since each element costs room. */
function merge(elements: RichTextElement[], next: RichTextElement): void {
  const last = elements.at(-1);
  if (last?.type === "text" && next.type === "text" && !last.style && !next.style) last.text += next.text;
  else elements.push(next);
}

function renderFacts(facts: readonly Fact[], words: Words): SectionBlock[] {
  const fields: NonNullable<SectionBlock["fields"]> = [];
  for (const fact of facts.slice(0, MAX.facts)) {
    const [name, value] = [shorten(words(fact.label), MAX.label), shorten(words(fact.value), MAX.fact)];
    const text = `${mrkdwn([bold(plain(textOf(name)))])}\n${mrkdwn(value)}`;
    // Without `verbatim`, Slack would turn bare names into mentions.
    const field = { type: "mrkdwn", text, verbatim: true } as const;
    if (isShown(value) && text.length <= MAX.field && sizeOf([...fields, field]) <= MAX.allFacts) fields.push(field);
  }
  return fields.length > 0 ? [{ type: "section", fields }] : [];
}

function renderButtons(buttons: readonly Button[], words: Words): ActionsBlock[] {
  const elements = buttons.slice(0, MAX.buttons).map(({ action, id, style, ...button }, index) => ({
    type: "button" as const,
    // Slack wants each button's `action_id` to differ, and refuses an empty value.
    action_id: `${action}:${index}`,
    value: id || undefined,
    text: label(words(button.label), MAX.label),
    style,
  }));
  while (sizeOf(elements) > MAX.allButtons) elements.pop();
  return elements.length > 0 ? [{ type: "actions", elements }] : [];
}
