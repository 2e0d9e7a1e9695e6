import { digest } from "../util/digest.ts";

/** Normalising takes quadratic time over a run of accents, and a longer name is refused anyway. */
export const capped = (text: string): string => text.slice(0, 1000);

const SIGNS: Readonly<Record<string, string>> = { "+": "plus", "#": "sharp", "*": "star" };

/** `C++` gives `C-plus-plus`. Neither a channel's name nor a namespace can hold the signs that tell it from `C`. */
export const withSignsSpelt = (name: string): string =>
  capped(name).replaceAll(/(?<=[\p{L}\p{N}])(?:[+*]|#(?!\s*\p{N}))+/gu, (signs, at: number, whole: string) =>
    [signs.replaceAll(/./g, (sign) => `-${SIGNS[sign]}`), whole.slice(at + signs.length) && "-"].join(""),
  );

/** Returns a key that ignores letter case, accents and punctuation. Emoji and a sign after a word still count. */
export const likeness = (name: string): string =>
  wordsOf(
    withSignsSpelt(capped(name).normalize("NFKC")).replaceAll(
      /\p{Emoji_Presentation}|\p{Extended_Pictographic}/gu,
      (emoji) => ` u${emoji.codePointAt(0)?.toString(16)} `,
    ),
  );

/** Returns the letters and digits of a name, in lower case and without accents, joined by hyphens. */
export const wordsOf = (name: string): string =>
  capped(name)
    .normalize("NFKD")
    .replaceAll(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize()
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, "-")
    .replaceAll(/^-|-$/g, "");

/** `Grupo Ñandú` gives `grupo-nandu`. A name in another script, or a long one, is told apart by a digest. */
export function namespaceFor(name: string): string {
  const alike = likeness(name);
  const plain = likeness(alike.replaceAll(/[^a-z0-9]/g, "-"))
    .slice(0, 45)
    .replace(/-$/, "");
  const whole = plain && plain === alike ? plain : [plain, digest(alike || name)].filter(Boolean).join("-");
  return /^[a-z]/.test(plain) ? whole : `group-${whole}`;
}

/**
 * Returns the names to try for a group's channel on Slack, where one that is archived or unseen keeps its name taken.
 * All but the first are ASCII, which is all that Slack promises to accept.
 */
export const slackChannelNames = (name: string): string[] => [
  Array.from(likeness(name)).slice(0, 80).join(""),
  ...["gpu", "gpu2", "gpu3", "gpu4", "gpu5"].map((suffix) => `${namespaceFor(name)}-${suffix}`),
];
