import { say } from "../../locales/phrase.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import { outlineOf } from "../../snapshot/operators/index.ts";
import { gpusOf, isPlaced } from "../../snapshot/pods.ts";
import { sum } from "../../util/collections.ts";
import { type Finding, you } from "../finding.ts";
import { nameOf, some } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { isWell } from "../subject.ts";
import { lackingSets } from "./pod-sets.ts";
import type { OperatorReport } from "./report.ts";
import { FIRST_ACTION, operatorSays } from "./rules.ts";

/** Where no rule has found anything, a workload is still not well just because one of its pods is. */
export function operatorFallback(
  operator: OperatorReport,
  { pod, stage, refusal, snapshot }: Inquiry,
): Finding | undefined {
  const { workload, state, pods, complaints } = operator;
  const name = nameOf(workload);
  const evidence = complaints.slice(0, 3).map((words) => operatorSays(operator, words));
  if (state === "failed")
    return {
      code: "operator-error",
      summary: say(pods.length > 0 ? "operator.failed" : "operator.failedWithoutPods", { name }),
      evidence,
      waitingHelps: false,
      remedies: [you(say("operator.correct"))],
    };
  const isPodWell = stage === "on-node" && isWell(pod, snapshot.now);
  const hasPod = stage === "on-node" || stage === "scheduling";
  if (refusal !== undefined || (hasPod && !isPodWell)) return undefined;
  if (evidence.length > 0)
    return {
      code: "operator-error",
      summary: say("operator.complains", { name }),
      evidence,
      remedies: [you(say("operator.correct"))],
    };
  if (state === "succeeded") {
    const gpus = sum(pods.filter(isPlaced), gpusOf);
    return {
      code: "healthy",
      summary: gpus > 0 ? say("operator.keepsGpus", { name, gpus }) : say("healthy.summary", { name }),
      evidence: [],
      remedies:
        gpus > 0
          ? [you(say("leftover.delete", { name, setting: outlineOf(workload).cleanUpBy ?? "ttlSecondsAfterFinished" }))]
          : [],
    };
  }
  const lacking = lackingSets(workload, pods).map((set) => set.name);
  // A server that is scaled to zero has a status and its parts, and wants no pod.
  const wantsNone = lacking.length === 0 && state === "active" && operator.parts.length > 0;
  if (wantsNone || (isPodWell && (lacking.length === 0 || outlineOf(workload).staged === "dependsOn")))
    return { code: "healthy", summary: say("healthy.summary", { name }), evidence: [], remedies: [] };
  const isYoung = snapshot.now - Math.max(...[workload, ...pods.slice(-50)].map(createdAt)) < FIRST_ACTION;
  return {
    code: "unknown",
    summary: say(isYoung ? "operator.starting" : "operator.lacksPods", { name }),
    evidence: lacking.length > 0 ? [say("operator.lacking", { sets: some(lacking) })] : [],
    waitingHelps: isYoung || undefined,
    remedies: isYoung ? [] : [{ by: "staff", text: say("operator.readLog") }],
  };
}
