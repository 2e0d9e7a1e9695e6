import type { Span } from "../../locales/wording.ts";
import { cleanText } from "../../util/log-text.ts";
import { clip } from "../clip.ts";

const ZERO_WIDTH = "\u200b";

/** Matches a URL, up to any character that could open a mention, code span or masked link, or else markup to escape. */
const ADDRESS_OR_MARKUP = /(https?:\/\/[^\s\\*`|[\]<]+)|@(everyone|here)|[\\*_~`|[\]<]/g;

/** Escapes markup, mentions and masked links. URLs are left alone, since a backslash would break them. */
function escape(text: string): string {
  return text
    .replaceAll(
      ADDRESS_OR_MARKUP,
      (found, address?: string, everyone?: string) =>
        address ?? (everyone ? `@${ZERO_WIDTH}${everyone}` : `\\${found}`),
    )
    .replace(/^(\s*)([#>-])/, "$1\\$2");
}

function showSpan(span: Span): string {
  if ("id" in span) return `<${span.type === "user" ? "@" : "#"}${span.id}>`;
  if (span.type === "time") {
    const seconds = Math.floor(span.at / 1000);
    // The date is always shown, since a message is also read on later days and in other time zones.
    return `<t:${seconds}:s> (<t:${seconds}:R>)`;
  }
  const text = cleanText(span.text).replaceAll(/[\n\t]/g, " ");
  if (span.type === "plain") return escape(text);
  if (!text.trim()) return text;
  // Nothing escapes a backtick inside inline code, so a look-alike stands in for it.
  return span.type === "bold" ? `**${escape(text)}**` : `\`${text.replaceAll("`", "ˋ")}\``;
}

/** Renders one line of at most `max` characters. Text is cut before it is marked up, so no markup is left open. */
export function markdown(spans: readonly Span[], max: number): string {
  let line = "";
  for (const span of spans) {
    const shown = showSpan(span);
    const room = max - line.length;
    if (shown.length < room) {
      line += shown;
      continue;
    }
    // Escaping can double a plain text; code only gains its two backticks.
    const keep = span.type === "code" ? room - 2 : Math.floor((room - 4) / 2);
    return line + ("text" in span && keep > 1 ? showSpan({ ...span, text: clip(span.text, keep) }) : "…");
  }
  return line;
}

/** Renders a code block of at most `max` characters, keeping the end of the text. */
export function codeBlock(text: string, max: number): string {
  const inside = cleanText(text).replaceAll(/`(?=`)/g, `\`${ZERO_WIDTH}`);
  const room = max - "```\n\n```".length;
  return room <= 0 ? "" : `\`\`\`\n${inside.slice(-room).replace(/^[\udc00-\udfff]/, "")}\n\`\`\``;
}
