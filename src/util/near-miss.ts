import { distance } from "fastest-levenshtein";
import { minBy } from "./collections.ts";

/**
 * Returns the candidate that `wanted` probably meant, allowing for letter case, a typo, or a missing prefix or suffix.
 */
export function nearMiss(wanted: string, candidates: Iterable<string>): string | undefined {
  const lower = wanted.toLowerCase();
  const gap = (candidate: string): number => distance(lower, candidate.toLowerCase());
  const close = [...candidates].filter((candidate) => {
    const other = candidate.toLowerCase();
    const shorter = Math.min(lower.length, other.length);
    const contained = shorter >= 2 && (other.includes(lower) || lower.includes(other));
    return contained || gap(candidate) <= Math.min(3, Math.ceil(shorter / 3));
  });
  return minBy(close, gap);
}

const lettersOf = (name: string): string => name.toLowerCase().split("").toSorted().join("");

/** Two swapped letters are too far off for `nearMiss` in a name as short as `cpu`. */
export const hasSameLetters = (a: string, b: string): boolean => lettersOf(a) === lettersOf(b);
