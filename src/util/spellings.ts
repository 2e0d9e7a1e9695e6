const XML: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** A part of a value that is shorter than this could be ordinary text. */
const SHORTEST_PART = 8;

const isTelling = (part: string): boolean => part.length >= SHORTEST_PART;
const hex = (character: string, digits: number): string => character.charCodeAt(0).toString(16).padStart(digits, "0");
const inJson = (value: string): string => JSON.stringify(value).slice(1, -1);
const inUrl = (value: string): string => encodeURIComponent(value.toWellFormed());

/** A program may print a value line by line, or as JSON or a URL spells it. */
export function usualSpellingsOf(value: string): string[] {
  const lines = value.split("\n").map((line) => line.trim());
  return [value, ...lines.filter(isTelling), inJson(value), inUrl(value)];
}

/** Returns the characters that the value alone decides, at each of the three places where it can start in base64. */
function inBase64(value: string): string[] {
  const bytes = Buffer.from(value);
  const shifted = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString("base64")
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString("base64"), ...shifted];
}

/** Joins the lines into which the program `base64` breaks its output. */
export const unwrapped = (text: string): string => text.replaceAll(/\n(?<=^[A-Za-z\d+/]{76}\n)/gm, "");

/** Adds base64, and the escapes of Python, Go, XML and shells. */
export function allSpellingsOf(value: string): string[] {
  const url = inUrl(value).replaceAll(/[!'()*]/g, (one) => `%${hex(one, 2).toUpperCase()}`);
  const xml = value.replaceAll(/[&<>]/g, (one) => XML[one] ?? one);
  return [
    ...usualSpellingsOf(value),
    ...inBase64(value).filter(isTelling),
    ...[/[^ -~]/g, /[&<>]/g].map((escaped) => inJson(value).replaceAll(escaped, (one) => `\\u${hex(one, 4)}`)),
    url,
    url.replaceAll("%20", "+"),
    url.replaceAll("%2F", "/"),
    xml,
    ...["'", "&apos;", "&#39;", "&#x27;"].map((quote) => xml.replaceAll('"', "&quot;").replaceAll("'", quote)),
    ...[String.raw`'\''`, `'"'"'`].map((quote) => value.replaceAll("'", quote)),
    ...[/"/g, /["$`\\]/g, /['\\]/g].map((escaped) => value.replaceAll(escaped, "\\$&")),
  ];
}
