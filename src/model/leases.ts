import { SECOND } from "./duration.ts";
import { instant } from "./objects/common.ts";
import type { Snapshot } from "./snapshot.ts";

/** When the Lease was last renewed, if it has run out since. One that never existed is no fault: not all clusters elect. */
export function silentSince(name: string, namespace: string, snapshot: Snapshot): number | undefined {
  const { renewTime, leaseDurationSeconds = 40 } = snapshot.of("Lease").get(name, namespace)?.spec ?? {};
  const renewed = instant(renewTime);
  const asOf = snapshot.moment.asOf ?? snapshot.now;
  return renewed !== undefined && asOf - renewed > leaseDurationSeconds * SECOND ? renewed : undefined;
}
