import { envIn, hideEnv } from "../../domain/env.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import { lastSeenAt } from "../../snapshot/objects/event.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { type CustomWorkload, outlineOf } from "../../snapshot/operators/index.ts";
import type { Outline } from "../../snapshot/operators/operator.ts";
import { type AnyWorkload, isCustom, partsOf, podsAmong } from "../../snapshot/ownership.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { templatesOf } from "../../snapshot/workloads.ts";
import { unique } from "../../util/collections.ts";
import { lackingSets } from "./pod-sets.ts";

/** What the operators say of a workload, and of the workloads that they made for it. */
export interface OperatorReport {
  readonly workload: CustomWorkload;
  readonly state: Outline["state"];
  readonly parts: readonly AnyWorkload[];
  readonly pods: readonly Pod[];
  /** The innermost workload's come first, since the outer ones only repeat that it has failed. */
  readonly complaints: readonly string[];
}

/** These warnings are copies of a pod's or a gang's, or conflicts that the operator retries at once. */
const NOISE = /^Reissued from|^PodGroup |has been modified|already exists|no longer Ready/;

export function reportOf(workload: CustomWorkload, snapshot: Snapshot): OperatorReport {
  const parts = partsOf(workload, snapshot);
  const pods = podsAmong(parts);
  const { state } = outlineOf(workload);
  // A part that failed in a workload that goes on, such as one trial of many, is not the workload's trouble.
  const speakers = [workload, ...parts.filter(isCustom)]
    .filter((one) => state === "failed" || outlineOf(one).state !== "failed")
    .toReversed();
  // Events outlive their cause, so one counts only while a pod is lacking and none was made since.
  const isLacking = state !== "succeeded" && (pods.length === 0 || lackingSets(workload, pods).length > 0);
  const lastMade = pods.reduce((last, pod) => Math.max(last, createdAt(pod)), 0);
  const warnings = (isLacking ? speakers : [])
    .flatMap((speaker) => snapshot.eventsAbout(speaker))
    .filter((event) => event.type === "Warning" && lastSeenAt(event) >= lastMade && !NOISE.test(event.message))
    .map(({ reason, message }) => `${reason}: ${message}`);
  const words = unique([...speakers.flatMap((speaker) => outlineOf(speaker).complaints), ...warnings]);
  const env = words.length > 0 ? templatesOf(workload, snapshot).flatMap(({ spec }) => envIn(spec)) : [];
  return { workload, state, parts, pods, complaints: words.map((text) => hideEnv(text, env)) };
}
