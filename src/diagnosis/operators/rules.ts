import { chargeOf, linesOf, quotasFor } from "../../fit/quota.ts";
import { code, confidential, duration, say, type Text } from "../../locales/phrase.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import { apiKindOf } from "../../snapshot/objects/kinds.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { OPERATORS, outlineOf } from "../../snapshot/operators/index.ts";
import { ONE_GANG } from "../../snapshot/operators/operator.ts";
import { isCustom } from "../../snapshot/ownership.ts";
import { isLive, statusesOf } from "../../snapshot/pods.ts";
import { showAmount } from "../../snapshot/quantity.ts";
import { present, sum } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Code } from "../codes.ts";
import { staff, you } from "../finding.ts";
import { abridged, fullNameOf, nameOf } from "../names.ts";
import { podGroupOf } from "../queues/pod-group.ts";
import type { Rule } from "../rule.ts";
import { correctionFor } from "../rules/invalid.ts";
import { isWell } from "../subject.ts";
import { podOfSet } from "./pod-sets.ts";
import type { OperatorReport } from "./report.ts";

export const operatorSays = ({ workload }: OperatorReport, words: string): Text =>
  confidential(workload.metadata.namespace, say("operator.says", { text: abridged(words) }));

/** A working operator has acted on a new workload within this time. */
export const FIRST_ACTION = MINUTE;

/** Finds a workload, or one that was made for it, on which no operator has acted. */
const operatorMissing: Rule = ({ operator, pod, refusal, snapshot }) => {
  if (!operator || operator.complaints.length > 0 || !/^(new|active)$/.test(operator.state)) return undefined;
  const { workload, parts } = operator;
  const last = parts.findLast(isCustom) ?? workload;
  if (!parts.every(isCustom) || refusal !== undefined || podGroupOf(pod, snapshot)) return undefined;
  const [controller, pattern] =
    last.kind === "Other" ? [`${last.apiKind} controller`] : OPERATORS[last.kind].controller;
  const own = snapshot
    .of("Pod")
    .all()
    .filter((one) => pattern?.test(one.metadata.name) && isLive(one));
  const isDown = own.length > 0 && !own.some((one) => isWell(one, snapshot.now));
  const isUntouched = outlineOf(last).state === "new" && snapshot.eventsAbout(last).length === 0;
  const age = snapshot.now - createdAt(last);
  if (!isDown && (!isUntouched || age < FIRST_ACTION)) return undefined;
  const [first] = own;
  const isAbsent = pattern && !first && snapshot.of("Pod").covers();
  const values = { controller, namespace: last.metadata.namespace, kind: apiKindOf(last) };
  return {
    code: "operator-missing",
    summary: say("operator.missing", { name: nameOf(last) }),
    evidence: present(
      isAbsent && say("operator.absent", values),
      first && isDown && say("operator.down", { name: fullNameOf(first), controller, state: stateOf(first) }),
      first && !isDown && say("operator.runs", values),
      isUntouched && createdAt(last) > 0 && say("operator.untouched", { age: duration(age) }),
    ),
    waitingHelps: false,
    remedies: [staff(say(isAbsent ? "operator.install" : "operator.repair", values))],
  };
};

const stateOf = (pod: Pod): string =>
  statusesOf(pod)
    .map(({ state }) => state.waiting?.reason)
    .find(Boolean) ?? pod.status.phase;

type Topic = "rights" | "runtime" | "invalid" | "lock" | "deadline" | "metric";

/** These causes show only in an operator's own words. */
const COMPLAINTS: readonly (readonly [Code, Topic, RegExp])[] = [
  ["forbidden", "rights", /is forbidden: User \S+ cannot (?!create resource \\?"pods)/],
  [
    "workload-invalid",
    "runtime",
    /NoSupportingRuntime|RuntimeNot|RuntimeDisabled|Runtime\b.{0,120}not found|no runtime found/i,
  ],
  [
    "workload-invalid",
    "invalid",
    /ValidationFailed|FailedValidation|ValidationError|Invalid\w*(Spec|Metadata)|invalid spec|" is invalid|is not valid|templates?\b.{0,80}(not found|undefined)|failed to resolve \{\{/,
  ],
  ["operator-error", "metric", /^MetricsUnavailable/],
  ["waiting-for-lock", "lock", /Waiting for \S+ lock|postponed because too many workflows/],
  [
    "deadline-exceeded",
    "deadline",
    /DeadlineExceeded|exceeded its (active )?deadline|longer than (the )?specified deadline|Max duration limit/,
  ],
];

const complaint: Rule = ({ operator, refusal }) =>
  COMPLAINTS.flatMap(([cause, topic, pattern]) => {
    // A program's own last words, which some operators repeat, could match anything.
    const words = operator?.complaints.find((one) => one !== refusal && pattern.test(one.split("\n")[0] ?? ""));
    if (!operator || words === undefined) return [];
    const { workload } = operator;
    const { runtime, metric = "objectiveMetricName" } = outlineOf(workload);
    const key = topic === "runtime" && !runtime ? "invalid" : topic;
    const values = {
      name: nameOf(workload),
      runtime: confidential(workload.metadata.namespace, runtime ?? ""),
      metric: confidential(workload.metadata.namespace, metric),
      account: confidential(workload.metadata.namespace, /serviceaccount:[^:]+:([\w.-]+)/.exec(words)?.[1] ?? "?"),
    };
    return {
      code: cause,
      summary: say(`complaint.cause.${key}`, values),
      evidence: [operatorSays(operator, words)],
      waitingHelps: key === "deadline" ? undefined : key === "lock",
      remedies: [you(key === "invalid" ? correctionFor(words) : say(`complaint.advice.${key}`, values))],
    };
  });

const suspended: Rule = ({ operator }) => {
  if (operator?.state !== "suspended") return undefined;
  const { resumeBy = "spec.suspend: false" } = outlineOf(operator.workload);
  return {
    code: "job-suspended",
    summary: say("operator.suspended", { name: nameOf(operator.workload) }),
    evidence: [],
    waitingHelps: false,
    remedies: [you(say("operator.resume", { setting: resumeBy }))],
  };
};

/** The pods that were let in would wait for ever for the rest, and the rest for them. */
const quotaTooSmall: Rule = ({ operator, pod, stage, snapshot }) => {
  if (!operator || stage !== "admission") return undefined;
  const { podSets, gangKeyOf, staged } = outlineOf(operator.workload);
  if (gangKeyOf !== ONE_GANG || staged === "dependsOn") return undefined;
  const over = quotasFor(pod, snapshot)
    .flatMap((quota) => linesOf(quota, snapshot))
    .map((usage) => ({
      ...usage,
      asked: sum(podSets, (set) => set.count * chargeOf(podOfSet(operator.workload, set, snapshot), usage.line)),
    }))
    .find(({ asked, hard }) => asked > hard);
  if (!over) return undefined;
  const { line, asked, hard } = over;
  const quota = over.quota.metadata.name;
  return {
    code: "quota-exceeded",
    summary: say("operator.overQuota", { count: sum(podSets, ({ count }) => count), quota }),
    evidence: [say("quota.over", { line, quota, requested: showAmount(line, asked), hard: showAmount(line, hard) })],
    waitingHelps: false,
    remedies: [you(say("gang.fewer")), staff(say("quota.raise", { quota: code(quota) }))],
  };
};

/** These rules read an operator's workload as a whole. */
export const OPERATOR_RULES: readonly Rule[] = [operatorMissing, complaint, suspended, quotaTooSmall];
