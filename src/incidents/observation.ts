import type { Group } from "../domain/group.ts";
import { allowedSilence } from "../snapshot/leases.ts";
import { instant } from "../snapshot/objects/common.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { MINUTE } from "../util/duration.ts";
import type { FaultCode, Sighting } from "./incident.ts";
import type { Memory } from "./memory.ts";

export interface AlertDelays {
  /** Shorter gaps in the API server, the credentials or the store are not announced. */
  readonly outageAfter: number;
  /** The same for what a rolling restart interrupts: GPUs, services and webhooks. */
  readonly faultAfter: number;
  /** Shorter returns do not end an incident, so that flapping is one. */
  readonly recoveryAfter: number;
}

export interface DetectorInput {
  readonly snapshot: Snapshot;
  readonly memory: Memory;
  readonly delays: AlertDelays;
  readonly groups: readonly Group[];
  readonly sharedNamespace?: string;
  /** There was no earlier look, so a Lease is judged by the time that it carries. */
  readonly isOneOff?: boolean;
}

/** Sees one family of faults. */
export type Detector = (input: DetectorInput, nodesDown: ReadonlySet<string>) => Sighting[];

/** What is this new may still be starting. */
export const FIRST_MINUTES = { node: 10 * MINUTE, component: 5 * MINUTE };

/** The fault, if the subject's Lease has not been seen to change for too long. It counts after as long again. */
export function leaseSilence(
  { snapshot, memory, isOneOff }: DetectorInput,
  code: FaultCode,
  subject: string,
  namespace: string,
): Omit<Sighting, "concerns"> | undefined {
  const lease = snapshot.of("Lease").get(subject, namespace);
  const renewTime = lease?.spec.renewTime;
  if (!renewTime) return undefined;
  // Another process may have found the fault, while this one was not looking.
  const knownSince = memory.activeFault(code, subject)?.since;
  const key = `lease/${namespace}/${subject}/${knownSince}`;
  const since = memory.unchangedSince(key, renewTime, isOneOff ? instant(renewTime) : knownSince);
  const pendingFor = allowedSilence(lease);
  if (snapshot.now - since <= pendingFor) return undefined;
  return { code, subject, detail: `Lease ${namespace}/${subject}: no renewal`, since, pendingFor };
}
