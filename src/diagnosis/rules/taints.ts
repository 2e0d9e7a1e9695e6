import { atMost, code, say } from "../../locales/phrase.ts";
import { groupBy } from "../../model/collections.ts";
import { showTaint } from "../../model/labels.ts";
import { staff } from "../finding.ts";
import { nodeNames } from "../names.ts";
import type { Rule } from "../rule.ts";
import { chosenTaints } from "../survey.ts";

export const untoleratedTaint: Rule = ({ closest }) => {
  const tainted = closest.flatMap((nodeFit) =>
    chosenTaints(nodeFit).map(({ taint }) => ({ taint, node: nodeFit.node })),
  );
  const byTaint = [...groupBy(tainted, ({ taint }) => showTaint(taint))];
  if (byTaint.length === 0) return [];
  return [
    {
      code: "untolerated-taint",
      summary: say("taint.summary", {
        taints: atMost(
          3,
          byTaint.map(([taint]) => code(taint)),
        ),
      }),
      evidence: [
        ...byTaint.slice(0, 5).map(([taint, nodes]) => say("taint.evidence", { taint, nodes: nodeNames(nodes) })),
        say("taint.versusSelector"),
      ],
      waitingHelps: false,
      remedies: [staff(say("taint.grant"))],
    },
  ];
};
