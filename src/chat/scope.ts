import type { Timing } from "../config/schema.ts";
import { houseRules, type Settings } from "../config/settings.ts";
import { isWell, subjectOf } from "../diagnosis/subject.ts";
import { code, joined, say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { maxBy, unique } from "../model/collections.ts";
import type { Group, HouseRules } from "../model/group.ts";
import { localDay } from "../model/local-time.ts";
import { createdAt } from "../model/objects/common.ts";
import { hasEnded, type Run, RUN_LABEL, type RunSpec } from "../model/run.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { DayOfUse, Utilisations } from "../model/usage.ts";
import { findWorkload, refOf, rootsIn, showRef, type Workload, workloadsIn } from "../model/workloads.ts";
import { imageBytes } from "../outside/registry.ts";
import type { Context } from "../runs/context.ts";
import { stageOf } from "../runs/report.ts";
import { submit } from "../runs/submit.ts";
import { USAGE_DAYS } from "../store/usage.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { type Card } from "../views/card.ts";
import { acceptedCard } from "../views/replies.ts";
import { type Stage, stageLabel } from "../views/run.ts";
import { dated } from "../views/staleness.ts";
import type { Overview } from "../views/status.ts";
import { cleanUp, offerCleanup } from "./cleanup.ts";
import type { Suggestion } from "./command.ts";
import { report } from "./problem.ts";
import type { Origin } from "./router.ts";
import { sharedServices } from "./services.ts";
import type { Site } from "./site.ts";
import { type RunTarget, runTarget, type Target, workloadTarget } from "./target.ts";

const RECENT_RUNS = 25;

/** All that a command can reach: one group's runs and namespace or, in the staff channel, every group's. */
export class GroupScope {
  private readonly context: Context;
  private readonly settings: Settings;
  private readonly origin: Origin;
  private readonly sites: readonly Site[];

  constructor(context: Context, settings: Settings, origin: Origin, groups: readonly Group[]) {
    this.context = context;
    this.settings = settings;
    this.origin = origin;
    this.sites = groups.flatMap(({ name }) => {
      const site = context.clusters.find(name);
      return site ? { ...context, ...site, user: origin.user, request: origin.request } : [];
    });
  }

  get timing(): Timing {
    return this.context.timing;
  }

  get rules(): HouseRules {
    return this.sites[0]?.group.rules ?? houseRules();
  }

  get utilisation(): Utilisations {
    return this.context.metrics.of;
  }

  cleanup(): Promise<Card> {
    return offerCleanup(this.ownSite());
  }

  /** Oldest first, up to today. */
  usage(count: number): Promise<DayOfUse[]> {
    if (count < 1 || count > USAGE_DAYS) throw new Refusal(say("invalid.days", { most: USAGE_DAYS }));
    const days = Array.from({ length: count }, (_, index) =>
      localDay(Date.now(), this.settings.timezone, count - 1 - index),
    );
    return this.context.store.usage.days(
      days,
      this.sites.map(({ group }) => group.name),
    );
  }

  async submit(spec: RunSpec): Promise<Card> {
    const { request, user, canPost } = this.origin;
    const site = this.ownSite();
    const bytes =
      site.group.rules.largestImage < Infinity ? await imageBytes(spec.image, this.settings.registries) : undefined;
    const run = await submit({ request, author: user, spec }, site.group, site.cluster.snapshot(), site.store, bytes);
    return acceptedCard(run, { reachable: site.cluster.health?.state !== "unreachable", canPost });
  }

  report(text: string | undefined, target: Target | undefined): Promise<Card> {
    return report(text, target, this.ownSite(), this.settings);
  }

  async overview(): Promise<Overview> {
    const runs = await this.runs().catch(unlessStoreAway);
    return { groups: this.sites.map(({ group }) => group), snapshot: this.snapshot(), runs };
  }

  /** The card, with the age of the bot's knowledge if that is not current. */
  dated(card: Card): Card {
    return dated(card, this.snapshot().moment);
  }

  /** A run by its id. Another group's run gets the same refusal as one that never was. */
  async run(id: string): Promise<RunTarget> {
    const run = await this.context.store.runs.get(id);
    const site = this.sites.find(({ group }) => group.name === run?.group);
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
      throw new Refusal(
        say("refusal.ambiguous", { names: matches.slice(0, 8).map(({ workload }) => code(fullPathOf(workload))) }),
      );
    for (const { site, workload } of matches) {
      // A copy of a run's Job, applied with kubectl, bears the label too.
      const run = await this.context.store.runs.get(workload.metadata.labels[RUN_LABEL] ?? "").catch(unlessStoreAway);
      const uids = [workload.metadata.uid, workload.metadata.ownerReferences?.[0]?.uid];
      const isRun =
        run?.attempt.jobUid !== undefined && run.group === site.group.name && uids.includes(run.attempt.jobUid);
      return isRun ? runTarget(run, site) : workloadTarget(workload, site);
    }
    const named = (await this.runs()).find(({ run }) => run.spec.name?.toLowerCase() === lower);
    return this.run(named?.run.id ?? lower);
  }

  /** The asker's newest run in one of these stages, else (unless `own`) the group's. */
  async newest(stages: readonly Stage[], { own = false } = {}): Promise<Target | undefined> {
    const fitting = (await this.runs()).filter(({ stage }) => stages.includes(stage)).map(({ run }) => run);
    const run = fitting.find(({ author }) => author === this.origin.user) ?? (own ? undefined : fitting[0]);
    return run && this.run(run.id);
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

  async suggestTargets(typed: string, { live = false } = {}): Promise<Suggestion[]> {
    const runs = ((await this.runs().catch(unlessStoreAway)) ?? []).filter(({ run }) => !live || !hasEnded(run));
    const names = this.workloads().map(({ workload }) =>
      this.sites.length > 1 ? fullPathOf(workload) : showRef(refOf(workload)),
    );
    return [
      ...runs
        .filter(({ run }) => mentions(typed, run.id, run.spec.name, run.spec.image))
        .map(({ run, stage }) => ({
          value: run.id,
          label: joined(" · ", run.id, stageLabel(stage), run.spec.name ?? run.spec.image),
        })),
      ...names.filter((name) => mentions(typed, name)).map((name) => ({ value: name, label: name })),
    ];
  }

  /** `id` is that of a fix button: its target, a dot, and the remedy. */
  async fix(id: string): Promise<Card> {
    const [target = "", remedy = ""] = id.split(".");
    return (await this.byId(target)).fix(remedy);
  }

  async confirm(id: string): Promise<Card> {
    const intent = await this.context.store.intents.get(id);
    if (intent?.user !== this.origin.user) throw new Refusal(say("cancel.expired"));
    if (intent.leftovers) return cleanUp(intent.leftovers, this.ownSite());
    const target = await this.byId(intent.target);
    return intent.remedy ? target.fix(intent.remedy, { confirmed: true }) : target.cancel({ confirmed: true });
  }

  namespaces(): { namespace: string; snapshot: Snapshot }[] {
    return this.sites.map(({ group, cluster }) => ({ namespace: group.namespace, snapshot: cluster.snapshot() }));
  }

  snapshot(): Snapshot {
    return this.widestSite().cluster.snapshot();
  }

  services(): Promise<Card> {
    return sharedServices(this.settings.sharedNamespace, this.widestSite());
  }

  /** The account that sees the most speaks for the cluster. What a reader may not see of it is left out in wording. */
  private widestSite(): Site {
    const site = maxBy(this.sites, ({ group }) => Number(!group.kubeconfig));
    if (!site) throw new Refusal(say("refusal.noGroup"));
    return site;
  }

  private ownSite(): Site {
    const site = this.sites.find(({ group }) => group.channel === this.origin.channel);
    if (!site) throw new Refusal(say("refusal.runInGroup"));
    return site;
  }

  /** By UID, so that a button never reaches what has taken a name since. */
  private async byId(id: string): Promise<Target> {
    if (id.startsWith("run-")) return this.run(id);
    for (const site of this.sites) {
      const workload = workloadsIn(site.group.namespace, site.cluster.snapshot()).find(
        ({ metadata }) => metadata.uid === id,
      );
      if (workload) return workloadTarget(workload, site);
    }
    throw new Refusal(say("cancel.gone"));
  }

  /** Every unfinished run and the most recent others, newest first. */
  private async runs(): Promise<{ run: Run; stage: Stage }[]> {
    const { runs } = this.context.store;
    const lists = await Promise.all([
      runs.open(),
      ...this.sites.map(({ group }) => runs.recent(group.name, RECENT_RUNS)),
    ]);
    const all = [...new Map(lists.flat().map((run) => [run.id, run])).values()];
    return this.sites
      .flatMap(({ group, cluster }) => {
        const snapshot = cluster.snapshot();
        return all.filter((run) => run.group === group.name).map((run) => ({ run, stage: stageOf(run, snapshot) }));
      })
      .toSorted((a, b) => b.run.submittedAt - a.run.submittedAt);
  }

  private workloads(): { workload: Workload; site: Site }[] {
    return this.sites.flatMap((site) =>
      rootsIn(site.group.namespace, site.cluster.snapshot())
        .filter((workload) => !workload.metadata.labels[RUN_LABEL])
        .map((workload) => ({ workload, site })),
    );
  }

  private notFound(name: string): Refusal {
    const groups = unique(this.sites.map(({ group }) => code(group.name)));
    return new Refusal(say("refusal.notFound", { name: name.slice(0, 100), groups }));
  }
}

const fullPathOf = (workload: Workload): string => `${workload.metadata.namespace}/${showRef(refOf(workload))}`;

function unlessStoreAway(error: unknown): undefined {
  if (!(error instanceof StoreUnavailable)) throw error;
}

const mentions = (typed: string, ...texts: (string | undefined)[]): boolean =>
  texts.some((text) => text?.toLowerCase().includes(typed.trim().toLowerCase()));
