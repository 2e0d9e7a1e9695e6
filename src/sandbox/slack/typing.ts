const PATH = /(?:(?!&[lg]t;)[^\s|`“”‘’])*/.source;
/** A name becomes a link if it ends in a top-level domain, which `py`, `sh` and `zip` are too. */
const NAME = /(?<![\w./@-])(?:[a-z\d-]+\.)+(?:com|org|net|edu|io|ai|dev|py|sh|zip)\b/.source;
const LINK = new RegExp(`\\bhttps?://\\w${PATH}|${NAME}(?:/${PATH})?`, "gi");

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
