import type { Deleted, DeleteQuestion } from "../../answers/projects.ts";
import { cancel } from "../../controllers/runs/cancel.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded, type Run } from "../../domain/run.ts";
import { deleteMember, listMembers } from "../../kubernetes/apply.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { answersTo, type Member, refTo } from "../../manifests/manifest.ts";
import { projectOfRun } from "../../manifests/plan.ts";
import { unique } from "../../util/collections.ts";
import { SECOND } from "../../util/duration.ts";
import { mentions } from "../../util/mentions.ts";
import { ownGroup } from "../access.ts";
import { contentsOf } from "../files/volume.ts";
import { inOrder, reading } from "./steps.ts";

/** A suggestion is useless once the user has typed further. */
const SUGGESTION_TIMEOUT = 2 * SECOND;

/** Without a name, it lists everything that the group has applied. Returns undefined if there is nothing to delete. */
export async function previewDelete(
  actor: Actor,
  asked: { name?: string },
  services: Services,
): Promise<DeleteQuestion | undefined> {
  const home = ownGroup(actor, services, "apply");
  const name = (asked.name ?? "").trim().replaceAll("`", "").toLowerCase();
  const all = await membersOf(home, services);
  if (all.length === 0) return undefined;
  const members = all.filter((member) => !name || answersTo(member, name));
  const projects = unique(all.map(({ project }) => project)).map(code);
  if (members.length === 0) throw new UserError(say("delete.notFound", { name: name.slice(0, 100), projects }));
  const claims = members
    .filter(({ kind }) => kind === "PersistentVolumeClaim")
    .flatMap(
      (member) => home.cluster.snapshot().of("PersistentVolumeClaim").get(member.name, home.group.namespace) ?? [],
    );
  return {
    members,
    volumes: home.group.storage ? await contentsOf(claims, home, actor.user, services) : [],
    confirmation: await services.store.plans.ask(actor.user, { group: home.group.name, doomed: members }),
  };
}

export async function suggestMembers(actor: Actor, typed: string, services: Services): Promise<string[]> {
  const members = await membersOf(ownGroup(actor, services, "apply"), services, SUGGESTION_TIMEOUT);
  const names = [...members.map(({ project }) => project), ...members.map(({ kind, name }) => refTo(kind, name))];
  return unique(names).filter((name) => mentions(typed, name));
}

/** Deletes only the objects that were shown and still belong to the project. Pods go before what they use. */
export async function deleteMembers(
  actor: Actor,
  shown: readonly Member[],
  home: GroupCluster,
  services: Services,
): Promise<Deleted> {
  const uids = new Set((await membersOf(home, services)).map(({ uid }) => uid));
  async function remove(member: Member): Promise<"gone" | "deleted" | Run> {
    if (!uids.has(member.uid)) return "gone";
    if (member.kind === "Job") return cancel(member.uid, actor.user, services);
    await deleteMember(home.cluster.api, home.group.namespace, member);
    return "deleted";
  }
  const items = shown.toReversed().map((member) => ({ member, ref: refTo(member.kind, member.name) }));
  return {
    deleted: await inOrder(items, async ({ member, ref }) => ({ ref, outcome: await remove(member) }), actor, services),
  };
}

function membersOf(home: GroupCluster, { store }: Services, timeout?: number): Promise<Member[]> {
  const { group, cluster } = home;
  return reading(home, async () => {
    const [objects, runs] = await Promise.all([listMembers(cluster.api, group.namespace, timeout), store.runs.open()]);
    const jobs = runs.flatMap((run): Member[] => {
      const project = run.group === group.name && !hasEnded(run) && projectOfRun(run);
      return project ? [{ kind: "Job", name: run.spec.name ?? run.id, uid: run.id, project }] : [];
    });
    // Staff may have made a project's claim the group's volume.
    const isGroupVolume = ({ kind, name }: Member): boolean =>
      kind === "PersistentVolumeClaim" && name === group.storage?.claim;
    return [...objects.filter((member) => !isGroupVolume(member)), ...jobs];
  });
}
