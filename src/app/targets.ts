import type { Services } from "../controllers/services.ts";
import { subjectOfAny } from "../diagnosis/operators/subject.ts";
import { isWell } from "../diagnosis/subject.ts";
import type { Actor } from "../domain/actor.ts";
import type { Group } from "../domain/group.ts";
import type { PastRun } from "../domain/past-run.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import { hasEnded, lastEventAt, type Run } from "../domain/run.ts";
import type { Sweep } from "../domain/sweep-record.ts";
import type { GroupCluster } from "../kubernetes/clusters.ts";
import { atMost, code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { type Stage, stageOf } from "../runs/report.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import type { AnyWorkload } from "../snapshot/ownership.ts";
import { findWorkload, refOf, showRef, topsIn, workloadWhere } from "../snapshot/workloads.ts";
import type { Store } from "../store/store.ts";
import { unlessStoreAway } from "../store/valkey.ts";
import { maxBy, unique } from "../util/collections.ts";
import { HOUR } from "../util/duration.ts";
import { mentions } from "../util/mentions.ts";
import { groupsInReach } from "./access.ts";
import type { RunTarget, Target, WorkloadTarget } from "./target.ts";

const RECENT_RUNS = 25;

/** The stages of a run that has yet to start. */
export const NOT_STARTED: readonly Stage[] = ["queued", "waiting", "held", "starting"];

const workloadTarget = (workload: AnyWorkload, home: GroupCluster): WorkloadTarget => ({
  ...home,
  workload,
  snapshot: home.cluster.snapshot(),
});
const runTarget = (run: Run, home: GroupCluster): RunTarget => ({ ...home, run, snapshot: home.cluster.snapshot() });

/** A group that reuses an old name in another channel is a new group, and must not see the old group's work. */
export function isOf(actor: Actor, { name, channel }: Group, work: PastRun | Sweep): boolean {
  const isOver = "attempt" in work ? work.attempt.phase === "ended" : work.ending !== undefined;
  const asksAsMember = actor.group?.name === name && work.author !== actor.user;
  return work.group === name && (work.channel === channel || !isOver || !asksAsMember);
}

/** Finds the run or workload that an actor means, only among those that they may see. */
export class Targets {
  private readonly actor: Actor;
  private readonly store: Store;
  private readonly homes: readonly GroupCluster[];

  constructor(actor: Actor, services: Pick<Services, "store" | "clusters">) {
    this.actor = actor;
    this.store = services.store;
    this.homes = groupsInReach(actor, services);
  }

  /** Finds a run by its id. Another group's run gives the same error as one that does not exist. */
  async run(id: string): Promise<RunTarget> {
    const run = await this.store.runs.get(id);
    const home = this.homes.find(({ group }) => run && isOf(this.actor, group, run));
    if (!run || !home) throw this.notFound(id);
    return runTarget(run, home);
  }

  /** Finds a run by its id or name, or a workload by `NAME` or `KIND/NAME`. */
  async find(typed: string): Promise<Target> {
    const name = typed.trim().replaceAll("`", "");
    const lower = name.toLowerCase();
    // Staff see several namespaces, so they may put one in front: `grupo-a/job/train`.
    const [first, ...path] = lower.split("/");
    const inNamespace = this.homes.filter(({ group }) => group.namespace === first && path.length === 2);
    const matches = (inNamespace.length > 0 ? inNamespace : this.homes).flatMap((home) => {
      const workload = findWorkload(
        inNamespace.length > 0 ? path.join("/") : lower,
        home.group.namespace,
        home.cluster.snapshot(),
      );
      return workload ? { home, workload } : [];
    });
    if (unique(matches.map(({ workload }) => workload.metadata.uid)).length > 1)
      throw new UserError(
        say("refusal.ambiguous", { names: matches.slice(0, 8).map(({ workload }) => code(fullPathOf(workload))) }),
      );
    for (const { home, workload } of matches) {
      // A copy of a run's Job, applied with kubectl, bears the label too.
      const run = await this.store.runs.get(workload.metadata.labels[RUN_LABEL] ?? "").catch(unlessStoreAway);
      const uids = [workload.metadata.uid, workload.metadata.ownerReferences?.[0]?.uid];
      // A run's id means the run, also while its record does not yet, or no longer, name that Job.
      const isRun = run?.group === home.group.name && (run.id === lower || uids.includes(run.attempt.jobUid ?? ""));
      return isRun ? runTarget(run, home) : workloadTarget(workload, home);
    }
    return this.run((await this.named(lower))?.id ?? lower);
  }

  /** Among runs with the same name, a live one is preferred, and the actor's own comes before a colleague's. */
  private async named(name: string): Promise<Run | undefined> {
    const all = (await this.runs()).map(({ run }) => run).filter(({ spec }) => spec.name?.toLowerCase() === name);
    const isOwn = ({ author }: Run): boolean => author === this.actor.user;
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

  /** Guesses what the actor has trouble with: a waiting run, or the last run to end if it has just failed. */
  async troubled({ own }: { own: boolean }): Promise<Target | undefined> {
    const all = await this.runs();
    const pick = (runs: typeof all): Run | undefined => {
      const last = runs.find(({ run, stage }) => hasEnded(run) && stage !== "cancelled");
      const failed = last?.stage !== "succeeded" && (!own || Date.now() - (last?.run.attempt.ending?.at ?? 0) < HOUR);
      return runs.find((one) => NOT_STARTED.includes(one.stage) || (one === last && failed))?.run;
    };
    const run = pick(all.filter((one) => one.run.author === this.actor.user)) ?? (own ? undefined : pick(all));
    return run && this.run(run.id);
  }

  /** Returns the actor's latest run in one of these stages or else, unless `own` is set, the group's. */
  async newest(stages: readonly Stage[], { own = false, profiled = false } = {}): Promise<RunTarget | undefined> {
    const fitting = (await this.runs())
      .filter(({ run, stage }) => stages.includes(stage) && (run.spec.profile || !profiled))
      .map(({ run }) => run);
    const run = fitting.find(({ author }) => author === this.actor.user) ?? (own ? undefined : fitting[0]);
    return run && this.run(run.id);
  }

  /** Returns the shell that the request is about, or else the actor's newest open one, or else the group's. */
  async devShell(): Promise<Target> {
    const shells = (await this.runs()).map(({ run }) => run).filter(({ spec }) => spec.purpose === "dev");
    const meant = await Promise.all(shells.map(async ({ id }) => this.actor.isAbout?.(id)));
    const open = shells.filter((run) => !hasEnded(run));
    const run = shells[meant.indexOf(true)] ?? open.find(({ author }) => author === this.actor.user) ?? open[0];
    if (!run) throw new UserError(say("exec.noShell"));
    return this.run(run.id);
  }

  /** Returns the newest workload made with kubectl that has a pod (`any`), or that waits. */
  newestWorkload(which: "any" | "waiting"): Target | undefined {
    const fitting = this.workloads().filter(({ workload, home }) => {
      const snapshot = home.cluster.snapshot();
      const { pod, stage, maker, operator } = subjectOfAny(workload, snapshot);
      if (which === "any") return stage === "on-node";
      if (operator && stage === "idle") return operator.parts.length === 0 && !/failed|succeeded/.test(operator.state);
      return (
        stage !== "idle" && maker.kind !== "CronJob" && !isWell(pod, snapshot.now) && pod.status.phase !== "Failed"
      );
    });
    const newest = maxBy(fitting, ({ workload }) => createdAt(workload));
    return newest && workloadTarget(newest.workload, newest.home);
  }

  /** Returns the runs and workload names that match what has been typed so far. */
  async suggest(
    typed: string,
    { live = false } = {},
  ): Promise<{ runs: { run: Run; stage: Stage }[]; workloads: string[] }> {
    const runs = ((await this.runs().catch(unlessStoreAway)) ?? []).filter(({ run }) => !live || !hasEnded(run));
    const names = this.workloads().map(({ workload }) =>
      this.homes.length > 1 ? fullPathOf(workload) : showRef(refOf(workload)),
    );
    return {
      runs: runs.filter(({ run }) =>
        mentions(typed, run.id, run.sweep?.id, run.spec.name, run.spec.source?.name, run.spec.image),
      ),
      workloads: names.filter((name) => mentions(typed, name)),
    };
  }

  /** Finds a target by its `targetId`. */
  async byId(id: string): Promise<Target> {
    if (id.startsWith("run-")) return this.run(id);
    for (const home of this.homes) {
      const workload = workloadWhere(
        ({ metadata }) => metadata.uid === id,
        home.group.namespace,
        home.cluster.snapshot(),
      );
      if (workload) return workloadTarget(workload, home);
    }
    throw new UserError(say("cancel.gone"));
  }

  /** Returns every unfinished run and the latest finished ones, with the most recently submitted or ended first. */
  async runs(): Promise<{ run: Run; stage: Stage }[]> {
    const { runs } = this.store;
    const lists = this.homes.map(async ({ group, cluster }) => {
      const snapshot = cluster.snapshot();
      return (await runs.openAndRecent(group.name, RECENT_RUNS))
        .filter((run) => isOf(this.actor, group, run))
        .map((run) => ({ run, stage: stageOf(run, snapshot) }));
    });
    return (await Promise.all(lists)).flat().toSorted((a, b) => lastEventAt(b.run) - lastEventAt(a.run));
  }

  private workloads(): { workload: AnyWorkload; home: GroupCluster }[] {
    return this.homes.flatMap((home) =>
      topsIn(home.group.namespace, home.cluster.snapshot())
        .filter((workload) => !workload.metadata.labels[RUN_LABEL])
        .map((workload) => ({ workload, home })),
    );
  }

  private notFound(name: string): UserError {
    const groups = unique(this.homes.map(({ group }) => code(group.name)));
    return new UserError(say("refusal.notFound", { name: name.slice(0, 100), groups }));
  }
}

const fullPathOf = (workload: AnyWorkload): string => `${workload.metadata.namespace}/${showRef(refOf(workload))}`;
