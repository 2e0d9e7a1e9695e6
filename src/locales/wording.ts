import { IntlMessageFormat } from "intl-messageformat";
import { memoizeByKey } from "../util/memoize.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { ko } from "./ko/index.ts";
import type { Key, Phrase, Text } from "./phrase.ts";
import { ru } from "./ru/index.ts";

export const LANGUAGES = ["en", "es", "ru", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];
export const catalogues: Readonly<Record<Language, Record<Key, string>>> = { en, es, ru, ko };

const isLanguage = (name: string): name is Language => Object.hasOwn(catalogues, name);

/** The language of a tag such as `es-419` or `es_AR.UTF-8`, if there is a catalogue for it. */
export function languageOf(tag: string | undefined): Language | undefined {
  const name = tag?.toLowerCase().split(/[-_.:]/)[0] ?? "";
  return isLanguage(name) ? name : undefined;
}

/** Nothing can be worded without a reader, so nothing confidential can be shown by oversight. */
export interface Reader {
  readonly language: Language;
  readonly namespaces: "all" | readonly string[];
}

/** What a renderer has to know how to show. */
export type Span =
  | { readonly type: "plain" | "bold" | "code"; readonly text: string }
  | { readonly type: "time"; readonly at: number }
  | { readonly type: "user" | "channel"; readonly id: string };

const plain = (text: string): Span[] => (text === "" ? [] : [{ type: "plain", text }]);
const isList = (text: Text): text is readonly Text[] => Array.isArray(text);

export function word(text: Text, reader: Reader): Span[] {
  if (typeof text === "string" || typeof text === "number") return plain(String(text));
  if (isList(text)) return wordList(text, reader);
  switch (text.type) {
    case "phrase":
      return wordPhrase(text, reader);
    case "duration":
      return plain(wordDuration(text.ms, reader.language));
    case "joined":
      return wordEach(text.parts, reader).flatMap((part, i) => (i === 0 ? part : plain(text.separator).concat(part)));
    case "confidential": {
      const allowed = reader.namespaces === "all" || reader.namespaces.includes(text.namespace);
      return word(allowed ? text.text : text.otherwise, reader);
    }
    default:
      return [text];
  }
}

/** For labels, descriptions and logs, which have no styles. */
export function plainWords(text: Text, reader: Reader): string {
  return textOf(word(text, reader));
}

function textOf(spans: readonly Span[]): string {
  return spans
    .map((span) => (span.type === "time" ? new Date(span.at).toISOString() : "id" in span ? span.id : span.text))
    .join("");
}

function wordEach(parts: readonly Text[], reader: Reader): Span[][] {
  return parts.map((part) => word(part, reader)).filter((spans) => spans.length > 0);
}

const listFormat = memoizeByKey((language: Language) => new Intl.ListFormat(language === "en" ? "en-GB" : language));

function wordList(items: readonly Text[], reader: Reader): Span[] {
  const worded = wordEach(items, reader);
  if (worded.length < 2) return worded.flat();
  const parts = listFormat(reader.language).formatToParts(worded.map(textOf));
  return parts.flatMap((part) => (part.type === "literal" ? plain(part.value) : (worded.shift() ?? [])));
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

const unitFormat = memoizeByKey((language: Language) =>
  memoizeByKey((unit: string) => new Intl.NumberFormat(language, { style: "unit", unit })),
);

// Node 20 has no Intl.DurationFormat.
/** The largest unit and the next, as in "2 hr 5 min". */
export function wordDuration(ms: number, language: Language): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const largest = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  let rest = seconds;
  return UNITS.slice(largest, largest + 2)
    .flatMap(([unit, size], i) => {
      const count = Math.floor(rest / size);
      rest -= count * size;
      return count === 0 && i > 0 ? [] : unitFormat(language)(unit).format(count);
    })
    .join(" ");
}

const compiled = memoizeByKey((language: Language) =>
  memoizeByKey((key: Key) => {
    const source = catalogues[language][key]
      .replaceAll("'", "''")
      .replaceAll(/`([^`]+)`/g, "<asCode>$1</asCode>")
      .replaceAll(/\*\*(.+?)\*\*/g, "<asBold>$1</asBold>");
    return new IntlMessageFormat(source, language);
  }),
);

/** Catalogue texts are ICU messages in which `backticks` mark code and **stars** mark bold. */
export const compile = (key: Key, language: Language): IntlMessageFormat => compiled(language)(key);

function wordPhrase({ key, values }: Phrase, reader: Reader): Span[] {
  type Chunk = string | { spans: Span[] };
  const flatten = (chunks: Chunk[]): Span[] =>
    chunks.flatMap((chunk) => (typeof chunk === "string" ? plain(chunk) : chunk.spans));
  const styled =
    (type: "code" | "bold") =>
    (chunks: Chunk[]): Chunk => ({ spans: [{ type, text: textOf(flatten(chunks)) }] });
  const filled = Object.entries(values).map(([name, value]): [string, Chunk | number] => [
    name,
    typeof value === "number" ? value : { spans: word(value, reader) },
  ]);
  const parts = compile(key, reader.language).formatToParts<Chunk>({
    ...Object.fromEntries(filled),
    asCode: styled("code"),
    asBold: styled("bold"),
  });
  return flatten(parts.map((part) => part.value));
}

export const staffReader = ({ language }: Pick<Reader, "language">): Reader => ({ language, namespaces: "all" });
