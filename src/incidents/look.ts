import { MINUTE } from "../model/duration.ts";
import type { Group } from "../model/group.ts";
import { instant } from "../model/objects/common.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { Sighting } from "./incident.ts";
import type { Memory } from "./memory.ts";

export interface Patience {
  /** Shorter gaps in the API server, the credentials or the store are not announced. */
  readonly outageAfter: number;
  /** The same for what a rolling restart interrupts: GPUs, services and webhooks. */
  readonly faultAfter: number;
  /** Shorter returns do not end an incident, so that flapping is one. */
  readonly recoveryAfter: number;
}

export interface Look {
  readonly snapshot: Snapshot;
  readonly memory: Memory;
  readonly patience: Patience;
  readonly groups: readonly Group[];
  readonly sharedNamespace?: string;
  /** There was no earlier look, so a Lease is judged by the time that it carries. */
  readonly onlyLook?: boolean;
}

/** Sees one family of faults. */
export type Detector = (look: Look, nodesDown: ReadonlySet<string>) => Sighting[];

/** What is this new may still be starting. */
export const FIRST_MINUTES = { node: 10 * MINUTE, component: 5 * MINUTE };

/** For how long the Lease has not been seen to change, and how long it claims to last. Nothing if there is none. */
export function leaseSilence(
  { snapshot, memory, onlyLook }: Look,
  namespace: string,
  name: string,
  known: boolean,
): { since: number; silent: number; lasts: number } | undefined {
  const { renewTime, leaseDurationSeconds = 40 } = snapshot.of("Lease").get(name, namespace)?.spec ?? {};
  if (!renewTime) return undefined;
  const since = memory.unchangedSince(
    `lease/${namespace}/${name}`,
    renewTime,
    known || onlyLook ? instant(renewTime) : undefined,
  );
  return { since, silent: snapshot.now - since, lasts: leaseDurationSeconds * 1000 };
}
