import type { Option } from "../../../commands/options.ts";

// Slack and the keyboard rewrite a command on its way. These functions undo that.

const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Matches a link, a mention or an entity. One pass decodes each of them once. */
const MARKUP =
  /<([@#][A-Z\d]+|![^<>|\s]+|(?:[a-z][a-z\d+.-]*:\/\/|mailto:|tel:)[^<>|\s]+)(?:\|([^<>]*))?>|&(?:amp|lt|gt);/g;

const decode = (text: string): string => text.replaceAll(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);

/** Slack makes up the address of a bare name such as `nvcr.io/x`. Any other address is the user's own. */
function linkText(address: string, label: string | undefined): string {
  if (/^(mailto|tel):/.test(address)) return label ?? address.replace(/^\w+:/, "");
  return label && [`http://${label}`, `http://${label}/`].includes(address) ? label : address;
}

/** A mention becomes its name again, unless the option wants its id: in a shell line, `<@U1>` would be a redirection. */
export const withoutMarkup = (text: string, syntax?: Option["syntax"]): string =>
  text.replaceAll(MARKUP, (entity, target?: string, label?: string) => {
    if (!target) return decode(entity);
    if (target.startsWith("!")) return `@${decode(label ?? target.slice(1)).replace(/^@/, "")}`;
    if (!/^[@#]/.test(target)) return decode(linkText(target, label));
    if (syntax === "mentions") return `<${target}>`;
    return label ? target.charAt(0) + decode(label) : target;
  });

/** A keyboard curls every quote, and not always the right way. Beside straight ones, curly ones are meant. */
const straightened = (line: string): string =>
  /["']/.test(line) ? line : line.replaceAll(/[“”]/g, '"').replaceAll(/[‘’]/g, "'");

/** Keyboards turn `--` into a long dash, and word processors turn a flag's hyphens into a shorter one. */
export const asShell = (line: string): string =>
  straightened(line)
    .replaceAll("—", "--")
    .replaceAll(/(?<!\S)–(?=[a-z][\w-])/gi, "--")
    .replaceAll(/(?<!\S)–(?=\w)/g, "-");
