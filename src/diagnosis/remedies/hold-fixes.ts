import { say } from "../../locales/phrase.ts";
import { usesDefaultScheduler } from "../../snapshot/pods.ts";
import type { Finding } from "../finding.ts";
import { nameOf } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { withPodSpec } from "./change.ts";
import { COST, editing, type Ways } from "./fix.ts";

/** Returns the ways past each thing that holds a workload back on purpose. */
export function holdWays({ maker, pod, stage }: Inquiry, findings: readonly Finding[]): Ways[] {
  return findings.flatMap(({ code: cause }): Ways[] => {
    if (cause === "job-suspended" && (maker.kind === "Job" || maker.kind === "CronJob")) {
      const after = structuredClone(maker);
      after.spec.suspend = false;
      const text = say("fix.resume", { name: nameOf(maker) });
      return [
        [[{ key: "resume", cost: COST.correction, by: "you", text, change: { op: "patch", object: maker, after } }]],
      ];
    }
    if (cause === "scheduling-gated") {
      const fix = editing("gates", COST.dropRule, say("fix.remove", { field: "schedulingGates" }), (spec) => ({
        ...spec,
        schedulingGates: undefined,
      }));
      // Gates are lifted on the pod itself, and may be a webhook's, which no template shows.
      const change =
        fix.edit && stage === "scheduling"
          ? { op: "patch" as const, object: pod, after: withPodSpec(pod, fix.edit) }
          : undefined;
      return [[[change ? { ...fix, edit: undefined, change } : fix]]];
    }
    if (cause !== "scheduler-missing" || usesDefaultScheduler(pod)) return [];
    const text = say("fix.set", { setting: "schedulerName: default-scheduler" });
    return [[[editing("scheduler", COST.less, text, (spec) => ({ ...spec, schedulerName: "default-scheduler" }))]]];
  });
}
