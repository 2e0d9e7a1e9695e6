import { groupBy } from "../util/collections.ts";
import { type Code, CODES, PLACEMENT } from "./codes.ts";
import type { Finding } from "./finding.ts";

const OF_TODAYS_NODES: readonly Code[] = ["no-gpu-nodes", "request-too-large", "selector-mismatch"];
const OF_A_KILLED_PROGRAM: readonly Code[] = ["program-failed", "init-failing", "probe-failed", "peer-failed"];

/** Maps each code to those that would mislead beside it: its effects, and what it makes irrelevant. */
const HIDES: Partial<Record<Code, readonly Code[]>> = {
  "preemption-under-way": PLACEMENT,
  "autoscaler-provisioning": PLACEMENT.filter((code) => code !== "preemption-under-way" && !/^volume-[ut]/.test(code)),
  "autoscaler-failed": OF_TODAYS_NODES,
  "autoscaler-limit": OF_TODAYS_NODES,
  "autoscaler-no-match": ["no-gpu-nodes"],
  "rollout-deadlock": ["gpus-busy", "gpus-fragmented"],
  "kueue-waiting": ["job-suspended", "scheduling-gated"],
  "gpu-admission-failed": OF_A_KILLED_PROGRAM,
  "deadline-exceeded": OF_A_KILLED_PROGRAM,
  evicted: OF_A_KILLED_PROGRAM,
};

/** Sorts the findings by importance, and keeps one for each code. */
export function rank(findings: readonly Finding[]): Finding[] {
  const hidden = new Set(
    findings.flatMap(({ code, aside }) => (aside ? [] : (HIDES[code] ?? []).filter((other) => other !== code))),
  );
  const ordered = findings
    .filter(({ code }) => !hidden.has(code))
    .filter((one) => !findings.some((other) => other !== one && other.overrides?.includes(one.code)))
    .toSorted(
      (a, b) => Number(a.aside ?? false) - Number(b.aside ?? false) || CODES.indexOf(a.code) - CODES.indexOf(b.code),
    );
  return [...groupBy(ordered, ({ code }) => code).values()].map(([first, ...others]) => {
    const further = others.filter(({ aside }) => !aside || first.aside).map(({ summary }) => summary);
    // Two containers with one fault give the same sentence twice.
    const lines = new Map([first.summary, ...first.evidence, ...further].map((line) => [JSON.stringify(line), line]));
    return { ...first, evidence: [...lines.values()].slice(1) };
  });
}
