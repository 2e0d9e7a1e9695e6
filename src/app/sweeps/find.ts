import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded, type Run } from "../../domain/run.ts";
import type { Sweep } from "../../domain/sweep-record.ts";
import { isSweepId } from "../../domain/sweep.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { atMost, code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { unique } from "../../util/collections.ts";
import { groupsInReach } from "../access.ts";
import type { RunTarget, Target } from "../target.ts";
import { isOf, Targets } from "../targets.ts";

type Deps = Pick<Services, "store" | "clusters">;

export interface SweepTarget extends GroupCluster {
  readonly sweep: Sweep;
}

async function sweepWithId(actor: Actor, id: string, services: Deps): Promise<SweepTarget | undefined> {
  const sweep = isSweepId(id) ? await services.store.sweeps.get(id) : undefined;
  const home = sweep && groupsInReach(actor, services).find(({ group }) => isOf(actor, group, sweep));
  return home && { ...home, sweep };
}

/** Finds what a button's id stands for. Another group's sweep gives the same error as one that does not exist. */
export const sweepOrRun = async (actor: Actor, id: string, services: Deps): Promise<SweepTarget | RunTarget> =>
  (await sweepWithId(actor, id, services)) ?? new Targets(actor, services).run(id);

/** A member that was found without its own id, such as the newest run, stands for its sweep. */
export async function orItsSweep<T extends Target | undefined>(
  actor: Actor,
  target: T,
  services: Deps,
): Promise<SweepTarget | T> {
  const id = target && "run" in target ? target.run.sweep?.id : undefined;
  return (id && (await sweepWithId(actor, id, services))) || target;
}

/** Finds a sweep by its id or name, or else whatever `Targets` does. */
export async function sweepOrTarget(actor: Actor, typed: string, services: Deps): Promise<SweepTarget | Target> {
  const name = typed.trim().replaceAll("`", "").toLowerCase();
  const isNamed = ({ spec }: Run): boolean => spec.name?.toLowerCase() === name;
  const id = isSweepId(name) ? name : await liveSweepOf(actor, isNamed, services).catch(unlessStoreAway);
  const found = id && (await sweepWithId(actor, id, services));
  if (found) return found;
  const target = await new Targets(actor, services).find(typed);
  return "run" in target && isNamed(target.run) ? orItsSweep(actor, target, services) : target;
}

/** The members of a sweep share its name, and are not rivals for it. The actor's own come before a colleague's. */
async function liveSweepOf(actor: Actor, isNamed: (run: Run) => boolean, { store }: Deps): Promise<string | undefined> {
  const open = await Promise.all(actor.groups.map(({ name }) => store.runs.openOfGroup(name)));
  const named = open.flat().filter((run) => isNamed(run) && !hasEnded(run));
  const own = named.filter(({ author }) => author === actor.user);
  const ids = unique((own.length > 0 ? own : named).map(({ id, sweep }) => sweep?.id ?? id));
  if (ids.length > 1 && ids.some(isSweepId))
    throw new UserError(say("refusal.sameName", { ids: atMost(8, ids.map(code)) }));
  return ids.find(isSweepId);
}
