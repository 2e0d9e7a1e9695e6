import { mentions, type Suggestion } from "../../commands/command.ts";
import { sharedServices } from "../app/cluster.ts";
import { reportProblem } from "../app/problem.ts";
import { Project } from "../app/projects/apply.ts";
import { cleanUp, offerCleanup } from "../app/runs/cleanup.ts";
import { execIn, type ExecOptions } from "../app/runs/exec.ts";
import { handIn, type HandInOptions } from "../app/runs/hand-in.ts";
import { Launcher } from "../app/runs/launch.ts";
import type { Target } from "../app/target.ts";
import { Targets } from "../app/targets.ts";
import type { Timing } from "../config/schema.ts";
import { houseRules, type Settings } from "../config/settings.ts";
import type { Context, Site } from "../controllers/services.ts";
import type { Feature, Group, HouseRules } from "../domain/group.ts";
import type { DayOfUse, Utilisations } from "../domain/usage.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { USAGE_DAYS } from "../store/usage.ts";
import { unlessStoreAway } from "../store/valkey.ts";
import { maxBy } from "../util/collections.ts";
import { localDay } from "../util/local-time.ts";
import type { Card } from "../views/card.ts";
import { dated } from "../views/staleness.ts";
import type { Overview } from "../views/status.ts";
import type { Origin } from "./router.ts";

/** All that a command can reach: one group's runs and namespace or, in the staff channel, every group's. */
export class GroupScope {
  private readonly context: Context;
  private readonly settings: Settings;
  private readonly origin: Origin;
  private readonly sites: readonly Site[];
  readonly targets: Targets;

  constructor(context: Context, settings: Settings, origin: Origin, groups: readonly Group[]) {
    this.context = context;
    this.settings = settings;
    this.origin = origin;
    this.sites = groups.flatMap(({ name }) => {
      const site = context.clusters.find(name);
      return site ? { ...context, ...site, user: origin.user, request: origin.request } : [];
    });
    this.targets = new Targets(context.store, this.sites, origin);
  }

  get timing(): Timing {
    return this.context.timing;
  }

  get rules(): HouseRules {
    return this.sites[0]?.group.rules ?? houseRules();
  }

  get features(): readonly Feature[] {
    return this.sites[0]?.group.features ?? [];
  }

  get utilisation(): Utilisations {
    return this.context.metrics.of;
  }

  /** What the group has applied from manifests. */
  get project(): Project {
    return new Project(this.siteWith("apply"), this.settings);
  }

  cleanup(): Promise<Card> {
    return offerCleanup(this.ownSite());
  }

  /** Oldest first, up to today. */
  usage(count: number): Promise<DayOfUse[]> {
    if (count < 1 || count > USAGE_DAYS) throw new UserError(say("invalid.days", { max: USAGE_DAYS }));
    const days = Array.from({ length: count }, (_, index) =>
      localDay(Date.now(), this.settings.timezone, count - 1 - index),
    );
    return this.context.store.usage.days(
      days,
      this.sites.map(({ group }) => group.name),
    );
  }

  launcher(feature?: Feature): Launcher {
    return new Launcher(feature ? this.siteWith(feature) : this.ownSite(), this.settings, this.origin.canPost);
  }

  async again(id: string): Promise<Card> {
    const { run } = await this.targets.run(id);
    const { spec } = run;
    return this.launcher(spec.template ? "apply" : spec.purpose === "dev" ? "dev" : undefined).again(run);
  }

  /** In what is named, or else in a dev shell. The feature `dev` alone opens nothing but those. */
  exec(name: string | undefined, options: ExecOptions): Promise<Card> {
    const find = async (): Promise<Target> => {
      const target = await (name ? this.targets.find(name) : this.targets.devShell(this.origin.thread));
      if (target.run?.spec.purpose !== "dev") this.siteWith("exec");
      return target;
    };
    return execIn(find, options, this.siteWith(this.features.includes("dev") ? "dev" : "exec"));
  }

  async handIn(name: string | undefined, options: HandInOptions): Promise<Card> {
    const target = await (name
      ? this.targets.find(name)
      : this.targets.newest(["succeeded", "failed", "timed-out"], { profiled: true }));
    if (target && !target.run) throw new UserError(say("report.notRun", { name: target.name }));
    const language = this.origin.language ?? this.sites[0]?.group.language ?? this.settings.language;
    return handIn(target?.run, options, this.context.store, language);
  }

  problem(text: string | undefined, target: Target | undefined): Promise<Card> {
    return reportProblem(text, target, this.ownSite(), this.settings);
  }

  async overview(): Promise<Overview> {
    const runs = await this.targets.runs().catch(unlessStoreAway);
    return {
      groups: this.sites.map(({ group }) => group),
      snapshot: this.snapshot(),
      runs,
      loadOf: this.context.load.of,
    };
  }

  /** The card, with the age of the bot's knowledge if that is not current. */
  dated(card: Card): Card {
    return dated(card, this.snapshot().moment);
  }

  /** `id` is that of a fix button: its target, a dot, and the remedy. */
  async fix(id: string): Promise<Card> {
    const [target = "", remedy = ""] = id.split(".");
    return (await this.targets.byId(target)).fix(remedy);
  }

  async confirm(id: string): Promise<Card> {
    const intent = await this.context.store.intents.get(id);
    if (intent?.user !== this.origin.user) throw new UserError(say("cancel.expired"));
    if (intent.leftovers) return cleanUp(intent.leftovers, this.ownSite());
    const target = await this.targets.byId(intent.target);
    return intent.remedy ? target.fix(intent.remedy, { confirmed: true }) : target.cancel({ confirmed: true });
  }

  suggestGroups(typed: string): Suggestion[] {
    return this.sites.flatMap(({ group: { name } }) => (mentions(typed, name) ? { value: name, label: name } : []));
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
    if (!site) throw new UserError(say("refusal.noGroupsYet"));
    return site;
  }

  private siteWith(feature: Feature): Site {
    const site = this.ownSite();
    if (!site.group.features.includes(feature)) throw new UserError(say("feature.off", { feature }));
    return site;
  }

  private ownSite(): Site {
    const site = this.sites.find(({ group }) => group.channel === this.origin.channel);
    if (!site) throw new UserError(say("refusal.runInGroup"));
    return site;
  }
}
