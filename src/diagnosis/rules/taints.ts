import { say } from "../../locales/phrase.ts";
import { showTaint } from "../../snapshot/labels.ts";
import { groupBy } from "../../util/collections.ts";
import { inGeneral, staff } from "../finding.ts";
import { nodeNames, some } from "../names.ts";
import { chosenTaints, isAside, isAutomaticTaint, isControlPlaneTaint, outlookOf } from "../node-fits.ts";
import type { Rule } from "../rule.ts";

export const untoleratedTaint: Rule = ({ closest, permitted }) => {
  const nodes = closest.filter((nodeFit) => chosenTaints(nodeFit).length > 0);
  const tainted = nodes.flatMap((nodeFit) => chosenTaints(nodeFit).map(({ taint }) => ({ taint, node: nodeFit.node })));
  const byTaint = [...groupBy(tainted, ({ taint }) => showTaint(taint))];
  if (byTaint.length === 0) return undefined;
  const controlPlane = tainted.every(({ taint }) => isControlPlaneTaint(taint));
  const automatic = tainted.every(({ taint }) => isAutomaticTaint(taint));
  return {
    code: "untolerated-taint",
    summary: say("taint.summary", {
      taints: some(
        byTaint.map(([taint]) => taint),
        3,
      ),
    }),
    evidence: [
      ...byTaint.slice(0, 5).map(([taint, same]) => say("taint.evidence", { taint, nodes: nodeNames(same) })),
      say(controlPlane ? "taint.controlPlane" : automatic ? "taint.automatic" : "taint.versusSelector"),
    ],
    waitingHelps: outlookOf(closest),
    remedies: [
      controlPlane || automatic
        ? staff(say(automatic ? "taint.findOwner" : "short.addNode"))
        : inGeneral(staff(say(permitted ? "taint.grant" : "taint.decide"))),
    ],
    aside: isAside(nodes, closest),
  };
};
