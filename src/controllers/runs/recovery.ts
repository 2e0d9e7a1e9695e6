import { groupReader } from "../../chat/audiences.ts";
import type { CardDelivery } from "../../chat/delivery.ts";
import type { Channels } from "../../chat/discord/channels.ts";
import type { Group } from "../../domain/group.ts";
import type { Loss } from "../../domain/loss.ts";
import { hasEnded, messageKeys, outcome, RUN_LABEL } from "../../domain/run.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { deleteObject } from "../../kubernetes/objects.ts";
import { createdAt } from "../../snapshot/objects/common.ts";
import type { Job } from "../../snapshot/objects/workloads.ts";
import type { Checks, Epoch } from "../../store/epoch.ts";
import { maxBy } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import { forgottenCard } from "../../views/loss.ts";
import { stageIn } from "../../views/run.ts";
import { forEachGroup } from "../each-group.ts";
import type { Context } from "../services.ts";
import { runBehind } from "./adoption.ts";
import { checked, endedAsShown, type Shown } from "./restored.ts";

type Cards = ReadonlyMap<string, { readonly message: string; readonly isLive: boolean; readonly shown: Shown }>;

function shownBy(title: string, isLive: boolean): Shown {
  const stage = stageIn(title);
  if (isLive) return stage === "queued" || stage === "waiting" ? "waiting" : "started";
  return outcome.catch("lost").parse(stage);
}

/** Compares the store with the cluster and the channels after a restart, a restore or a wipe, and mends what it can. */
export class Recovery {
  private readonly channels: Channels;
  private readonly courier: CardDelivery;
  private readonly context: Context;
  private readonly epoch: Epoch;
  private sawWipe = false;

  constructor(channels: Channels, courier: CardDelivery, context: Context) {
    this.channels = channels;
    this.courier = courier;
    this.context = context;
    this.epoch = context.store.epoch();
  }

  /** Every worker looks, so that whichever leads afterwards knows of a wipe that left nothing to find. */
  async step({ leading }: { leading: boolean }): Promise<void> {
    // What was in flight at the wipe lands before the next step.
    const isFresh = await this.epoch.changed();
    this.sawWipe ||= isFresh;
    if (isFresh) return;
    if (!leading && !this.sawWipe) return;
    const checks = await this.epoch.checks();
    if (this.sawWipe && leading) await this.report(checks);
    this.sawWipe &&= !(await this.reported(checks));
    if (!leading) return;

    await forEachGroup("recovery", this.context, (group, cluster) =>
      checks.checked.has(group.name) ? this.removeStrays(group, cluster) : this.recover(group, cluster, checks),
    );
  }

  private async recover(group: Group, cluster: Cluster, checks: Checks): Promise<void> {
    const { store } = this.context;
    const cards = await this.cardsOf(group);
    await this.checkOpenRuns(group, cluster, cards);
    const adopted: string[] = [];
    for (const job of await this.orphans(group, cluster, () => true)) {
      const { run, state } = (await runBehind(job, group, cluster)) ?? {};
      if (!run || state === "seen") continue;
      const card = cards.get(run.id);
      if (state === "unstarted" || card?.isLive === false) {
        if (!job.status.conditions.some(({ type }) => type === "Complete" || type === "Failed"))
          await deleteObject(cluster.api, job);
        continue;
      }
      if (card) await this.remember(run.id, card.message);
      if (card && run.spec.purpose === "dev")
        await store.deliveries.set(messageKeys(run).guide, { format: 1, reposts: 0 });
      await store.runs.insert(run);
      await store.runQueue.wake(run.id);
      adopted.push(run.id);
    }

    const lost: string[] = [];
    for (const [id, { message, isLive }] of cards) {
      if (!isLive || (await store.runs.get(id))) continue;
      await this.remember(id, message);
      lost.push(id);
    }
    if (adopted.length + lost.length > 0) await this.report(checks, { group: group.name, adopted, lost });
    for (const key of lost)
      await this.courier.deliver({
        key,
        channel: group.channel,
        reader: groupReader(group),
        card: forgottenCard(key),
        editOnly: true,
      });
    await this.epoch.noteChecked(group.name, checks);
  }

  private async checkOpenRuns(group: Group, cluster: Cluster, cards: Cards): Promise<void> {
    const { store } = this.context;
    const jobs = cluster.snapshot().of("Job").in(group.namespace);
    for (const { id, restored } of (await store.runs.open()).filter((run) => run.group === group.name)) {
      const card = cards.get(id);
      if (restored !== "unchecked") {
        if (card && !card.isLive)
          await store.runs.update(id, (run) => (hasEnded(run) ? undefined : endedAsShown(run, card.shown, Date.now())));
        continue;
      }
      const job = maxBy(
        jobs.filter(({ metadata }) => metadata.labels[RUN_LABEL] === id),
        createdAt,
      );
      const behind = job && (await runBehind(job, group, cluster));
      // The backup may be older than the card.
      if (card) await this.remember(id, card.message);
      await store.runs.update(id, (run) => checked(run, card?.shown, behind, Date.now()));
      await store.runQueue.wake(id);
    }
  }

  /** A worker that was slow can still make a Job, suspended, for a run that is no more. */
  private async removeStrays(group: Group, cluster: Cluster): Promise<void> {
    const isStray = (job: Job): boolean => Boolean(job.spec.suspend) && Date.now() - createdAt(job) > MINUTE;
    for (const job of await this.orphans(group, cluster, isStray))
      if ((await runBehind(job, group, cluster))?.state === "unstarted") await deleteObject(cluster.api, job);
  }

  private async orphans(group: Group, cluster: Cluster, isWanted: (job: Job) => boolean): Promise<Job[]> {
    const found: Job[] = [];
    for (const job of cluster.snapshot().of("Job").in(group.namespace)) {
      const id = job.metadata.labels[RUN_LABEL];
      if (id && isWanted(job) && !(await this.context.store.runs.get(id))) found.push(job);
    }
    return found;
  }

  /** By run. Its buttons tell a card from other messages, and one that is live from one that is final. */
  private async cardsOf({ channel }: Group): Promise<Cards> {
    const cards = (await this.channels.buttonsIn(channel)).flatMap(({ message, title, buttons }) => {
      const id = buttons.find(({ action }) => action === "yaml")?.id;
      const isLive = buttons.some(({ action }) => action === "cancel");
      return id ? [[id, { message, isLive, shown: shownBy(title, isLive) }] as const] : [];
    });
    return new Map(cards);
  }

  private remember(key: string, messageId: string): Promise<void> {
    return this.context.store.deliveries.set(key, { format: 1, reposts: 0, messageId });
  }

  private lossId({ boot }: Checks): string {
    return `loss-${this.epoch.name}-${boot.slice(0, 8)}`;
  }

  private async reported(checks: Checks): Promise<Loss | undefined> {
    return (await this.context.store.losses.all()).find(({ id }) => id === this.lossId(checks));
  }

  private async report(checks: Checks, part?: Loss["groups"][number]): Promise<void> {
    const { store } = this.context;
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
