import { gzipSync } from "node:zlib";
import { type APIButtonComponentWithCustomId, type APIEmbed, ButtonStyle, ComponentType } from "discord.js";
import { say, type Text } from "../../locales/phrase.ts";
import { plainWords, type Reader, type Span, word } from "../../locales/wording.ts";
import type { Usernames } from "../../store/usernames.ts";
import { sum } from "../../util/collections.ts";
import { type Button, type Card, type CardFile, type Section, type Tone, usersIn } from "../../views/card.ts";
import { clip } from "../clip.ts";
import { asText } from "../overflow.ts";
import { toPng } from "../picture.ts";
import { codeBlock, markdown } from "./markdown.ts";
import { MAX_FILE_BYTES } from "./rest.ts";

// Discord rejects text over these limits rather than cutting it.
const MAX = {
  content: 2000,
  title: 256,
  description: 4096,
  // The rest of Discord's 6,000 is kept for a footer.
  embed: 5800,
  line: 1500,
  fact: 250,
  facts: 9,
  label: 80,
  files: 10,
  rows: 5,
  buttonsInRow: 5,
};

const COLOURS: Readonly<Record<Tone, number>> = {
  neutral: 0x80848e,
  waiting: 0xf0b232,
  active: 0x5865f2,
  good: 0x23a55a,
  bad: 0xf23f43,
};

export interface Rendered {
  readonly body: {
    readonly content: string;
    readonly embeds: APIEmbed[];
    readonly components: { type: ComponentType.ActionRow; components: APIButtonComponentWithCustomId[] }[];
    readonly allowed_mentions: { parse: []; users?: string[] };
  };
  /** This body is sent instead if the upload fails. */
  readonly bodyWithoutFiles: Rendered["body"];
  readonly files: { readonly name: string; readonly data: Buffer }[];
}

interface RenderOptions {
  readonly names?: ReadonlyMap<string, string | undefined>;
  /** Only an interaction says how large a file may be. */
  readonly uploadLimit?: number;
}

type Words = (text: Text) => Span[];

/** Renders a card with its picture painted and its users named. */
export async function renderWhole(
  card: Card,
  reader: Reader,
  usernames?: Usernames,
  uploadLimit?: number,
): Promise<Rendered> {
  const { picture } = card;
  // A picture that cannot be painted must not keep a run's end from being told.
  const data = picture && (await toPng(picture.svg).catch(() => undefined));
  const rendered = await renderWithNames(card, reader, usernames, uploadLimit);
  if (!picture) return rendered;
  if (!data) return { ...rendered, body: rendered.bodyWithoutFiles };
  return { ...rendered, files: [{ name: picture.name, data }, ...rendered.files] };
}

/** In an embed, a mention is a bare id to a reader whose client has not loaded that member, so a name goes beside it. */
async function renderWithNames(
  card: Card,
  reader: Reader,
  usernames?: Usernames,
  uploadLimit?: number,
): Promise<Rendered> {
  const mentioned = usernames && !card.ping ? usersIn(card) : [];
  const names = await Promise.all(mentioned.map(async (id) => [id, await usernames?.get(id)] as const));
  return render(card, reader, { names: new Map(names), uploadLimit });
}

/** The one place where a card meets Discord's markup and size limits. */
export function render(
  card: Card,
  reader: Reader,
  { names, uploadLimit = MAX_FILE_BYTES }: RenderOptions = {},
): Rendered {
  const words: Words = (text) =>
    word(text, reader).flatMap((span) => {
      const name = span.type === "user" && names?.get(span.id);
      return name ? [span, { type: "plain", text: ` (${name})` }] : span;
    });
  const embed = card.ping ? undefined : renderEmbed(card, words);
  const cut =
    card.overflow && embed?.description?.endsWith("\n…") ? [{ name: card.overflow, data: asText(card, reader) }] : [];
  const body: Rendered["body"] = {
    content: card.ping ? renderSections(card.sections, words, MAX.content) : "",
    embeds: embed ? [embed] : [],
    components: renderRows(card.buttons ?? [], reader),
    allowed_mentions: card.ping ? { parse: [], users: [card.ping] } : { parse: [] },
  };
  const footer = { text: plainWords(say("reply.filesLost"), reader) };
  return {
    body,
    bodyWithoutFiles: { ...body, embeds: body.embeds.map((one) => ({ ...one, image: undefined, footer })) },
    files: (card.files ?? cut).slice(0, MAX.files).map((file) => upload(file, uploadLimit)),
  };
}

function upload({ name, data: content }: CardFile, limit: number): Rendered["files"][number] {
  const data = Buffer.isBuffer(content) ? content : Buffer.from(content);
  return data.length > Math.min(limit, MAX_FILE_BYTES)
    ? { name: `${name}.gz`, data: gzipSync(data, { level: 3 }) }
    : { name, data };
}

function renderEmbed(card: Card, words: Words): APIEmbed {
  const show = (text: Text, max: number): string => markdown(words(text), max);
  const title = card.title === undefined ? undefined : show(card.title, MAX.title);
  const fields = (card.facts ?? [])
    .slice(0, MAX.facts)
    .map(({ label, value }) => ({ name: show(label, MAX.label), value: show(value, MAX.fact), inline: true }))
    .filter(({ value }) => value.trim());
  const room = MAX.embed - (title?.length ?? 0) - sum(fields, ({ name, value }) => name.length + value.length);
  const description = renderSections(card.sections, words, Math.min(room, MAX.description));
  const image = card.picture && { url: `attachment://${card.picture.name}` };
  return { color: COLOURS[card.tone], title, description: description || undefined, fields, image };
}

/** Renders as many whole lines as fit. */
function renderSections(sections: readonly Section[], words: Words, max: number): string {
  let text = "";
  for (const { heading, lines = [], block } of sections) {
    const shown = lines.map((line) => markdown(words(line), MAX.line));
    if (heading !== undefined) {
      const spans = words(heading).map((span) => (span.type === "bold" ? { ...span, type: "plain" as const } : span));
      shown.unshift(`**${markdown(spans, MAX.line)}**`);
    }
    let separator = text ? "\n\n" : "";
    for (const line of shown.filter((candidate) => candidate.trim())) {
      if (text.length + separator.length + line.length > max - 2) return `${text}\n…`;
      text += separator + line;
      separator = "\n";
    }
    const fenced = block ? codeBlock(block, max - 2 - text.length - separator.length) : "";
    if (fenced) text += separator + fenced;
  }
  return text;
}

/** The rows are as even as they can be, so that no button is left alone below five. */
function renderRows(all: readonly Button[], reader: Reader): Rendered["body"]["components"] {
  const buttons = all.slice(0, MAX.rows * MAX.buttonsInRow).map((button) => renderButton(button, reader));
  const rows = Math.ceil(buttons.length / MAX.buttonsInRow);
  const startOf = (row: number): number => Math.ceil((row * buttons.length) / rows);
  return Array.from({ length: rows }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(startOf(row), startOf(row + 1)),
  }));
}

function renderButton({ action, id, label, style }: Button, reader: Reader): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    custom_id: `${action}:${id}`,
    label: clip(plainWords(label, reader), MAX.label),
    style: style === "danger" ? ButtonStyle.Danger : style === "primary" ? ButtonStyle.Primary : ButtonStyle.Secondary,
  };
}
