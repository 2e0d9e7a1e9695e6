import { SELECTED_NODE } from "../../fit/filters/volumes.ts";
import { duration, say, time } from "../../locales/phrase.ts";
import { claimsOf } from "../../snapshot/devices.ts";
import { silentSince } from "../../snapshot/leases.ts";
import { conditionOf, createdAt, instant } from "../../snapshot/objects/common.ts";
import { isTerminating, usesDefaultScheduler, volumeClaimsOf } from "../../snapshot/pods.ts";
import { SECOND } from "../../util/duration.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { knownAs } from "../holders.ts";
import { fullNameOf } from "../names.ts";
import { verdictsOn } from "../queues/pod-group.ts";
import type { Rule } from "../rule.ts";

/** A working scheduler has reported on a pod within this time. */
export const FIRST_ATTEMPT = 20 * SECOND;

export const schedulerMissing: Rule = ({ pod, stage, fitsNowhere, snapshot }) => {
  if (stage !== "scheduling" || pod.spec.schedulingGates?.length) return undefined;
  const isDefault = usesDefaultScheduler(pod);
  const silent = isDefault ? silentSince("kube-scheduler", "kube-system", snapshot) : undefined;
  const age = snapshot.now - createdAt(pod);
  // A pod that waits for a claim, or for a volume to be made, has no condition either.
  const waitsForObject =
    claimsOf(pod, snapshot).some(({ kind, spec }) => !spec || kind === "ResourceClaimTemplate") ||
    volumeClaimsOf(pod).some((name) => {
      const claim = snapshot.of("PersistentVolumeClaim").get(name, pod.metadata.namespace);
      return claim?.status.phase === "Pending" && claim.metadata.annotations?.[SELECTED_NODE];
    });
  // Some schedulers speak only through events, or through the pod's group.
  const hasSpoken = conditionOf(pod, "PodScheduled") ?? (isDefault ? undefined : verdictsOn(pod, snapshot)[0]);
  const unseen = !hasSpoken && !waitsForObject && (!isDefault || age > FIRST_ATTEMPT);
  if (!unseen && (silent === undefined || fitsNowhere)) return undefined;
  const name = pod.spec.schedulerName ?? "";
  return {
    code: "scheduler-missing",
    summary: isDefault ? say("scheduler.down") : say("scheduler.unknown", { name }),
    evidence: [
      ...(unseen ? [say("scheduler.unseen", { age: duration(age) })] : []),
      ...(silent === undefined ? [] : [say("scheduler.lease", { since: time(silent) })]),
    ],
    waitingHelps: false,
    remedies: isDefault
      ? [staff(say("scheduler.restart"))]
      : [inGeneral(you(say("missing.correct", { field: "schedulerName" }))), staff(say("scheduler.install", { name }))],
  };
};

export const preemption: Rule = ({ pod, snapshot }) => {
  const name = pod.status.nominatedNodeName;
  if (!name) return undefined;
  const node = snapshot.of("Node").get(name);
  const victims = node ? snapshot.podsOn(node).filter(isTerminating) : [];
  // With no victims left, the nomination is stale and the other rules say what is wrong.
  if (node && victims.length === 0 && snapshot.of("Pod").covers()) return undefined;
  return {
    code: "preemption-under-way",
    summary: say("preemption.summary", { node: name }),
    evidence: victims.slice(0, 4).map((victim) =>
      say("preemption.victim", {
        name: fullNameOf(knownAs(victim, snapshot)),
        until: time(instant(victim.metadata.deletionTimestamp) ?? snapshot.now),
      }),
    ),
    waitingHelps: true,
    remedies: [you(say("remedy.nothingToDo"))],
  };
};
