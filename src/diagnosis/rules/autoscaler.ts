import { misfitsOf } from "../../fit/fit.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { isGpu } from "../../snapshot/quantity.ts";
import { MINUTE } from "../../util/duration.ts";
import { type Finding, staff, you } from "../finding.ts";
import { chosenTaints, isLargeEnough, labelMeant, lacksGpu, unmetSelectors } from "../node-fits.ts";
import type { Inquiry } from "../rule.ts";

/** Both autoscalers give a node this long to arrive. */
export const ARRIVAL = 15 * MINUTE;

export type Verdict = "provisioning" | "limit" | "no-match" | "failed";

/** An autoscaler's verdict comes first, unless a node that is already there is the better way in. */
export function autoscalerFinding(verdict: Verdict, pools: Text, evidence: Text[], { pod, closest }: Inquiry): Finding {
  const largeEnough = closest.filter(
    (nodeFit) =>
      isLargeEnough(nodeFit) &&
      unmetSelectors(nodeFit).every(({ requirement }) => labelMeant(requirement, nodeFit.node)),
  );
  const selects = Object.keys(pod.spec.nodeSelector ?? {}).length > 0;
  const oneStepAway = largeEnough.some(
    (nodeFit) =>
      !lacksGpu(nodeFit) &&
      (misfitsOf(nodeFit, "cordoned").length > 0 ||
        chosenTaints(nodeFit).some(({ taint }) => selects || isGpu(taint.key))),
  );
  const busyNodesWouldDo = largeEnough.some(({ misfits }) =>
    misfits.every(({ reason }) => reason === "resource" || reason === "card"),
  );
  return {
    code: `autoscaler-${verdict}`,
    summary: say(`autoscaler.${verdict}`, { pools }),
    evidence,
    waitingHelps: verdict === "provisioning" ? true : busyNodesWouldDo ? undefined : false,
    remedies: {
      provisioning: [you(say("autoscaler.pendingIsFine"))],
      limit: [staff(say("autoscaler.raise"))],
      "no-match": [you(say("autoscaler.askOtherwise")), staff(say("autoscaler.allow"))],
      failed: [staff(say("autoscaler.repair"))],
    }[verdict],
    aside: verdict === "no-match" ? largeEnough.length > 0 : verdict !== "provisioning" && oneStepAway,
  };
}
