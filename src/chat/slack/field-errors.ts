import { optionOf, type Text } from "../../locales/phrase.ts";
import { plainWords, type Reader, word } from "../../locales/wording.ts";
import type { Form } from "../../views/form.ts";

/**
 * Words a refusal by the fields that it is about, or returns undefined if it is about none. A reason belongs to the
 * option that it was thrown for, or else to the first field whose name or value it sets in bold or as code.
 */
export function fieldErrors(
  reasons: readonly Text[],
  { fields }: Form,
  texts: Readonly<Record<string, string>>,
  reader: Reader,
): Record<string, string> | undefined {
  const names = Object.keys(fields);
  const others = names.find((name) => fields[name]?.holdsOthers);
  const named = (text: string): string | undefined => names.find((name) => name === text || texts[name] === text);
  const owners = reasons.map((reason) => {
    const spans = word(reason, { ...reader, language: "en" });
    const option = optionOf(reason) ?? (spans[0]?.type === "bold" ? spans[0].text : undefined);
    if (option) return names.includes(option) ? option : others;
    return spans.map((span) => (span.type === "code" && span.text ? named(span.text) : undefined)).find(Boolean);
  });
  const first = owners.find(Boolean);
  if (!first) return undefined;
  const errors: Record<string, string> = {};
  for (const [index, reason] of reasons.entries()) {
    const name = owners[index] ?? first;
    // A reason may end in an example, which the next one must not run into.
    const before = errors[name]?.replace(/[^.!?…]$/u, "$&.") ?? "";
    errors[name] = `${before} ${plainWords(reason, reader)}`.trim();
  }
  return errors;
}
