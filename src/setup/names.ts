import { digest } from "../model/digest.ts";

/** Normalising takes quadratic time over a run of accents. What is this long is refused anyway. */
export const capped = (text: string): string => text.slice(0, 1000);

/** The same for names that differ only in letter case, accents or punctuation. */
export const likeness = (name: string): string =>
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
