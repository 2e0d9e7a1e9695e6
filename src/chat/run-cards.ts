import { resultsOf } from "../app/runs/results.ts";
import { readChain } from "../controllers/chains.ts";
import { formerClusterOf } from "../controllers/runs/removed-groups.ts";
import type { Services } from "../controllers/services.ts";
import type { Group } from "../domain/group.ts";
import { type Ending, hasEnded, hasReached, type Run, willResume } from "../domain/run.ts";
import { messageKeys } from "../domain/run-keys.ts";
import { overrunKeyOf } from "../domain/training.ts";
import type { GroupCluster } from "../kubernetes/clusters.ts";
import { podOf } from "../runs/in-cluster.ts";
import { reportOn } from "../runs/report.ts";
import { offerFor } from "../scheduler/extension.ts";
import { HOUR, MINUTE, SECOND } from "../util/duration.ts";
import { shellGuide } from "../views/exec.ts";
import { resultsCard } from "../views/results.ts";
import { endPing, runCard } from "../views/run.ts";
import { isWarningDue, overrunPing, warningPing } from "../views/time-limit.ts";
import { PERSISTENCE } from "./announcements.ts";
import { groupReader } from "./audiences.ts";
import { CardRateLimiter } from "./card-rate-limiter.ts";
import type { CardDelivery, OutgoingCard } from "./delivery.ts";
import { type CardChange, Postponed } from "./platform.ts";
import { tellStaffOfRefusal, tellStaffOfRemoval } from "./staff-notices.ts";

/** A button offers a little more time than the estimate, which is never exact. */
const MARGIN = 1.1;

type Address = Pick<OutgoingCard, "channel" | "reader" | "replyTo">;

/** Keeps each run's card, results and pings in its channel up to date with its record. */
export class RunCards {
  private readonly delivery: CardDelivery;
  private readonly services: Services;
  private readonly rateLimiter: CardRateLimiter;

  constructor(delivery: CardDelivery, rateLimiter: CardRateLimiter, services: Services) {
    this.delivery = delivery;
    this.rateLimiter = rateLimiter;
    this.services = services;
  }

  async show(name: string): Promise<void> {
    const { store } = this.services;
    let run = await store.runs.get(name);
    // A member is shown on its sweep's card.
    if (run?.sweep) return store.runQueue.wake(run.sweep.id, { urgent: hasEnded(run) });
    const place = run && this.placeOf(run);
    if (!run || !place || run.told || run.restored === "unchecked") return;
    if (!run.attempt.ending) {
      await this.showProgress(run, place);
      // If this worker stalled, it may have just overwritten a final card that another worker sent.
      run = await store.runs.get(name);
      if (!run?.told) return;
    }
    if (run.attempt.ending) await this.showEnd(run, run.attempt.ending, place);
  }

  /** A run whose group was removed still owes its channel a last card. */
  private placeOf(run: Run): GroupCluster | undefined {
    const { group: name, namespace, channel } = run;
    const former = formerClusterOf(run, this.services);
    return (
      this.services.clusters.find(name) ??
      (former && { ...former, group: { ...this.services.settings.groupDefaults, name, namespace, channel } })
    );
  }

  private async showProgress(run: Run, { group, cluster }: GroupCluster): Promise<void> {
    const { delivery } = this;
    const { id, channel, attempt } = run;
    // A process that is still loading the cluster would give a wrong reason for the wait.
    if (cluster.link === "loading" && (await delivery.wasSent(id))) return;
    if (!hasReached(run, "released") && !(await this.rateLimiter.mayRender(run, await delivery.wasSent(id)))) return;
    const snapshot = cluster.snapshot();
    const address = { channel, reader: groupReader(group) };
    let hadTurn = true;
    const mayGo = async (change: CardChange): Promise<boolean> => (hadTurn = await this.rateLimiter.mayGo(run, change));
    const { id: replyTo, postponed } = await delivery.deliverAhead({
      ...address,
      key: id,
      card: runCard(reportOn(run, group, snapshot, this.services, await readChain(run, group, this.services.store))),
      mayGo,
    });
    if (!replyTo && hadTurn && !run.groupRemovedAt) await tellStaffOfRefusal(group, delivery, this.services.settings);
    if (replyTo) await this.showLostResults(run, { ...address, replyTo });

    const pod = attempt.phase === "running" && !run.cancelledBy ? podOf(run, snapshot) : undefined;
    if (pod && replyTo && run.spec.purpose === "dev")
      await delivery.deliverInThread({ ...address, key: messageKeys(run).guide, card: shellGuide(run) }, replyTo, id);
    if (pod && !attempt.stopping) await this.warn(run, group, snapshot.now, { ...address, replyTo });
    if (postponed) throw postponed;
  }

  /** Warns the author of the time limit, with a button for more time if the rules allow any. */
  private async warn(run: Run, group: Group, now: number, address: Address): Promise<void> {
    const { store } = this.services;
    const offer = async (wanted: number): Promise<number | undefined> =>
      offerFor(run, wanted, { group, now, windows: await store.maintenance.all(), open: await store.runs.open() });
    const isNew = async (key: string): Promise<boolean> => !(await this.delivery.hasArrived(key));
    const limit = run.spec.timeLimitSeconds * SECOND;
    const needs = willResume(run) ? undefined : run.attempt.training?.needs;
    const [early, late] = [overrunKeyOf(run.id), messageKeys(run).warning];
    if (needs !== undefined && (await isNew(early)))
      await this.delivery.deliver({
        ...address,
        key: early,
        card: overrunPing(run, needs, await offer(Math.ceil((MARGIN * needs - limit) / MINUTE) * MINUTE)),
      });
    const deadline = (run.attempt.startedAt ?? Infinity) + limit;
    if (isWarningDue(run, deadline, now) && (await isNew(late)))
      await this.delivery.deliver({
        ...address,
        key: late,
        card: warningPing(run, deadline, await offer(Math.min(limit, HOUR))),
      });
  }

  private async showEnd(run: Run, ending: Ending, { group, cluster }: GroupCluster): Promise<void> {
    const { delivery } = this;
    const { store } = this.services;
    const { id, channel, attempt } = run;
    const address = { channel, reader: groupReader(group) };
    const log = attempt.tail?.partial && !ending.gpuReport ? await store.runs.attemptLogFile(run) : undefined;
    const scan = attempt.training?.figures && (await store.runs.scan(run));
    const card = runCard(reportOn(run, group, cluster.snapshot(), this.services), log, scan?.series);
    const { id: replyTo, postponed } = await delivery.deliverAhead({ ...address, key: id, card });
    if (run.groupRemovedAt) await tellStaffOfRemoval(group, delivery, this.services.settings);
    else if (!replyTo) await tellStaffOfRefusal(group, delivery, this.services.settings);

    const keys = messageKeys(run);
    const sendResults = async (): Promise<void> => {
      await this.showLostResults(run, { ...address, replyTo });
      const results = await resultsOf(run, store);
      if (results) await delivery.deliver({ ...address, key: keys.results, card: resultsCard(id, results), replyTo });
    };
    // The ping is sent even if the files fail. They are retried later.
    const [files] = await Promise.allSettled(replyTo ? [sendResults()] : []);
    const isOwnCancel = ending.outcome === "cancelled" && run.cancelledBy === run.author;
    const heard =
      replyTo &&
      (isOwnCancel ||
        run.after?.ping === "none" ||
        (await delivery.deliver({ ...address, key: keys.end, card: endPing(run, ending), replyTo })));
    const isOld = Date.now() - ending.at > PERSISTENCE;
    if (postponed) throw postponed;
    if (files?.status === "rejected" && (!isOld || files.reason instanceof Postponed)) throw files.reason;
    // If the node has delivered more output meanwhile, the card has to be sent again.
    const isAsShown = (now: Run): boolean => now.attempt.ending?.retryAt === ending.retryAt;
    if (heard || isOld || run.groupRemovedAt)
      await store.runs.update(id, (now) => (isAsShown(now) ? { ...now, told: true } : undefined));
  }

  private async showLostResults(run: Run, address: Address): Promise<void> {
    for (const [index, { cause, output }] of (run.lostAttempts ?? []).entries()) {
      // A run that resumes will bring its files at its end.
      if (cause === "time-limit") continue;
      const key = messageKeys({ id: run.id, attempt: { number: index + 1 } }).lostResults;
      if (!output?.results?.kept || (await this.delivery.hasArrived(key))) continue;
      const results = await resultsOf(run, this.services.store, index);
      if (results) await this.delivery.deliver({ ...address, key, card: resultsCard(run.id, results) });
    }
  }
}
