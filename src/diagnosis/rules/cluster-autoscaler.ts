import { code, say, type Text, time } from "../../locales/phrase.ts";
import { autoscalerStatusIn, type NodeGroup, nodeGroupsIn } from "../../snapshot/cluster-autoscaler.ts";
import { lastSeenAt } from "../../snapshot/objects/event.ts";
import { abridged, some } from "../names.ts";
import type { Rule } from "../rule.ts";
import { ARRIVAL, autoscalerFinding } from "./autoscaler.ts";

const says = (text: string): Text => say("clusterAutoscaler.says", { text: abridged(text) });
const namesOf = (groups: readonly NodeGroup[]): Text =>
  groups.length > 0 ? some(groups.map(({ name }) => name)) : code("cluster-autoscaler");

export const clusterAutoscaler: Rule = (inquiry) => {
  const { pod, fitsNowhere, snapshot } = inquiry;
  const events = snapshot.eventsAbout(pod);
  const event = events.find(({ reason }) => /^(TriggeredScaleUp|NotTriggerScaleUp|FailedScaleUp)$/.test(reason));
  if (!event || (!fitsNowhere && snapshot.of("Node").covers())) return undefined;
  const status = autoscalerStatusIn(snapshot);
  const groups = nodeGroupsIn(snapshot);
  const evidence = [says(event.message)];

  const triggered = event.reason === "TriggeredScaleUp" ? /\[\{(\S+)/.exec(event.message)?.[1] : undefined;
  const backedOff = groups.filter(
    ({ name, scaleUp }) => scaleUp.status === "Backoff" && (!triggered || name === triggered),
  );
  const failures = [...events, ...(status ? snapshot.eventsAbout(status) : [])].filter(({ reason }) =>
    /^(FailedScaleUp|FailedToScaleUpGroup|ScaleUpTimedOut)$/.test(reason),
  );
  const errors = [
    ...backedOff.flatMap(({ scaleUp: { backoffInfo } }) =>
      backoffInfo ? `${backoffInfo.errorCode}: ${backoffInfo.errorMessage}` : [],
    ),
    ...failures.filter((failure) => failure !== event).map(({ message }) => message),
  ].slice(0, 2);

  if (triggered) {
    const asked = lastSeenAt(event);
    const gaveUp =
      backedOff.length > 0 ||
      failures.some((failure) => lastSeenAt(failure) >= asked && failure.message.includes(triggered));
    const since = say("clusterAutoscaler.asked", { since: time(asked) });
    return gaveUp || snapshot.now - asked > ARRIVAL
      ? autoscalerFinding("failed", code(triggered), [since, ...errors.map(says)], inquiry)
      : autoscalerFinding("provisioning", code(triggered), [since, ...evidence], inquiry);
  }
  if (event.reason === "FailedScaleUp" || /in backoff|not ready for scale-up/.test(event.message))
    return autoscalerFinding("failed", namesOf(backedOff), [...errors.map(says), ...evidence], inquiry);
  if (!/max (node group size|cluster .*limit|total nodes.*) reached/.test(event.message))
    return autoscalerFinding("no-match", namesOf(groups), evidence, inquiry);
  const full = groups.filter(({ health }) => (health.cloudProviderTarget ?? 0) >= (health.maxSize ?? Infinity));
  const sizes = full
    .slice(0, 4)
    .map(({ name, health }) => say("clusterAutoscaler.full", { name, max: health.maxSize ?? 0 }));
  return autoscalerFinding("limit", namesOf(full), [...sizes, ...evidence], inquiry);
};
