import { mentions, type Suggestion } from "../../commands/command.ts";
import type { Site } from "../controllers/services.ts";
import { isWell, subjectOf } from "../diagnosis/subject.ts";
import type { Group } from "../domain/group.ts";
import { hasEnded, lastEventAt, type Run, RUN_LABEL } from "../domain/run.ts";
import { atMost, code, joined, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { stageOf } from "../runs/report.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import { findWorkload, refOf, rootsIn, showRef, type Workload, workloadsIn } from "../snapshot/workloads.ts";
import type { Store } from "../store/store.ts";
import { unlessStoreAway } from "../store/valkey.ts";
import { maxBy, unique } from "../util/collections.ts";
import { HOUR } from "../util/duration.ts";
import { labelOf, type Stage, stageLabel } from "../views/run.ts";
import { runTarget, type RunTarget, type Target, workloadTarget } from "./target.ts";

const RECENT_RUNS = 25;

/** Finds the run or workload that a user means, among those of some groups and no others. */
export class Targets {
  private readonly store: Store;
  private readonly sites: readonly Site[];
  private readonly user: string;
  private readonly channel: string;

  constructor(store: Store, sites: readonly Site[], { user, channel }: { user: string; channel: string }) {
    this.store = store;
    this.sites = sites;
    this.user = user;
    this.channel = channel;
  }

  /** A run by its id. Another group's run gets the same refusal as one that never was. */
  async run(id: string): Promise<RunTarget> {
    const run = await this.store.runs.get(id);
    const site = this.sites.find(({ group }) => run && this.isOf(group, run));
    if (!run || !site) throw this.notFound(id);
    return runTarget(run, site);
  }

  /** By a run's id or name, or by a workload's `NAME` or `KIND/NAME`. */
  async find(typed: string): Promise<Target> {
    const name = typed.trim().replaceAll("`", "");
    const lower = name.toLowerCase();
    // Staff, who reach several namespaces, may put one in front: `grupo-a/job/train`.
    const [first, ...path] = lower.split("/");
    const inNamespace = this.sites.filter(({ group }) => group.namespace === first && path.length === 2);
    const matches = (inNamespace.length > 0 ? inNamespace : this.sites).flatMap((site) => {
      const workload = findWorkload(
        inNamespace.length > 0 ? path.join("/") : lower,
        site.group.namespace,
        site.cluster.snapshot(),
      );
      return workload ? { site, workload } : [];
    });
    if (unique(matches.map(({ workload }) => workload.metadata.uid)).length > 1)
      throw new UserError(
        say("refusal.ambiguous", { names: matches.slice(0, 8).map(({ workload }) => code(fullPathOf(workload))) }),
      );
    for (const { site, workload } of matches) {
      // A copy of a run's Job, applied with kubectl, bears the label too.
      const run = await this.store.runs.get(workload.metadata.labels[RUN_LABEL] ?? "").catch(unlessStoreAway);
      const uids = [workload.metadata.uid, workload.metadata.ownerReferences?.[0]?.uid];
      const isRun =
        run?.attempt.jobUid !== undefined && run.group === site.group.name && uids.includes(run.attempt.jobUid);
      return isRun ? runTarget(run, site) : workloadTarget(workload, site);
    }
    return this.run((await this.named(lower))?.id ?? lower);
  }

  /** Of several runs with the name, the one that goes on, and the asker's own before a colleague's. */
  private async named(name: string): Promise<Run | undefined> {
    const all = (await this.runs()).map(({ run }) => run).filter(({ spec }) => spec.name?.toLowerCase() === name);
    const isOwn = ({ author }: Run): boolean => author === this.user;
    const live = all.filter((run) => !hasEnded(run));
    const meant = live.some(isOwn) ? live.filter(isOwn) : live;
    if (meant.length > 1)
      throw new UserError(
        say("refusal.sameName", {
          ids: atMost(
            8,
            meant.map(({ id }) => code(id)),
          ),
        }),
      );
    return meant[0] ?? all.find(isOwn) ?? all[0];
  }

  /** What the asker most likely has trouble with: a run that waits, or the last to end if that failed just now. */
  async troubled({ own }: { own: boolean }): Promise<Target | undefined> {
    const all = await this.runs();
    const pick = (runs: typeof all): Run | undefined => {
      const last = runs.find(({ run, stage }) => hasEnded(run) && stage !== "cancelled");
      const failed = last?.stage !== "succeeded" && (!own || Date.now() - (last?.run.attempt.ending?.at ?? 0) < HOUR);
      return runs.find(
        (one) => ["queued", "waiting", "held", "starting"].includes(one.stage) || (one === last && failed),
      )?.run;
    };
    const run = pick(all.filter((one) => one.run.author === this.user)) ?? (own ? undefined : pick(all));
    return run && this.run(run.id);
  }

  /** The asker's run that was last sent or ended, in one of these stages, else (unless `own`) the group's. */
  async newest(stages: readonly Stage[], { own = false, profiled = false } = {}): Promise<Target | undefined> {
    const fitting = (await this.runs())
      .filter(({ run, stage }) => stages.includes(stage) && (run.spec.profile || !profiled))
      .map(({ run }) => run);
    const run = fitting.find(({ author }) => author === this.user) ?? (own ? undefined : fitting[0]);
    return run && this.run(run.id);
  }

  /** The shell whose thread this is; else the asker's newest open one, else the group's. */
  async devShell(thread: string | undefined): Promise<Target> {
    const shells = (await this.runs()).map(({ run }) => run).filter(({ spec }) => spec.purpose === "dev");
    // A thread has the id of the card that it hangs from.
    const cards = thread ? await Promise.all(shells.map(({ id }) => this.store.deliveries.get(id))) : [];
    const open = shells.filter((run) => !hasEnded(run));
    const run =
      shells[cards.findIndex((card) => card?.messageId === thread)] ??
      open.find(({ author }) => author === this.user) ??
      open[0];
    if (!run) throw new UserError(say("exec.noShell"));
    return this.run(run.id);
  }

  /** The newest workload made with kubectl that has a pod (`any`), or that waits. */
  newestWorkload(which: "any" | "waiting"): Target | undefined {
    const fitting = this.workloads().filter(({ workload, site }) => {
      const snapshot = site.cluster.snapshot();
      const { pod, stage, maker } = subjectOf(workload, snapshot);
      if (which === "any") return stage === "on-node";
      return (
        stage !== "idle" && maker.kind !== "CronJob" && !isWell(pod, snapshot.now) && pod.status.phase !== "Failed"
      );
    });
    const newest = maxBy(fitting, ({ workload }) => createdAt(workload));
    return newest && workloadTarget(newest.workload, newest.site);
  }

  async suggest(typed: string, { live = false } = {}): Promise<Suggestion[]> {
    const runs = ((await this.runs().catch(unlessStoreAway)) ?? []).filter(({ run }) => !live || !hasEnded(run));
    const names = this.workloads().map(({ workload }) =>
      this.sites.length > 1 ? fullPathOf(workload) : showRef(refOf(workload)),
    );
    return [
      ...runs
        .filter(({ run }) => mentions(typed, run.id, run.spec.name, run.spec.source?.name, run.spec.image))
        .map(({ run, stage }) => ({
          value: run.id,
          label: joined(" · ", run.id, stageLabel(stage), labelOf(run.spec) ?? run.spec.image),
        })),
      ...names.filter((name) => mentions(typed, name)).map((name) => ({ value: name, label: name })),
    ];
  }

  /** By UID, so that a button never reaches what has taken a name since. */
  async byId(id: string): Promise<Target> {
    if (id.startsWith("run-")) return this.run(id);
    for (const site of this.sites) {
      const workload = workloadsIn(site.group.namespace, site.cluster.snapshot()).find(
        ({ metadata }) => metadata.uid === id,
      );
      if (workload) return workloadTarget(workload, site);
    }
    throw new UserError(say("cancel.gone"));
  }

  /** Every unfinished run and the most recent others. Those that were last sent or ended come first. */
  async runs(): Promise<{ run: Run; stage: Stage }[]> {
    const { runs } = this.store;
    const lists = await Promise.all([
      runs.open(),
      ...this.sites.map(({ group }) => runs.recent(group.name, RECENT_RUNS)),
    ]);
    const all = [...new Map(lists.flat().map((run) => [run.id, run])).values()];
    return this.sites
      .flatMap(({ group, cluster }) => {
        const snapshot = cluster.snapshot();
        return all.filter((run) => this.isOf(group, run)).map((run) => ({ run, stage: stageOf(run, snapshot) }));
      })
      .toSorted((a, b) => lastEventAt(b.run) - lastEventAt(a.run));
  }

  /** A group that takes an old name in another channel is another group, to which that one's past does not belong. */
  private isOf({ name, channel }: Group, run: Run): boolean {
    const asksAsMember = this.channel === channel && run.author !== this.user;
    return run.group === name && (run.channel === channel || !hasEnded(run) || !asksAsMember);
  }

  private workloads(): { workload: Workload; site: Site }[] {
    return this.sites.flatMap((site) =>
      rootsIn(site.group.namespace, site.cluster.snapshot())
        .filter((workload) => !workload.metadata.labels[RUN_LABEL])
        .map((workload) => ({ workload, site })),
    );
  }

  private notFound(name: string): UserError {
    const groups = unique(this.sites.map(({ group }) => code(group.name)));
    return new UserError(say("refusal.notFound", { name: name.slice(0, 100), groups }));
  }
}

const fullPathOf = (workload: Workload): string => `${workload.metadata.namespace}/${showRef(refOf(workload))}`;
