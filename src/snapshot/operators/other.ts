import { z } from "zod";
import { conditions, optionalString } from "../objects/common.ts";
import { customResource, maskedString } from "../objects/custom.ts";
import { complaintsIn, inWords, type Outline, stateOf } from "./operator.ts";

const progress = { phase: optionalString, state: optionalString.catch(undefined), message: maskedString };

/** An object of a kind that has no adapter. It is known from a dump, or from the owner references of what it made. */
export const otherWorkload = customResource(
  "Other",
  { suspend: z.boolean().optional() },
  {
    ...progress,
    conditions,
    reason: optionalString,
    applicationState: z.object({ state: optionalString, errorMessage: maskedString }).default({}),
  },
).and(z.object({ apiKind: z.string() }));
export type OtherWorkload = z.infer<typeof otherWorkload>;

export function outlineOfOther({ spec, status }: OtherWorkload): Outline {
  const phase = status.phase ?? status.state ?? status.applicationState.state ?? "";
  const hasFailed = /fail|error/i.test(phase);
  const state = hasFailed
    ? "failed"
    : /^(succe|complete)/i.test(phase)
      ? "succeeded"
      : stateOf(status.conditions, spec.suspend);
  return {
    podSets: [],
    state: state === "new" && phase ? "active" : state,
    complaints: [
      ...(hasFailed ? inWords(status.reason ?? phase, status.message ?? status.applicationState.errorMessage) : []),
      ...complaintsIn(status.conditions, /^(Ready|Available|Succeeded)$/),
    ],
  };
}
