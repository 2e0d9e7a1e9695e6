import { podFrom } from "../fit/admission.ts";
import { maxBy } from "../model/collections.ts";
import { conditionOf, createdAt } from "../model/objects/common.ts";
import type { Pod } from "../model/objects/pod.ts";
import { isTerminating } from "../model/pods.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { podsOf, templateOf, type Workload } from "../model/workloads.ts";

/** What a diagnosis is about. */
export interface Subject {
  readonly workload: Workload;
  /** The pod that has the trouble or, at `admission`, the pod that the workload would make. */
  readonly pod: Pod;
  readonly stage: "admission" | "scheduling" | "on-node";
  /** Set while the bot holds a run, which then has no Job yet. */
  readonly held?: { readonly place?: number };
}

export const isWell = (pod: Pod): boolean =>
  pod.status.phase === "Succeeded" || (pod.status.phase === "Running" && conditionOf(pod, "Ready")?.status !== "False");

export function subjectOf(workload: Workload, snapshot: Snapshot): Subject {
  const pods = podsOf(workload, snapshot).filter((pod) => pod === workload || !isTerminating(pod));
  const troubled = pods.filter((pod) => !isWell(pod));
  const pod = maxBy(troubled, createdAt) ?? maxBy(pods, createdAt);
  if (pod) return { workload, pod, stage: pod.spec.nodeName ? "on-node" : "scheduling" };
  const { namespace, name } = workload.metadata;
  return { workload, pod: podFrom(templateOf(workload), namespace, `${name}-next`, snapshot), stage: "admission" };
}
