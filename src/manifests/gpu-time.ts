import { z } from "zod";
import type { Group } from "../domain/group.ts";
import { MAX_TIME } from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { podFrom } from "../fit/admission.ts";
import { say, type Text } from "../locales/phrase.ts";
import { closureFor, isOver, type Maintenance } from "../scheduler/closures.ts";
import { createdAt, instant } from "../snapshot/objects/common.ts";
import type { Objects } from "../snapshot/objects/kinds.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, isLive } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { podsOf } from "../snapshot/workloads.ts";
import { minBy, sum } from "../util/collections.ts";
import { nextAt } from "../util/local-time.ts";
import { PROJECT_LABEL } from "./manifest.ts";

// A Deployment has no deadline of its own, so the bot keeps its clock, in annotations.

/** This annotation says since when the workload has held GPUs without a break. */
export const SINCE = "gpubot/gpus-since";
/** This annotation holds the value of `SINCE` when the bot scaled the workload to zero, a space, and the rule. */
export const STOPPED = "gpubot/stopped";

export type Replicated = Objects["Deployment" | "StatefulSet"];

export const stopRule = z.enum(["time", "quiet-hours", "maintenance"]);
export interface GpuTimeStop {
  readonly at: number;
  readonly rule: z.infer<typeof stopRule>;
}

export const STOP_REASONS: Readonly<Record<GpuTimeStop["rule"], Text>> = {
  time: say("apply.why.time"),
  "quiet-hours": say("apply.why.quietHours"),
  maintenance: say("apply.why.maintenance"),
};

/** A workload holds GPUs no longer than a run may. */
export const longestTimeOf = ({ rules }: Group): number => Math.min(rules.longestTime, MAX_TIME);

export const askingFor = (gpus: number): RunSpec => ({ image: "", gpus, timeLimitSeconds: 0, env: [] });

export const appliedIn = (namespace: string, snapshot: Snapshot): Replicated[] =>
  [...snapshot.of("Deployment").in(namespace), ...snapshot.of("StatefulSet").in(namespace)].filter(
    ({ metadata }) => PROJECT_LABEL in metadata.labels && !metadata.deletionTimestamp,
  );

export const holdsGpus = (pod: Pod): boolean => gpusOf(pod) > 0 && isLive(pod);

/** Returns the GPUs that the workload asks for or, if an update has left older pods behind, those that they hold. */
export function gpusClaimedBy(workload: Replicated, snapshot: Snapshot): number {
  const { replicas, template } = workload.spec;
  if (replicas === 0) return 0;
  const asked = replicas * gpusOf(podFrom(template, workload.metadata.namespace, "", snapshot));
  return Math.max(asked, sum(podsOf(workload, snapshot).filter(holdsGpus), gpusOf));
}

export const heldSince = (workload: Replicated): number =>
  instant(workload.metadata.annotations?.[SINCE]) || createdAt(workload);

/** Returns when the house rules end a hold that began at `since`. If they already do, the time is `now` or earlier. */
export function stopFor(since: number, group: Group, windows: readonly Maintenance[], now: number): GpuTimeStop {
  const closed = closureFor(askingFor(1), group, windows, now);
  if (closed) return { at: now, rule: closed.reason };
  const { quietHours } = group;
  const time: GpuTimeStop = { at: since + longestTimeOf(group), rule: "time" };
  const stops = windows
    .filter((window) => !isOver(window, now))
    .map(({ start }): GpuTimeStop => ({ at: start, rule: "maintenance" }));
  if (quietHours) stops.push({ at: nextAt(quietHours.from, now, quietHours.timeZone), rule: "quiet-hours" });
  return minBy([time, ...stops], ({ at }) => at) ?? time;
}
