import type { Settings } from "../config/settings.ts";
import { examine } from "../doctor/examine.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import { fetchExtras } from "../kubernetes/extras.ts";
import { duration, say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { bundleOf } from "../model/bundle.ts";
import { maxBy } from "../model/collections.ts";
import { DAY, MINUTE, parseDuration } from "../model/duration.ts";
import { parseMoment } from "../model/local-time.ts";
import { likeness } from "../setup/names.ts";
import { auditCard } from "../views/audit.ts";
import type { Card } from "../views/card.ts";
import { bundleCard, doctorCard } from "../views/doctor.ts";
import { groupsCard } from "../views/groups.ts";
import { historyCard } from "../views/incident.ts";
import { windowsCard } from "../views/maintenance.ts";
import { isOver, type Maintenance } from "../waitlist/closures.ts";
import { overruledBy } from "./directory.ts";
import { Enrolment, type Premises } from "./enrolment.ts";
import { ANNOUNCEMENTS } from "./notices.ts";
import { offerRemoval, remove } from "./removal.ts";
import type { Origin } from "./router.ts";
import { GroupScope } from "./scope.ts";

const MOST = { windows: 5, lasts: 14 * DAY, ahead: 366 * DAY, reason: 300, history: 50 };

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
    if (user && !id) throw new Refusal(say("invalid.user"));
    const deeds = (await this.context.store.audit.all()).filter((deed) => !id || deed.user === id);
    const name = this.settings.groups.find((known) => likeness(known.name) === likeness(group ?? ""))?.name ?? group;
    return auditCard(deeds.filter((deed) => !group || deed.group === name));
  }

  async incidents(): Promise<Card> {
    return historyCard(await this.context.store.incidents.recent(MOST.history));
  }

  async doctor(): Promise<Card> {
    const cluster = this.cluster();
    const snapshot = cluster.snapshot();
    const { groups, sharedNamespace } = this.settings;
    const extras = snapshot.isCurrent ? await fetchExtras(cluster.api) : undefined;
    return doctorCard(examine({ snapshot, extras, groups, sharedNamespace }), snapshot.moment);
  }

  async bundle(): Promise<Card> {
    const cluster = this.cluster();
    const snapshot = cluster.snapshot();
    return bundleCard(
      bundleOf(snapshot, snapshot.isCurrent ? await fetchExtras(cluster.api) : undefined),
      snapshot.moment,
    );
  }

  async maintenance(asked: { start?: string; duration?: string; reason?: string }): Promise<Card> {
    const windows = await this.windows();
    if ((asked.start ?? asked.duration ?? asked.reason) === undefined)
      return windowsCard(windows, say("maintenance.how"));
    const { timezone } = this.settings;
    const now = Date.now();
    const start = parseMoment(asked.start ?? "now", now, timezone) ?? -Infinity;
    const lasts = parseDuration(asked.duration ?? "") ?? 0;
    const problems = [
      ...(start < now - MINUTE || start > now + MOST.ahead ? [say("invalid.start", { timezone })] : []),
      ...(lasts < 1000 || lasts > MOST.lasts ? [say("invalid.duration", { most: duration(MOST.lasts) })] : []),
      ...((asked.reason?.length ?? 0) > MOST.reason
        ? [say("invalid.tooLong", { option: "reason", most: MOST.reason })]
        : []),
      ...(windows.length >= MOST.windows ? [say("maintenance.tooMany", { most: MOST.windows })] : []),
    ];
    if (problems.length > 0) throw new Refusal(...problems, say("fixed.nothingChanged"));
    await this.save({
      format: 1,
      id: `window-${this.origin.request}`,
      start,
      end: start + lasts,
      reason: asked.reason,
    });
    return windowsCard(await this.windows(), say("maintenance.announced"));
  }

  async evict(name: string, reason: string): Promise<Card> {
    if (reason.length > MOST.reason) throw new Refusal(say("invalid.tooLong", { option: "reason", most: MOST.reason }));
    const { store } = this.context;
    const target = await this.groups.targets.find(name);
    if (!target.isLive) throw new Refusal(say("cancel.tooLate", { id: target.name }));
    const outcome = await target.cancel({ confirmed: true });
    const { request, user } = this.origin;
    await store.evictions.save({
      format: 1,
      id: `eviction-${request}`,
      group: target.group,
      target: target.name,
      author: target.author,
      by: user,
      reason,
      at: Date.now(),
    });
    await store.noticeQueue.wake(ANNOUNCEMENTS, { urgent: true });
    return { ...outcome, sections: [...outcome.sections, { lines: [say("evict.told", { group: target.group })] }] };
  }

  async endMaintenance(id: string): Promise<Card> {
    const window = (await this.windows()).find((one) => one.id === id);
    if (window) await this.save({ ...window, endedAt: Date.now() });
    return windowsCard(await this.windows(), say("maintenance.ended"));
  }

  private async windows(): Promise<Maintenance[]> {
    return (await this.context.store.maintenance.all())
      .filter((window) => !isOver(window, Date.now()))
      .toSorted((a, b) => a.start - b.start);
  }

  private async save(window: Maintenance): Promise<void> {
    await this.context.store.maintenance.save(window);
    await this.context.store.noticeQueue.wake(ANNOUNCEMENTS, { urgent: true });
  }

  /** The account that sees the most. */
  private cluster(): Cluster {
    const account = maxBy(this.context.clusters.all, ({ groups }) => Number(!groups[0]?.kubeconfig));
    if (!account) throw new Refusal(say("refusal.noGroup"));
    return account.cluster;
  }
}
