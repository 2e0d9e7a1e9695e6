import { without } from "../diagnosis/remedies/what-if.ts";
import { fit, passesWithTime, signatureOf } from "../fit/fit.ts";
import { chargeOf, JOB_COUNT, linesOf, type QuotaLine, quotasFor } from "../fit/quota.ts";
import { bySize, hasMixedSizes, kindOf, rateOf } from "../snapshot/gpu-kinds.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { holdsResources } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { memoize } from "../util/memoize.ts";
import { freedAt } from "./entry.ts";

interface Places {
  /** The nodes that would take the pod once other pods have ended, with the smallest cards first. */
  readonly hosts: readonly Node[];
  /** The hosts that would take the pod now. */
  readonly roomy: readonly Node[];
  /** What fair share charges for the smallest of the hosts' cards. */
  readonly rate: number;
}

/** The facts about a pod shape that do not depend on which runs are released. */
export interface Prospects extends Places {
  /** How many such pods the quota admits if the group runs nothing else. */
  readonly maxInQuota: number;
  /** How many it admits beside the group's pods that have no time limit. */
  readonly atOnce: number;
}

/** Results are cached, since most groups ask for the same resources. */
export function prospectsIn(snapshot: Snapshot): (pod: Pod) => Prospects {
  const known = new Map<string | Pod, Places>();
  return memoize((pod: Pod) => {
    const signature = signatureOf(pod, snapshot) ?? pod;
    const places = known.get(signature) ?? placesOf(pod, snapshot);
    known.set(signature, places);
    const unused = quotaLinesFor(pod, snapshot).map((line) => ({ ...line, used: 0 }));
    return { ...places, maxInQuota: roomIn(unused, pod), atOnce: admittedAtOnce(pod, snapshot) };
  });
}

function placesOf(pod: Pod, snapshot: Snapshot): Places {
  const fits = fit(pod, snapshot).filter(({ misfits }) => misfits.every(passesWithTime));
  if (hasMixedSizes(snapshot.nodes)) fits.sort((a, b) => bySize(kindOf(a.node), kindOf(b.node)));
  return {
    rate: rateOf(fits[0]?.node, snapshot.nodes),
    hosts: fits.map(({ node }) => node),
    roomy: fits.filter(({ misfits }) => misfits.length === 0).map(({ node }) => node),
  };
}

export const quotaLinesFor = (pod: Pod, snapshot: Snapshot): QuotaLine[] =>
  quotasFor(pod, snapshot).flatMap((quota) => linesOf(quota, snapshot));

/** Returns for how many copies of the pod, all of one new Job, the quota's lines have room. */
export function roomIn(lines: readonly QuotaLine[], pod: Pod): number {
  return Math.min(
    ...lines.map(({ line, used, hard }) => {
      if (line === JOB_COUNT) return used < hard ? Infinity : 0;
      return chargeOf(pod, line) > 0 ? Math.floor((hard - used) / chargeOf(pod, line)) : Infinity;
    }),
  );
}

export const roomInQuota = (pod: Pod, snapshot: Snapshot): number => roomIn(quotaLinesFor(pod, snapshot), pod);

function admittedAtOnce(pod: Pod, snapshot: Snapshot): number {
  if (quotasFor(pod, snapshot).length === 0) return Infinity;
  const limited = snapshot
    .of("Pod")
    .in(pod.metadata.namespace)
    .filter((other) => holdsResources(other) && freedAt(other, snapshot) < Infinity);
  return roomIn(
    quotaLinesFor(pod, without(limited, snapshot)).filter(({ line }) => line !== JOB_COUNT),
    pod,
  );
}
