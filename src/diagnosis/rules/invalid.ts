import { say, type Text } from "../../locales/phrase.ts";
import { you } from "../finding.ts";
import { nameOf, quoted } from "../names.ts";
import type { Rule } from "../rule.ts";

/** The API server checks a pod more strictly than the template that it is made from. */
export const invalidPod: Rule = ({ workload, operator, refusal = "" }) => {
  // A request above its limit is left to the rule about LimitRanges, whose default is the usual cause.
  if (!refusal.includes('" is invalid: ') || refusal.includes("must be less than or equal to")) return undefined;
  const { namespace } = workload.metadata;
  return {
    code: "workload-invalid",
    summary: say("invalid.summary", { name: nameOf(operator?.workload ?? workload) }),
    evidence: [quoted(namespace, refusal.replace(/^.*?" is invalid: /s, ""))],
    waitingHelps: false,
    remedies: [you(correctionFor(refusal))],
  };
};

/** Says what to change, from the words with which an object was found invalid. */
export function correctionFor(words: string): Text {
  const max = /no more than (\d+) (characters|bytes)/.exec(words)?.[1];
  if (max) return say("invalid.shorten", { max });
  if (/Limit must be set for non overcommitable|must be equal to \S+ limit/.test(words)) return say("invalid.gpuLimit");
  const field = /\b((?:spec|metadata)\.[\w.[\]-]+): /.exec(words)?.[1];
  return field ? say("invalid.correctField", { field }) : say("complaint.advice.invalid");
}
