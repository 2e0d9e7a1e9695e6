import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Env } from "../../domain/env.ts";
import { isOwn } from "../../domain/own-pods.ts";
import { ApiError } from "../../kubernetes/api.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isTerminating, mainStatusOf } from "../../snapshot/pods.ts";
import { ownGroup } from "../access.ts";
import { hiddenIn, type Target, targetName, targetPods } from "../target.ts";
import { Targets } from "../targets.ts";

// These rules hold for every way into a pod: a command from chat, a terminal, and a forwarded port.

/** A pod that the actor may enter. */
export interface Entry extends GroupCluster {
  readonly name: string;
  readonly target: Target;
  readonly pod: Pod;
  readonly isShell: boolean;
  /** The variables and secrets whose values must not be shown in chat. */
  readonly env: Env;
}

/** Returns the actor's group, or throws if it may enter no pod at all. */
export const enteringGroup = (actor: Actor, services: Services): GroupCluster =>
  ownGroup(actor, services, actor.group?.features.includes("dev") ? "dev" : "exec");

export const canBeEntered = (pod: Pod): boolean => Boolean(mainStatusOf(pod)?.state.running) && !isTerminating(pod);

/** Without a run, this enters a dev shell. */
export async function enter(actor: Actor, run: string | undefined, services: Services): Promise<Entry> {
  const { group, cluster } = enteringGroup(actor, services);
  const unreachable = new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
  if (cluster.link === "loading") throw unreachable;
  const targets = new Targets(actor, services);
  const target = await (run ? targets.find(run) : targets.devShell());
  const isShell = "run" in target && target.run.spec.purpose === "dev";
  // The feature `dev` covers only dev shells. Any other target needs the feature `exec`.
  if (!isShell) ownGroup(actor, services, "exec");
  const [name, env] = [targetName(target), await hiddenIn(target, services)];
  if (cluster.health?.state === "unreachable") throw unreachable;
  const pod = podToEnter(name, targetPods(target));
  if (env.some(({ isSecret }) => isSecret) && !isAuthor(actor, target))
    throw new UserError(say("secret.noExec", { name }));
  return { group, cluster, name, target, pod, isShell, env };
}

const isAuthor = ({ user }: Actor, target: Target): boolean => "run" in target && target.run.author === user;

function podToEnter(name: string, pods: readonly Pod[]): Pod {
  const own = pods.filter(isOwn);
  if (own.length === 0 && pods.length > 0) throw new UserError(say("exec.notMine", { name }));
  const pod = own.find(canBeEntered);
  if (!pod) throw new UserError(say("exec.notRunning", { name }));
  return pod;
}

/** Use this in a `catch`, to word the cluster's refusal of a command. */
export function refuseExec(error: unknown, { name, group }: Entry): never {
  if (!(error instanceof ApiError)) throw error;
  if (error.status === 403) throw new UserError(say("feature.forbidden", { namespace: group.namespace }));
  throw new UserError(say("exec.failed", { name, detail: error.message.slice(-300) }));
}
