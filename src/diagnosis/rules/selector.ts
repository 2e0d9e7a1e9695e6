import { misfitsOf } from "../../fit/fit.ts";
import { atMost, code, say } from "../../locales/phrase.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { showRequirement } from "../../model/labels.ts";
import { staff, you } from "../finding.ts";
import type { Rule } from "../rule.ts";

export const selectorMismatch: Rule = ({ closest }) => {
  const unmet = closest.flatMap((nodeFit) => misfitsOf(nodeFit, "selector"));
  const byRequirement = [...groupBy(unmet, ({ requirement }) => showRequirement(requirement))];
  if (byRequirement.length === 0) return [];
  return [
    {
      code: "selector-mismatch",
      summary: say("selector.summary", { requirements: byRequirement.map(([requirement]) => code(requirement)) }),
      evidence: byRequirement.map(([, misses]) => {
        const { key } = misses[0].requirement;
        const values = unique(misses.flatMap(({ actual }) => actual ?? []));
        return values.length > 0
          ? say("selector.values", { key, values: atMost(5, values.map(code)) })
          : say("selector.noLabel", { key });
      }),
      waitingHelps: false,
      remedies: [you(say("selector.correct")), staff(say("selector.label"))],
    },
  ];
};
