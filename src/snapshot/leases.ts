import { SECOND } from "../util/duration.ts";
import { instant } from "./objects/common.ts";
import type { Objects } from "./objects/kinds.ts";
import type { Snapshot } from "./snapshot.ts";

/** A kubelet renews its Lease four times in its duration, so this share of it is a missed renewal. */
const MISSED_RENEWAL = 0.3;

/** A successor takes a leader's Lease over only once it has run out, so that much silence is part of any restart. */
export const allowedSilence = ({ metadata, spec: { leaseDurationSeconds = 40 } }: Objects["Lease"]): number =>
  leaseDurationSeconds * SECOND * (metadata.namespace === "kube-node-lease" ? MISSED_RENEWAL : 1);

/**
 * Returns when the Lease was last renewed, if it has expired since. A missing Lease is no fault, since not all clusters
 * elect leaders.
 */
export function silentSince(name: string, namespace: string, snapshot: Snapshot): number | undefined {
  const { renewTime, leaseDurationSeconds = 40 } = snapshot.of("Lease").get(name, namespace)?.spec ?? {};
  const renewed = instant(renewTime);
  const asOf = snapshot.moment.asOf ?? snapshot.now;
  return renewed !== undefined && asOf - renewed > leaseDurationSeconds * SECOND ? renewed : undefined;
}
