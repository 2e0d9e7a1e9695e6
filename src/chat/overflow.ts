import { plainWords, type Reader } from "../locales/wording.ts";
import type { Card } from "../views/card.ts";

/** Returns the content of the file that carries sections which are too long for a message. */
export function asText({ sections }: Card, reader: Reader): string {
  const paragraphs = sections.map(({ heading = "", lines = [] }) =>
    [heading, ...lines]
      .map((line) => plainWords(line, reader))
      .filter(Boolean)
      .join("\n  "),
  );
  return `${paragraphs.join("\n\n")}\n`;
}
