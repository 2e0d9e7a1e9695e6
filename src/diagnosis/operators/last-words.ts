import { outlineOf } from "../../snapshot/operators/index.ts";
import { gpusOf, mainContainerOf } from "../../snapshot/pods.ts";
import { maxBy } from "../../util/collections.ts";
import type { Finding } from "../finding.ts";
import { readExcerpt } from "../program/excerpt.ts";
import { explain } from "../program/explain.ts";
import { sightingOf } from "../program/sighting.ts";
import { firstMatch, SIGNATURES } from "../program/signatures/index.ts";
import type { Inquiry } from "../rule.ts";
import { podOfSet } from "./pod-sets.ts";
import type { OperatorReport } from "./report.ts";
import { operatorSays } from "./rules.ts";

/** Ray, KServe and Argo repeat a program's last words in their status, which outlives the pod and its log. */
export function lastWords(operator: OperatorReport, inquiry: Inquiry): Finding | undefined {
  const { workload, pods, complaints } = operator;
  const match = complaints
    .map((words) =>
      words.includes("OOMKilled")
        ? { cause: "out-of-memory" as const, line: words, name: undefined }
        : firstMatch(SIGNATURES, readExcerpt(words).fatal),
    )
    .find(Boolean);
  const sets = outlineOf(workload).podSets.toSorted((a, b) => b.count - a.count);
  // The program ran where the GPUs are, not in the pod that only submitted it.
  const pod = maxBy([...pods, ...sets.map((set) => podOfSet(workload, set, inquiry.snapshot))], gpusOf);
  if (!match || !pod) return undefined;
  const sighting = sightingOf({ ...inquiry, pod, workload: pod, maker: pod }, mainContainerOf(pod));
  return explain(match.cause, { ...sighting, ...match, evidence: [operatorSays(operator, match.line)] });
}
