import type { ServiceName } from "../domain/chat-server.ts";
import type { Group, NewGroups } from "../domain/group.ts";
import type { GroupRecord } from "../roster/group-spec.ts";
import type { GroupPlan } from "../roster/plan.ts";
import type { Roster } from "../roster/roster.ts";
import type { Objects } from "../snapshot/objects/kinds.ts";
import type { VolumeContents } from "./files.ts";

export interface SetupQuestion {
  readonly service: ServiceName;
  readonly confirmation: string;
  readonly plans: readonly GroupPlan[];
  readonly seesAllChannels: boolean;
  readonly leftOut: Partial<Roster>;
  readonly sizes: NewGroups;
}

export interface SetupDone {
  readonly service: ServiceName;
  readonly made: readonly GroupRecord[];
  /** The members who are not in the server. */
  readonly absent: readonly string[];
  /** Whether a group has nobody in it yet, apart from the staff member who asked. */
  readonly lacksMembers: boolean;
  /** The group at which the setup stopped, and why. */
  readonly failure?: { readonly name: string; readonly detail: string };
}

export interface GroupList {
  readonly groups: readonly Group[];
  readonly fromFile: readonly Group[];
  /** These groups were made from chat, and are inactive because a group in the settings file overrules them. */
  readonly resting: readonly { readonly name: string; readonly by: string }[];
  /** The names of the groups that were made on the other chat service, and so have no channel here. */
  readonly stranded: readonly string[];
}

/** What the bot made for a group, and may delete with it. */
export interface GroupResources {
  readonly channel?: string;
  readonly role?: string;
  readonly namespace?: Objects["Namespace"];
  /** The claims in that namespace. */
  readonly claims: readonly Objects["PersistentVolumeClaim"][];
}

export interface RemovalQuestion {
  readonly service: ServiceName;
  readonly confirmation: string;
  readonly name: string;
  readonly resources: GroupResources;
  /** The volumes that would go with the namespace. */
  readonly volumes: readonly VolumeContents[];
  readonly liveRuns: number;
  /** The group in the settings file that has replaced this one. */
  readonly inFile?: string;
}

export interface Removed {
  readonly service: ServiceName;
  readonly group: string;
  readonly withResources: boolean;
  readonly inFile?: string;
}
