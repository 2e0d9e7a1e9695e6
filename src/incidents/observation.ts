import type { Group } from "../domain/group.ts";
import { allowedSilence } from "../snapshot/leases.ts";
import { instant } from "../snapshot/objects/common.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { MINUTE } from "../util/duration.ts";
import type { FaultCode, Sighting } from "./incident.ts";
import type { Memory } from "./memory.ts";

export interface AlertDelays {
  /** Shorter outages of the API server, the credentials or the store are not announced. */
  readonly outageAfter: number;
  /** Shorter faults of GPUs, services and webhooks are not announced, since a rolling restart causes those. */
  readonly faultAfter: number;
  /** Shorter recoveries do not end an incident, so that flapping counts as one incident. */
  readonly recoveryAfter: number;
}

export interface DetectorInput {
  readonly snapshot: Snapshot;
  readonly memory: Memory;
  readonly delays: AlertDelays;
  readonly groups: readonly Group[];
  readonly sharedNamespace?: string;
  /** There is no earlier observation, so a Lease is judged by its own timestamp. */
  readonly isOneOff?: boolean;
}

/** A detector finds one family of faults. */
export type Detector = (input: DetectorInput, nodesDown: ReadonlySet<string>) => Sighting[];

/** A node or component that is younger than this may still be starting. */
export const FIRST_MINUTES = { node: 10 * MINUTE, component: 5 * MINUTE };

/** Returns a fault if the subject's Lease has not changed for too long. The fault counts after the same time again. */
export function leaseSilence(
  { snapshot, memory, isOneOff }: DetectorInput,
  code: FaultCode,
  subject: string,
  namespace: string,
): Omit<Sighting, "concerns"> | undefined {
  const lease = snapshot.of("Lease").get(subject, namespace);
  const renewTime = lease?.spec.renewTime;
  if (!renewTime) return undefined;
  // Another process may have found the fault before this one began to observe.
  const knownSince = memory.activeFault(code, subject)?.since;
  const key = `lease/${namespace}/${subject}/${knownSince}`;
  const since = memory.unchangedSince(key, renewTime, isOneOff ? instant(renewTime) : knownSince);
  const pendingFor = allowedSilence(lease);
  if (snapshot.now - since <= pendingFor) return undefined;
  return { code, subject, detail: `Lease ${namespace}/${subject}: no renewal`, since, pendingFor };
}
