import { z } from "zod";
import { nodeSelectorTerms } from "../snapshot/objects/common.ts";

// An applied Job may have an affinity of its own, so the bot's rules are added to whatever is there.

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const anyAffinity = z
  .looseObject({
    nodeAffinity: z.looseObject({ [REQUIRED]: nodeSelectorTerms.optional() }).optional(),
    podAffinity: z.looseObject({ [REQUIRED]: z.array(z.unknown()).optional() }).optional(),
  })
  .nullish();

/** A node has to meet only one term, so every term gets the requirements. */
export function withNodeRequirements(
  affinity: unknown,
  field: "matchExpressions" | "matchFields",
  requirements: readonly object[],
): object {
  const own = anyAffinity.parse(affinity);
  const terms = (own?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? [{}]).map((term) => ({
    ...term,
    [field]: [...(term[field] ?? []), ...requirements],
  }));
  return { ...own, nodeAffinity: { ...own?.nodeAffinity, [REQUIRED]: { nodeSelectorTerms: terms } } };
}

export function withPodTerm(affinity: unknown, term: object): object {
  const own = anyAffinity.parse(affinity);
  return { ...own, podAffinity: { ...own?.podAffinity, [REQUIRED]: [...(own?.podAffinity?.[REQUIRED] ?? []), term] } };
}
