import { say } from "../../../locales/phrase.ts";
import { conditionOf, holds } from "../../../snapshot/objects/common.ts";
import { present } from "../../../util/collections.ts";
import { staff, you } from "../../finding.ts";
import { canNeverFit, reasonOf, says, type Verdict, type Workload } from "./verdict.ts";

/** Judges what has happened to the workload itself: deactivation, an admission check or an eviction. */
export function aboutWorkload(own: Workload, queue: string): Verdict | undefined {
  const { namespace } = own.metadata;
  const eviction = holds(own, "Evicted") ? conditionOf(own, "Evicted") : undefined;
  const checks = own.status.admissionChecks.filter(({ state }) => state !== "Ready");
  const evidence = present(
    ...checks.map(({ name, state, message }) => message && says(namespace, `${name} (${state}): ${message}`)),
    eviction?.message && eviction.message !== reasonOf(own) && says(namespace, eviction.message),
  );
  const rejected = checks.find(({ state }) => state === "Rejected");
  if (rejected)
    return {
      summary: say("kueue.rejected", { check: rejected.name }),
      waitingHelps: false,
      evidence,
      remedies: [you(say("kueue.correctAndResend"))],
    };
  if (!own.spec.active)
    return {
      summary: say("kueue.deactivated"),
      waitingHelps: false,
      evidence,
      remedies: [you(say("kueue.reactivate", { name: own.metadata.name }))],
    };
  if (checks[0] && holds(own, "QuotaReserved"))
    return {
      summary: say("kueue.checking", { check: checks[0].name }),
      evidence,
      remedies: [staff(say("kueue.lookAtCheck", { check: checks[0].name }))],
    };
  if (eviction?.reason === "PodsReadyTimeout")
    return { summary: say("kueue.notReady", { queue }), evidence, remedies: [you(say("kueue.mendPods"))] };
  if (eviction?.reason !== "Preempted" || canNeverFit(reasonOf(own) ?? "")) return undefined;
  return {
    summary: say("kueue.preempted", { queue }),
    waitingHelps: true,
    evidence,
    remedies: [you(say("kueue.wait"))],
  };
}
