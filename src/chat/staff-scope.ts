import { Enrolment } from "../app/staff/add-groups.ts";
import { evict } from "../app/staff/eviction.ts";
import { endWindow, planWindow, type WindowAsked } from "../app/staff/maintenance.ts";
import { offerRemoval, remove } from "../app/staff/remove-group.ts";
import type { Settings } from "../config/settings.ts";
import { overruledBy } from "../controllers/group-directory.ts";
import { examine } from "../doctor/examine.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import { widest } from "../kubernetes/clusters.ts";
import { fetchExtras } from "../kubernetes/extras.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { likeness } from "../roster/names.ts";
import { bundleOf } from "../snapshot/bundle.ts";
import { auditCard } from "../views/audit.ts";
import type { Card } from "../views/card.ts";
import { bundleCard, doctorCard } from "../views/doctor.ts";
import { groupsCard } from "../views/groups.ts";
import { historyCard } from "../views/incident.ts";
import type { Premises } from "./premises.ts";
import type { Origin } from "./router.ts";
import { GroupScope } from "./scope.ts";

const MAX_INCIDENTS = 50;

/** What a staff command can reach: the cluster as a whole. */
export class StaffScope {
  private readonly context: Premises;
  private readonly settings: Settings;
  private readonly origin: Origin;
  /** Every group's runs and workloads. */
  readonly groups: GroupScope;

  constructor(context: Premises, origin: Origin) {
    const { settings } = context.directory;
    this.context = context;
    this.settings = settings;
    this.origin = origin;
    this.groups = new GroupScope(context, settings, origin, settings.groups);
  }

  get enrolment(): Enrolment {
    return new Enrolment(this.context, this.origin.user);
  }

  async listGroups(): Promise<Card> {
    const { directory } = this.context;
    const resting = (await directory.refresh()).flatMap((record) => {
      const by = overruledBy(record, directory.file.groups)?.name;
      return by ? { name: record.id, by } : [];
    });
    return groupsCard(this.settings.groups, directory.file.groups, resting);
  }

  offerRemoval(name: string): Promise<Card> {
    return offerRemoval(name, this.origin.user, this.context);
  }

  removeGroup(offer: string): Promise<Card> {
    return remove(offer, this.origin.user, this.context);
  }

  async audit({ user, group }: { user?: string; group?: string }): Promise<Card> {
    const id = user && /\d{15,20}/.exec(user)?.[0];
    if (user && !id) throw new UserError(say("invalid.user"));
    const entries = (await this.context.store.audit.all()).filter((entry) => !id || entry.user === id);
    const name = this.settings.groups.find((known) => likeness(known.name) === likeness(group ?? ""))?.name ?? group;
    return auditCard(entries.filter((entry) => !group || entry.group === name));
  }

  async incidents(): Promise<Card> {
    return historyCard(await this.context.store.incidents.recent(MAX_INCIDENTS));
  }

  async doctor(): Promise<Card> {
    const cluster = this.cluster();
    const snapshot = cluster.snapshot();
    const { groups, sharedNamespace } = this.settings;
    const [extras, knownFaults] = await Promise.all([
      snapshot.isCurrent ? fetchExtras(cluster.api) : undefined,
      this.context.standby.activeFaults(),
    ]);
    return doctorCard(examine({ snapshot, extras, groups, sharedNamespace, knownFaults }), snapshot.moment);
  }

  async bundle(): Promise<Card> {
    const cluster = this.cluster();
    const snapshot = cluster.snapshot();
    return bundleCard(
      bundleOf(snapshot, snapshot.isCurrent ? await fetchExtras(cluster.api) : undefined),
      snapshot.moment,
    );
  }

  maintenance(asked: WindowAsked): Promise<Card> {
    return planWindow(asked, this.origin.request, this.context);
  }

  endMaintenance(id: string): Promise<Card> {
    return endWindow(id, this.context);
  }

  evict(name: string, reason: string): Promise<Card> {
    return evict(this.groups.targets, { name, reason }, this.origin, this.context);
  }

  private cluster(): Cluster {
    const account = widest(this.context.clusters.all);
    if (!account) throw new UserError(say("refusal.noGroup"));
    return account.cluster;
  }
}
