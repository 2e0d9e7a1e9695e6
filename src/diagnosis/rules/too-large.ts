import { say } from "../../locales/phrase.ts";
import { groupBy, maxBy } from "../../model/collections.ts";
import { you } from "../finding.ts";
import { amount } from "../names.ts";
import type { Rule } from "../rule.ts";
import { tooLargeFor } from "../survey.ts";

export const requestTooLarge: Rule = ({ closest }) => {
  const excesses = closest.flatMap((nodeFit) => tooLargeFor(nodeFit).map((excess) => ({ ...excess, ...nodeFit })));
  const largest = [...groupBy(excesses, (excess) => excess.resource).values()].flatMap(
    (same) => maxBy(same, (excess) => excess.allocatable) ?? [],
  );
  if (largest.length === 0) return [];
  return [
    {
      code: "request-too-large",
      summary: say("tooLarge.summary"),
      evidence: largest.map(({ resource, requested, allocatable, node }) =>
        say("tooLarge.evidence", {
          requested: amount(resource, requested),
          allocatable: amount(resource, allocatable),
          node: node.metadata.name,
        }),
      ),
      waitingHelps: false,
      remedies: [
        you(say("remedy.askAtMost", { amounts: largest.map((most) => amount(most.resource, most.allocatable)) })),
      ],
    },
  ];
};
