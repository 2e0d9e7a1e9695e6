import { createdAt } from "../../snapshot/objects/common.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { type AnyWorkload, isCustom } from "../../snapshot/ownership.ts";
import { gpusOf, isLive, mainContainerOf, statusesOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { ownerOf } from "../../snapshot/workloads.ts";
import { groupBy, maxBy } from "../../util/collections.ts";
import { failedAt, inOrderOfFailure, likeliestBlocker } from "../culprit.ts";
import { isWell, type Subject, subjectOf } from "../subject.ts";
import { lackingSets, podOfSet } from "./pod-sets.ts";
import { type OperatorReport, reportOf } from "./report.ts";

/** An operator's workload is diagnosed through its most troubled part, or else through a pod that it has yet to make. */
export function subjectOfAny(workload: AnyWorkload, snapshot: Snapshot): Subject {
  if (!isCustom(workload)) return subjectOf(workload, snapshot);
  const operator = reportOf(workload, snapshot);
  const refusal = operator.complaints.find((words) => REFUSAL.test(words));
  const part = refusal === undefined ? mostTroubled(operator, snapshot) : undefined;
  const pending = operator.pods.filter((pod) => isLive(pod) && !pod.spec.nodeName);
  return { ...(part ?? withoutPod(operator, refusal, snapshot)), pending, operator };
}

const REFUSAL = /pods? (\\?"[^"]*" )?is forbidden|admission webhook .* denied|failed calling webhook|AdmissionPolicy/;

/** A worker's init container only waits for its master, so it is never the cause while another pod has trouble. */
const isInitializing = (pod: Pod): boolean =>
  statusesOf(pod).every(({ state, restartCount }) => restartCount === 0 && !state.terminated?.exitCode) &&
  pod.status.initContainerStatuses?.some(({ state }) => state.running) === true;

function mostTroubled({ state, parts, pods }: OperatorReport, snapshot: Snapshot): Subject | undefined {
  const subjects = parts.flatMap((part) =>
    isCustom(part) || ownerOf(part, snapshot) ? [] : subjectOf(part, snapshot),
  );
  const onNode = subjects.filter(({ stage }) => stage === "on-node");
  const well = whileWell(onNode.filter(({ pod }) => isWell(pod, snapshot.now)));
  if (state === "succeeded") return well;

  const lastMade = pods.reduce((last, pod) => Math.max(last, createdAt(pod)), 0);
  const isRetried = (pod: Pod): boolean => state !== "failed" && !isLive(pod) && (failedAt(pod) ?? 0) < lastMade;
  const troubled = onNode.filter(({ pod }) => !isWell(pod, snapshot.now) && !isRetried(pod));
  const about = (pod: Pod | undefined): Subject | undefined => subjects.find((subject) => subject.pod === pod);
  const [first, ...later] = inOrderOfFailure(troubled.map(({ pod }) => pod).filter(failedAt));
  const ofFirst = about(first);
  const failed = ofFirst && { ...ofFirst, partners: [...later, ...(ofFirst.partners ?? [])] };
  const waiting = about(likeliestBlocker(subjects.flatMap(({ stage, pod }) => (stage === "scheduling" ? pod : []))));
  // A pod that never started makes its partners fail, so it comes before them.
  const unstarted = troubled.find(
    ({ pod }) => pod.status.phase === "Pending" && !failedAt(pod) && !isInitializing(pod),
  );
  if (state === "failed") return failed ?? unstarted ?? waiting ?? subjects.find(({ refusal }) => refusal);
  return (
    subjects.find(({ refusal }) => refusal) ??
    (waiting && { ...waiting, alsoTroubled: unstarted?.pod }) ??
    unstarted ??
    failed ??
    troubled[0] ??
    subjects.find(({ stage }) => stage === "admission") ??
    well
  );
}

/** The program's output is in the pod that launches the others, if there is one. */
function prominence({ pod }: Subject): number {
  const role = `${pod.metadata.name} ${mainContainerOf(pod)}`;
  const rank = /launcher|submitter/.test(role) ? 3 : /master|chief/.test(role) ? 2 : Math.sign(gpusOf(pod));
  return Number(isLive(pod)) * 4 + rank;
}

/** A program can hang, or leave its GPU unused, in a pod that looks well, so one pod of each other role is read too. */
function whileWell(subjects: readonly Subject[]): Subject | undefined {
  const byProminence = subjects.toSorted((a, b) => prominence(b) - prominence(a));
  const [first, ...others] = [...groupBy(byProminence, prominence).values()].map(([subject]) => subject);
  return first && { ...first, partners: others.map(({ pod }) => pod).filter(isLive) };
}

function withoutPod(
  { workload, state, parts, pods }: OperatorReport,
  refusal: string | undefined,
  snapshot: Snapshot,
): Subject {
  const isOver = refusal === undefined && (state === "failed" || state === "succeeded");
  const lacking = [workload, ...parts.filter(isCustom)]
    .toReversed()
    .flatMap((maker) => lackingSets(maker, pods).map((set) => ({ ...set, pod: podOfSet(maker, set, snapshot) })));
  const refused = /pods \\?"([^"]*)"/.exec(refusal ?? "")?.[1] ?? "";
  const set = isOver
    ? undefined
    : (lacking.find(({ name }) => refused.includes(`-${name.toLowerCase()}`)) ??
      maxBy(lacking, ({ pod }) => gpusOf(pod)));
  const pod = set?.pod ?? podOfSet(workload, { name: "pod", template: NO_TEMPLATE }, snapshot);
  const stage = (set ?? refusal) ? "admission" : "idle";
  return { workload: pod, maker: pod, pod, stage, pending: [], lacking: set?.count ?? 0, refusal };
}

const NO_TEMPLATE = { metadata: { labels: {} }, spec: { containers: [] } };
