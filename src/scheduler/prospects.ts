import { without } from "../diagnosis/remedies/what-if.ts";
import { fit, passesWithTime, signatureOf } from "../fit/fit.ts";
import { chargeOf, linesOf, neverFits, quotasFor, quotaShortfalls } from "../fit/quota.ts";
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
  readonly exceedsQuota: boolean;
  /** How many such pods the quota admits at once, beside the group's pods that have no time limit. */
  readonly atOnce: number;
}

/** Results are cached, since most groups ask for the same resources. */
export function prospectsIn(snapshot: Snapshot): (pod: Pod) => Prospects {
  const known = new Map<string | Pod, Places>();
  return memoize((pod: Pod) => {
    const signature = signatureOf(pod, snapshot) ?? pod;
    const places = known.get(signature) ?? placesOf(pod, snapshot);
    known.set(signature, places);
    const exceedsQuota = quotaShortfalls(pod, snapshot, { newJob: true }).some(neverFits);
    return { ...places, exceedsQuota, atOnce: admittedAtOnce(pod, snapshot) };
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

function admittedAtOnce(pod: Pod, snapshot: Snapshot): number {
  if (quotasFor(pod, snapshot).length === 0) return Infinity;
  const limited = snapshot
    .of("Pod")
    .in(pod.metadata.namespace)
    .filter((other) => holdsResources(other) && freedAt(other, snapshot) < Infinity);
  const later = without(limited, snapshot);
  const lines = quotasFor(pod, later).flatMap((quota) => linesOf(quota, later));
  return Math.min(
    ...lines.map(({ line, used, hard }) =>
      chargeOf(pod, line) > 0 ? Math.floor((hard - used) / chargeOf(pod, line)) : Infinity,
    ),
  );
}
