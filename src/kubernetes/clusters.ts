import { groupBy } from "../model/collections.ts";
import type { Group } from "../model/group.ts";
import type { Logger } from "../support/log.ts";
import { Cluster } from "./cluster.ts";
import { Credentials } from "./credentials.ts";

export interface Account {
  readonly credentials: Credentials;
  readonly groups: readonly Group[];
}

/** The bot's own account, for the groups that have no kubeconfig, and one for each kubeconfig. */
export function accountsFor(groups: readonly Group[], kubeconfig: string | undefined): Account[] {
  return [...groupBy(groups, (group) => group.kubeconfig)].map(([file, sharing]) => ({
    credentials: file ? Credentials.fromFile(file) : Credentials.fromEnvironment(kubeconfig),
    groups: sharing,
  }));
}

/** Each group's way into the cluster. A group with its own kubeconfig never falls back to the bot's account. */
export class Clusters {
  readonly all: readonly { readonly cluster: Cluster; readonly groups: readonly Group[] }[];

  constructor(accounts: readonly Account[], log: Logger) {
    this.all = accounts.map(({ credentials, groups }) => {
      const namespaces = groups.map((group) => group.namespace);
      return { cluster: new Cluster(credentials, namespaces, log), groups };
    });
  }

  /** Nothing for a group that has left the settings. */
  find(groupName: string): { cluster: Cluster; group: Group } | undefined {
    for (const { cluster, groups } of this.all) {
      const group = groups.find(({ name }) => name === groupName);
      if (group) return { cluster, group };
    }
    return undefined;
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map(({ cluster }) => cluster.stop()));
  }
}
