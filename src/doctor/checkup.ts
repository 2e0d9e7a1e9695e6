import type { Group } from "../domain/group.ts";
import type { Evidence } from "../incidents/incident.ts";
import type { Text } from "../locales/phrase.ts";
import type { Extras } from "../snapshot/extras.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

export interface Examination {
  readonly snapshot: Snapshot;
  /** This is undefined while the cluster does not answer. */
  readonly extras?: Extras;
  /** This is empty if there are no settings. */
  readonly groups: readonly Group[];
  readonly sharedNamespace?: string;
  /** What the bot has learnt by watching, which one snapshot may not show. */
  readonly knownFaults?: readonly Evidence[];
  /** The snapshot was listed a moment ago, so its Leases are as old as they look. */
  readonly isJustListed?: boolean;
}

/** One thing that is wrong with the cluster, and its fix. */
export interface HealthProblem {
  /** The code never changes, like a cause code. */
  readonly code: string;
  /** A warning is about something that may be intentional. */
  readonly severity: "fault" | "warning";
  readonly summary: Text;
  readonly evidence?: readonly Text[];
  readonly fix: Text;
  readonly commands?: readonly string[];
}

/** A check reports nothing if its platform is not installed. */
export type Check = (examination: Examination) => HealthProblem[];
