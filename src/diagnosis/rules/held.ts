import type { Standing } from "../../domain/run.ts";
import { say, type Text, time } from "../../locales/phrase.ts";
import { type Finding, inGeneral, staff, you } from "../finding.ts";
import { nameOf, some } from "../names.ts";
import type { Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

export function heldByBot({ held }: Pick<Subject, "held">): Finding | undefined {
  const passing = { evidence: [], waitingHelps: true, remedies: [] };
  if (held?.closed) {
    const { reason, until } = held.closed;
    return { ...passing, code: reason, summary: say(`closed.${reason}`, { until: time(until) }) };
  }
  if (!held?.standing) return undefined;
  const { place, isRough, outsiders, mostGpus } = held.standing;
  const evidence = [
    ...estimateOf(held.standing),
    ...(outsiders > 0 ? [say("line.outsiders", { count: outsiders })] : []),
    ...(mostGpus === undefined ? [] : [say("line.capped", { max: mostGpus })]),
  ];
  const summary = isRough ? say("line.roughly", { place }) : say("line.summary", { ahead: place - 1, place });
  return { ...passing, code: "waiting-in-line", summary, evidence };
}

export function estimateOf({ by, probably, openEnded }: Standing): Text[] {
  return [
    ...(probably === undefined ? [] : [say("line.probably", { at: time(probably) })]),
    ...(by === undefined ? [] : [say("line.by", { at: time(by) })]),
    ...(openEnded ? [say("line.openEnded")] : []),
  ];
}

export const suspended: Rule = ({ workload, maker, stage }) => {
  // A CronJob's last Job may be over, and then it is the CronJob that is suspended.
  const paused = [stage === "idle" ? workload : maker, workload].find(
    (one) => (one.kind === "CronJob" || (one.kind === "Job" && stage !== "idle")) && one.spec.suspend,
  );
  if (!paused || stage === "scheduling") return undefined;
  return {
    code: "job-suspended",
    summary: say("suspended.summary", { name: nameOf(paused) }),
    evidence: [],
    waitingHelps: false,
    remedies: [inGeneral(you(say("suspended.resume")))],
  };
};

export const gated: Rule = ({ pod }) => {
  const gates = pod.spec.schedulingGates?.map(({ name }) => name) ?? [];
  if (gates.length === 0) return undefined;
  return {
    code: "scheduling-gated",
    summary: say("gated.summary", { gates: some(gates) }),
    evidence: [say("gated.evidence")],
    remedies: [staff(say("gated.controller"))],
  };
};
