import { type GpuKind, SLACK } from "./gpu-kinds.ts";
import { wordsIn } from "./gpu-models.ts";
import { vendorOf } from "./gpu-vendors.ts";
import type { Pod } from "./objects/pod.ts";

// These helpers read a run's `gpu-type`, such as `A100,H100` or `40GB`.

/** A run's pod carries its `gpu-type` in this annotation. */
export const GPU_TYPE = "gpubot/gpu-type";

export const gpuTypeOf = ({ metadata }: Pod): string | undefined => metadata.annotations?.[GPU_TYPE];

/** One alternative of a `gpu-type`. */
interface Wanted {
  readonly words: readonly string[];
  readonly gigabytes?: number;
}

const MEMORY = /(?<![\p{L}\p{N}.])(\d+(?:\.\d+)?) ?(?:gi?b?|гб)(?![\p{L}\p{N}.])/iu;
/** People say these words, but only some providers' labels have them. */
const OPTIONAL = /^(tesla|geforce|instinct|shared|gpu)$/;

export const alternativesIn = (type: string): Wanted[] =>
  type
    .split(/[,|/]/)
    .map((text) => ({
      words: wordsIn(text.replace(MEMORY, " ")).filter((word) => !OPTIONAL.test(word)),
      gigabytes: Number(MEMORY.exec(text)?.[1]) || undefined,
    }))
    .filter(({ words, gigabytes }) => words.length > 0 || gigabytes);

export const isSlice = (words: readonly string[]): boolean => words.some((word) => /^mig$|\dg\./.test(word));

function isMet({ words, gigabytes = 0 }: Wanted, { name, memory = 0, resource }: GpuKind): boolean {
  const own = [vendorOf(resource)?.name ?? "", ...wordsIn(name)];
  // Whoever names a model means the whole card, unless they name a slice too.
  if (isSlice(own) && !isSlice(words) && words.some((word) => word !== own[0])) return false;
  // Neighbouring words may be typed as one, as in `RTX4090`.
  const runs = own.flatMap((_, from) => own.slice(from).map((__, more) => own.slice(from, from + more + 1).join("")));
  const isNamed = runs.includes(words.join("")) || words.every((word) => runs.includes(word));
  const isInName = own.includes(`${gigabytes}gb`) && isSlice(own) === isSlice(words);
  return isNamed && (isInName || memory >= (1 - SLACK) * gigabytes);
}

export function kindsMeeting<K extends GpuKind>(type: string, kinds: readonly K[]): K[] {
  const alternatives = alternativesIn(type);
  return kinds.filter((kind) => alternatives.some((wanted) => isMet(wanted, kind)));
}
