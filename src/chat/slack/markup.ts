import type { RichTextElement } from "@slack/types";
import type { Span } from "../../locales/wording.ts";
import { cleanText } from "../../util/log-text.ts";
import { clip } from "../clip.ts";

const ZERO_WIDTH = "\u200b";
/** The date is always shown, since a message is also read on later days. It comes second, to read well after "at". */
const DATE = "{time} {date_short_pretty}";
const ADDRESS = /(https?:\/\/[^\s<>|"`]*[^\s<>|"`.,;:!?)…])/;

const secondsOf = (at: number): number => Math.floor(at / 1000);
const inUtc = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
const oneLine = (text: string): string => cleanText(text).replaceAll(/[\n\t]/g, " ");

/** Returns the spans with at most `max` characters of text among them. */
export function shorten(spans: readonly Span[], max: number): Span[] {
  const kept: Span[] = [];
  let room = max;
  for (const span of spans) {
    const text = textOf([span]);
    if (text.length >= room && (text.length > room || span !== spans.at(-1)))
      return [...kept, "text" in span ? { ...span, text: clip(`${text}…`, room) } : { type: "plain", text: "…" }];
    if (text) kept.push(span);
    room -= text.length;
  }
  return kept;
}

/** Returns one line for a place that takes no markup. */
export const textOf = (spans: readonly Span[]): string =>
  spans.map((span) => (span.type === "time" ? inUtc(span.at) : "id" in span ? span.id : oneLine(span.text))).join("");

/** Slack never parses the text of a rich text element, so nothing in it needs escaping. */
export function richText(span: Span): RichTextElement[] {
  if (span.type === "time")
    return [{ type: "date", timestamp: secondsOf(span.at), format: DATE, fallback: inUtc(span.at) }];
  if ("id" in span)
    return [span.type === "user" ? { type: "user", user_id: span.id } : { type: "channel", channel_id: span.id }];
  const text = oneLine(span.text);
  if (span.type !== "plain") return text ? [{ type: "text", text, style: { [span.type]: true } }] : [];
  return text
    .split(ADDRESS)
    .flatMap((part, i): RichTextElement[] =>
      part ? [i % 2 === 1 && URL.canParse(part) ? { type: "link", url: part } : { type: "text", text: part }] : [],
    );
}

/** Disarms links and mentions, which is all that Slack lets one escape. */
const escape = (text: string): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll(/@(?=here|channel|everyone)/gi, `@${ZERO_WIDTH}`);

/** Nothing escapes a style's mark or an emoji's name, but an invisible neighbour keeps it from counting. */
const unstyled = (text: string): string =>
  escape(text).replaceAll(/[*~`]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[\w+-]+:)/gi, `${ZERO_WIDTH}$&${ZERO_WIDTH}`);

function token(span: Exclude<Span, { text: string }>): string {
  if (span.type === "time") return `<!date^${secondsOf(span.at)}^${DATE}|${inUtc(span.at)}>`;
  return `<${span.type === "user" ? "@" : "#"}${escape(span.id)}>`;
}

/** Returns one line of `mrkdwn`, for a place that takes no rich text. */
export function mrkdwn(spans: readonly Span[]): string {
  const shown = spans.map((span) => {
    if (!("text" in span)) return token(span);
    const text = oneLine(span.text);
    if (span.type === "plain" || !text.trim()) return unstyled(text);
    // Nothing escapes a backtick inside inline code, so a look-alike stands in for it.
    return span.type === "bold" ? `*${unstyled(text.trim())}*` : `\`${escape(text).replaceAll("`", "ˋ")}\``;
  });
  return shown.join("");
}

/** Returns a message's top-level `text`, which notifications show. */
export const notification = (spans: readonly Span[]): string =>
  spans.map((span) => ("text" in span ? escape(oneLine(span.text)) : token(span))).join("");
