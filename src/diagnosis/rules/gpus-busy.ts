import { misfitsOf } from "../../fit/fit.ts";
import { say } from "../../locales/phrase.ts";
import { sum } from "../../model/collections.ts";
import { gpusOf } from "../../model/pods.ts";
import { isGpu } from "../../model/quantity.ts";
import { you } from "../finding.ts";
import { holderLines } from "../holders.ts";
import type { Rule } from "../rule.ts";

export const gpusBusy: Rule = ({ closest, snapshot }) => {
  const busy = closest.filter((nodeFit) =>
    misfitsOf(nodeFit, "resource").some((short) => isGpu(short.resource) && short.requested <= short.allocatable),
  );
  if (busy.length === 0) return [];
  const holders = busy.flatMap(({ node }) => snapshot.podsOn(node)).filter((pod) => gpusOf(pod) > 0);
  return [
    {
      code: "gpus-busy",
      summary: say("busy.summary", { gpus: sum(holders, gpusOf) }),
      evidence: holderLines(holders, snapshot),
      waitingHelps: true,
      remedies: [you(say("busy.wait"))],
    },
  ];
};
