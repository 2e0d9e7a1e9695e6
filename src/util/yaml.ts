/** In YAML, `key:` with nothing after it is a null; to the person who wrote it, it is a key left out. */
export function withoutBlanks(value: unknown, isBlank = (item: unknown): boolean => item === null): unknown {
  if (Array.isArray(value)) return value.filter((item) => !isBlank(item)).map((item) => withoutBlanks(item, isBlank));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([, item]) => !isBlank(item));
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutBlanks(item, isBlank)]));
}

/** Text copied from a chat or a web page comes in a code fence, and with no-break spaces. Line numbers are kept. */
export function unpasted(text: string): string {
  const fenced = /^\s*```/.test(text) ? text.replaceAll(/^```\w*\r?$/gm, "") : text;
  return fenced.replaceAll("\u00a0", " ");
}
