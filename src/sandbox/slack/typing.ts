/** An address, or a name that ends in a well-known top-level domain. `py`, `sh` and `zip` are such domains too. */
const LINK =
  /\bhttps?:\/\/[^\s“”‘’]+|(?<![\w./@-])(?:[a-z\d-]+\.)+(?:com|org|net|edu|io|ai|dev|py|sh|zip)\b(?:\/[^\s“”‘’]*)?/gi;

/** Returns typed text as it reaches an app at worst: with curled quotes, entities, and names turned into links. */
export const asSlackSends = (typed: string): string =>
  typed
    .replaceAll(/(?<=^|[\s(:=])["']/g, (quote) => (quote === '"' ? "“" : "‘"))
    .replaceAll('"', "”")
    .replaceAll("'", "’")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll(LINK, (link) => (/^https?:/i.test(link) ? `<${link}>` : `<http://${link}|${link}>`));
