import type { GroupEvents } from "../answers/runs.ts";
import { hiddenOf } from "../controllers/runs/secrets.ts";
import type { Services } from "../controllers/services.ts";
import type { Actor } from "../domain/actor.ts";
import { envIn, envOf, hideEnv } from "../domain/env.ts";
import { FILES_JOB } from "../domain/storage.ts";
import type { Feature } from "../domain/group.ts";
import { hasReached } from "../domain/run.ts";
import type { DayOfUse, Utilisations } from "../domain/usage.ts";
import { listServices } from "../kubernetes/services.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { Service } from "../snapshot/services.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { templatesOf, topsIn } from "../snapshot/workloads.ts";
import { USAGE_DAYS } from "../store/usage.ts";
import { unlessStoreAway } from "../store/valkey.ts";
import { lastDays } from "../util/local-time.ts";
import { maskSecrets } from "../util/secrets.ts";
import { groupsInReach, widestCluster } from "./access.ts";
import { Targets } from "./targets.ts";

// These use cases are read-only queries that concern no single run.

export const getNamespaces = (
  actor: Actor,
  _: unknown,
  services: Services,
): { namespace: string; snapshot: Snapshot }[] =>
  groupsInReach(actor, services).map(({ group, cluster }) => ({
    namespace: group.namespace,
    snapshot: cluster.snapshot(),
  }));

export const getHolders = (
  actor: Actor,
  _: unknown,
  services: Services,
): { snapshot: Snapshot; utilisation: Utilisations } => ({
  snapshot: widestCluster(actor, services).snapshot(),
  utilisation: services.metrics.of,
});

export async function getSharedServices(
  actor: Actor,
  _: unknown,
  services: Services,
): Promise<{ namespace: string; found: readonly Service[]; snapshot: Snapshot }> {
  const cluster = widestCluster(actor, services);
  const namespace = services.settings.sharedNamespace;
  if (!namespace) throw new UserError(say("services.unset"));
  const found = await listServices(cluster.api, namespace);
  if (found === "forbidden") throw new UserError(say("services.forbidden", { namespace }));
  if (found === "unreachable") throw new UserError(say("services.unreachable"));
  return { namespace, found, snapshot: cluster.snapshot() };
}

/** The oldest day comes first, and today last. */
export function getUsage(
  { groups }: Actor,
  { days = 14 }: { days?: number },
  { store, settings }: Services,
): Promise<DayOfUse[]> {
  if (days < 1 || days > USAGE_DAYS) throw new UserError(say("invalid.days", { max: USAGE_DAYS }));
  return store.usage.days(
    lastDays(days, Date.now(), settings.timezone),
    groups.map(({ name }) => name),
  );
}

export function getLimits(
  { groups: [group] }: Actor,
  _: unknown,
  { settings }: Services,
): { startTimeout: number; defaultTime: number; features: readonly Feature[] } {
  const { rules, features } = group ?? settings.groupDefaults;
  return { startTimeout: settings.timing.startTimeout, defaultTime: rules.defaultTime, features };
}

/** An event may quote a variable, so each comes without the values of its group's `env` and its run's secrets. */
export async function getEvents(actor: Actor, _: unknown, services: Services): Promise<GroupEvents[]> {
  const known = (await new Targets(actor, services).runs().catch(unlessStoreAway)) ?? [];
  // A run that has never left the line has no events, and a sweep has many of them.
  const runs = known.filter(({ run }) => hasReached(run, "released") || run.attempt.number > 1);
  const secrets = new Map(
    await Promise.all(runs.map(async ({ run }) => [run.id, await hiddenOf(run, services)] as const)),
  );
  return getNamespaces(actor, _, services).map(({ namespace, snapshot }) => {
    const env = [
      ...runs.flatMap(({ run }) => (run.namespace === namespace ? envOf(run.spec) : [])),
      ...topsIn(namespace, snapshot)
        .flatMap((workload) => templatesOf(workload, snapshot))
        .flatMap(({ spec }) => envIn(spec)),
    ];
    const events = snapshot
      .of("Event")
      .in(namespace)
      .filter(({ involvedObject }) => !involvedObject.name.startsWith(FILES_JOB));
    return {
      namespace,
      snapshot,
      events: events.map((event) => {
        const ofRun = secrets.get(/^run-\w+/.exec(event.involvedObject.name)?.[0] ?? "") ?? [];
        return { ...event, message: maskSecrets(hideEnv(event.message, [...env, ...ofRun])) };
      }),
    };
  });
}
