import { say } from "../locales/phrase.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { CODES } from "./codes.ts";
import { fallback } from "./fallback.ts";
import type { Finding } from "./finding.ts";
import { nameOf } from "./names.ts";
import type { Rule } from "./rule.ts";
import { gpusBusy } from "./rules/gpus-busy.ts";
import { imageNotFound } from "./rules/image.ts";
import { waitingInLine } from "./rules/line.ts";
import { quotaExceeded } from "./rules/quota.ts";
import { selectorMismatch } from "./rules/selector.ts";
import { untoleratedTaint } from "./rules/taints.ts";
import { requestTooLarge } from "./rules/too-large.ts";
import { isWell, type Subject } from "./subject.ts";
import { survey } from "./survey.ts";

const RULES: readonly Rule[] = [
  quotaExceeded,
  waitingInLine,
  selectorMismatch,
  requestTooLarge,
  untoleratedTaint,
  gpusBusy,
  imageNotFound,
];

/** Why the subject is not running as it should, most important first. Never empty. */
export function diagnose(subject: Subject, snapshot: Snapshot): Finding[] {
  if (isWell(subject.pod)) {
    return [
      {
        code: "healthy",
        summary: say("healthy.summary", { name: nameOf(subject.workload) }),
        evidence: [],
        remedies: [],
      },
    ];
  }
  const nodes = subject.stage === "on-node" ? { meant: [], closest: [] } : survey(subject.pod, snapshot);
  const inquiry = { ...subject, ...nodes, snapshot };
  const findings = RULES.flatMap((rule) => rule(inquiry));
  if (findings.length === 0) return [fallback(inquiry)];
  return findings.toSorted((a, b) => CODES.indexOf(a.code) - CODES.indexOf(b.code));
}
