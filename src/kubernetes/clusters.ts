import { EventEmitter } from "node:events";
import type { Group } from "../domain/group.ts";
import type { Logger } from "../system/log.ts";
import { maxBy } from "../util/collections.ts";
import { type ChangeEvent, Cluster } from "./cluster.ts";
import { Credentials } from "./credentials.ts";

/** A group, with the account through which the bot reaches its namespace. */
export interface GroupCluster {
  readonly group: Group;
  readonly cluster: Cluster;
}

/**
 * Gives each group its cluster connection: the bot's own account, or the group's kubeconfig, which never falls back to
 * the bot's. It forwards the `change` events of each.
 */
export class Clusters extends EventEmitter<{ change: ChangeEvent }> {
  groups: readonly Group[] = [];
  private readonly kubeconfig: string | undefined;
  private readonly log: Logger;
  /** The open connections, keyed by the group's kubeconfig. */
  private readonly opened = new Map<string | undefined, { cluster: Cluster; groups: readonly Group[] }>();
  private byGroup = new Map<string, GroupCluster>();

  constructor(kubeconfig: string | undefined, log: Logger) {
    super();
    this.kubeconfig = kubeconfig;
    this.log = log;
  }

  get all(): readonly { readonly cluster: Cluster; readonly groups: readonly Group[] }[] {
    return [...this.opened.values()];
  }

  /**
   * Returns the bot's own account. It is opened on first use, since there may be none if every group has a kubeconfig.
   */
  own(): Cluster {
    return this.open(undefined);
  }

  /** Replaces the set of groups that are served. */
  serve(groups: readonly Group[]): void {
    if (groups.length === 0) this.own();
    this.byGroup = new Map(groups.map((group) => [group.name, { cluster: this.open(group.kubeconfig), group }]));
    this.groups = groups;
    for (const [file, account] of this.opened) {
      account.groups = groups.filter(({ kubeconfig }) => kubeconfig === file);
      account.cluster.serve(account.groups.map(({ namespace }) => namespace));
    }
  }

  /** Returns undefined for a group that has been removed. */
  find(groupName: string): GroupCluster | undefined {
    return this.byGroup.get(groupName);
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map(({ cluster }) => cluster.stop()));
  }

  private open(file: string | undefined): Cluster {
    const known = this.opened.get(file)?.cluster;
    if (known) return known;
    const cluster = new Cluster(
      file ? Credentials.fromFile(file) : Credentials.fromEnvironment(this.kubeconfig),
      [],
      this.log,
    );
    cluster.on("change", (...change) => this.emit("change", ...change));
    this.opened.set(file, { cluster, groups: [] });
    return cluster;
  }
}

/** Returns the account that sees the most, which is the bot's own if that is among them. */
export const widest = (accounts: Clusters["all"]): Clusters["all"][number] | undefined =>
  maxBy(accounts, ({ groups }) => Number(!groups[0]?.kubeconfig));
