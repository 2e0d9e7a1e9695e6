import type { Group } from "../../domain/group.ts";
import type { Loss } from "../../domain/loss.ts";
import { RUN_LABEL } from "../../domain/own-pods.ts";
import { hasEnded } from "../../domain/run.ts";
import { isSweepId } from "../../domain/sweep.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { deleteObject } from "../../kubernetes/objects.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import type { Job } from "../../snapshot/objects/workloads.ts";
import type { Checks, Epoch } from "../../store/epoch.ts";
import { maxBy } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import { forEachGroup } from "../each-group.ts";
import type { Notifier, ShownRun } from "../notifier.ts";
import type { Services } from "../services.ts";
import { recoverSweeps, stageShownOf } from "../sweeps/recovery.ts";
import { runBehind } from "./adoption.ts";
import { checked, endedAsShown, isOutcome } from "./restored.ts";

type ShownRuns = ReadonlyMap<string, ShownRun>;

/** Compares the store with the cluster and with what the groups were shown, after a restart, a restore or a wipe. */
export class Recovery {
  private readonly services: Services;
  private readonly notifier: Notifier;
  private readonly epoch: Epoch;
  private sawWipe = false;

  constructor(services: Services, notifier: Notifier) {
    this.services = services;
    this.notifier = notifier;
    this.epoch = services.store.epoch();
  }

  /** Every worker checks for a wipe, so that a later leader knows of one even if it left no trace. */
  async step({ leading }: { leading: boolean }): Promise<void> {
    // After a wipe, recovery waits one step, so that requests that were in flight can finish.
    const isFresh = await this.epoch.changed();
    this.sawWipe ||= isFresh;
    if (isFresh) return;
    if (!leading && !this.sawWipe) return;
    const checks = await this.epoch.checks();
    if (this.sawWipe && leading) await this.report(checks);
    this.sawWipe &&= !(await this.reported(checks));
    if (!leading) return;

    await forEachGroup("recovery", this.services, (group, cluster) =>
      checks.checked.has(group.name) ? this.removeStrays(group, cluster) : this.recover(group, cluster, checks),
    );
  }

  private async recover(group: Group, cluster: Cluster, checks: Checks): Promise<void> {
    const { store } = this.services;
    const cards = await this.notifier.shownRuns(group);
    // The sweeps come first, so that none of them ends by what a backup says of its members.
    await recoverSweeps(group.name, cards, store);
    await this.checkOpenRuns(group, cluster, cards);
    const adopted: string[] = [];
    for (const job of await this.orphans(group, cluster, () => true)) {
      const { run, state } = (await runBehind(job, group, cluster)) ?? {};
      if (!run || state === "seen") continue;
      const card = cards.get(run.id);
      if (state === "unstarted" || isOutcome(stageShownOf(run, cards))) {
        if (!job.status.conditions.some(({ type }) => type === "Complete" || type === "Failed"))
          await deleteObject(cluster.api, job);
        continue;
      }
      await card?.resume();
      await store.runs.insert(run);
      await store.runQueue.wake(run.id);
      adopted.push(run.id);
    }
    await recoverSweeps(group.name, cards, store);

    const lost: string[] = [];
    for (const [id, card] of cards) {
      if (isOutcome(card.stage) || (await (isSweepId(id) ? store.sweeps : store.runs).get(id))) continue;
      await card.resume();
      lost.push(id);
    }
    if (adopted.length + lost.length > 0) await this.report(checks, { group: group.name, adopted, lost });
    for (const key of lost) await this.notifier.tell(group, { kind: "run-lost", key });
    await this.epoch.noteChecked(group.name, checks);
  }

  private async checkOpenRuns(group: Group, cluster: Cluster, cards: ShownRuns): Promise<void> {
    const { store } = this.services;
    const jobs = cluster.snapshot().of("Job").in(group.namespace);
    for (const open of await store.runs.openOfGroup(group.name)) {
      const { id, restored } = open;
      const [card, stage] = [cards.get(id), stageShownOf(open, cards)];
      if (restored !== "unchecked") {
        if (isOutcome(stage))
          await store.runs.update(id, (run) => (hasEnded(run) ? undefined : endedAsShown(run, stage, Date.now())));
        continue;
      }
      const job = maxBy(
        jobs.filter(({ metadata }) => metadata.labels[RUN_LABEL] === id),
        createdAt,
      );
      const behind = job && (await runBehind(job, group, cluster));
      // The backup may be older than the card.
      await card?.resume();
      await store.runs.update(id, (run) => checked(run, stage, behind, Date.now()));
      await store.runQueue.wake(id);
    }
  }

  /** A slow worker can still create a suspended Job for a run that no longer exists. */
  private async removeStrays(group: Group, cluster: Cluster): Promise<void> {
    const isStray = (job: Job): boolean => Boolean(job.spec.suspend) && Date.now() - createdAt(job) > MINUTE;
    for (const job of await this.orphans(group, cluster, isStray))
      if ((await runBehind(job, group, cluster))?.state === "unstarted") await deleteObject(cluster.api, job);
  }

  private async orphans(group: Group, cluster: Cluster, isWanted: (job: Job) => boolean): Promise<Job[]> {
    const found: Job[] = [];
    for (const job of cluster.snapshot().of("Job").in(group.namespace)) {
      const id = job.metadata.labels[RUN_LABEL];
      if (id && isWanted(job) && !(await this.services.store.runs.get(id))) found.push(job);
    }
    return found;
  }

  private lossId({ boot }: Checks): string {
    return `loss-${this.epoch.name}-${boot.slice(0, 8)}`;
  }

  private async reported(checks: Checks): Promise<Loss | undefined> {
    return (await this.services.store.losses.all()).find(({ id }) => id === this.lossId(checks));
  }

  private async report(checks: Checks, part?: Loss["groups"][number]): Promise<void> {
    const { store } = this.services;
    const { id = this.lossId(checks), at = Date.now(), groups = [] } = (await this.reported(checks)) ?? {};
    await store.losses.save({
      format: 1,
      id,
      at,
      isPartial: checks.hasPast,
      groups: part ? [...groups, part] : groups,
    });
    await store.announce();
  }
}
