import type { SetupDone, SetupQuestion } from "../../answers/groups.ts";
import { audit } from "../../controllers/audit.ts";
import type { Actor, StaffActor } from "../../domain/actor.ts";
import { prepareNamespace } from "../../kubernetes/namespaces.ts";
import { ingressPolicies } from "../../kubernetes/network-policies.ts";
import { lacking, mayMakeNamespaces, serviceAccountOf } from "../../kubernetes/rights.ts";
import { grantsFor, rightsOf } from "../../kubernetes/roles.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { plainWords } from "../../locales/wording.ts";
import {
  type GroupRecord,
  type GroupSpec,
  readGroupSpec,
  storageFor,
  type TypedGroup,
} from "../../roster/group-spec.ts";
import { withSignsSpelt } from "../../roster/names.ts";
import { type GroupPlan, membersIn, namespaceOf, planGroups, recordFor } from "../../roster/plan.ts";
import { type Roster, ROSTER_LIMITS } from "../../roster/roster.ts";
import { messageOf } from "../../system/log.ts";
import { serial } from "../../system/serial.ts";
import { present, unique } from "../../util/collections.ts";
import type { Attachment } from "../../util/files.ts";
import type { AppServices } from "../services.ts";
import { readUpload } from "../uploads.ts";
import { ownCluster } from "./own-cluster.ts";
import { readRosterFile } from "./roster-file.ts";

const stepsOf = ({ groupSpec, steps, adopted }: GroupPlan): string[] =>
  [...steps, ...adopted.map((what) => `${what}:${groupSpec[what]}`)].map((step) => `${groupSpec.name}/${step}`);

/** Setups run one at a time, or two could both create a missing role. A local lock will do, as there is one gateway. */
const serially = serial();

export async function previewRoster(
  actor: StaffActor,
  { roster }: { roster: Attachment },
  services: AppServices,
): Promise<SetupQuestion> {
  return ask(
    actor,
    await readRosterFile(await readUpload(roster, ROSTER_LIMITS.bytes), services.server.names),
    services,
  );
}

export function previewGroup(
  actor: StaffActor,
  { gpus, ...typed }: Omit<TypedGroup, "gpus"> & { gpus?: number },
  services: AppServices,
): Promise<SetupQuestion> {
  const { groupSpec, problems } = readGroupSpec({ ...typed, gpus: gpus?.toString() }, services.server.names);
  if (problems.length > 0) throw new UserError(...problems, say("fixed.nothingChanged"));
  return ask(actor, { wishes: [groupSpec] }, services);
}

/** Creates the confirmed groups. If that would now do more than was shown, the actor is asked again. */
export async function confirmSetup(
  actor: StaffActor,
  { id }: { id: string },
  services: AppServices,
): Promise<SetupDone | SetupQuestion> {
  const { wishes, shown } = await services.store.enrolments.confirm(actor.user, id);
  return serially(async () => {
    const { plans } = await planFor(actor.user, wishes, services);
    const isAsShown = plans.flatMap(stepsOf).every((step) => shown.includes(step));
    return isAsShown && plans.some(({ steps }) => steps.length > 0)
      ? makeAll(actor, plans, services)
      : ask(actor, { wishes }, services);
  });
}

async function ask(
  { user }: Actor,
  { wishes, ...leftOut }: Partial<Roster> & Pick<Roster, "wishes">,
  services: AppServices,
): Promise<SetupQuestion> {
  const planned = await planFor(user, wishes, services);
  const confirmation = await services.store.enrolments.ask(user, {
    wishes: [...wishes],
    shown: planned.plans.flatMap(stepsOf),
  });
  return { ...planned, confirmation, leftOut, sizes: services.settings.setup, service: services.settings.service };
}

async function planFor(
  asker: string,
  wishes: readonly GroupSpec[],
  services: AppServices,
): Promise<{ plans: GroupPlan[]; seesAllChannels: boolean }> {
  const { directory } = services;
  const { names } = services.server;
  const { groups: fromFile, staff, sharedNamespace, features } = directory.file;
  const { storage } = directory.file.groupDefaults;
  const records = await directory.refresh();
  const cluster = await ownCluster(services);
  const { api } = cluster;
  const snapshot = cluster.snapshot();
  const bound = new Set<string>();
  for (const wish of wishes) {
    const namespace = namespaceOf(wish, records);
    const own = storageFor({ storage: wish.storage ?? recordFor(wish.name, records)?.storage }, storage);
    // Checking one right of each role shows whether the role is bound.
    const wanted = grantsFor(features, own).flatMap((grant) => rightsOf(grant).slice(0, 1));
    if (snapshot.of("Namespace").get(namespace) && (await lacking(api, wanted, namespace)).length === 0)
      bound.add(namespace);
  }
  const channels = wishes.map(({ name, channel }) => channel ?? recordFor(name, records)?.channel ?? "");
  const server = await services.server.read(channels.filter((channel) => names.idIn(channel)));
  const mayMake = await mayMakeNamespaces(api);
  const { plans, problems } = planGroups(wishes, {
    server,
    names,
    asker,
    mayMakeNamespaces: mayMake,
    policies: mayMake ? await ingressPolicies(api) : undefined,
    reserved: [sharedNamespace, "gpubot", (await serviceAccountOf(api))?.namespace],
    snapshot,
    fromFile,
    records,
    storage,
    staff,
    bound,
  });
  if (problems.length > 0) throw new UserError(...problems.slice(0, 15), say("fixed.nothingChanged"));
  return { plans, seesAllChannels: server.seesAllChannels };
}

/** Stops at the first failure. What was done stays, and a repeat continues from there. */
async function makeAll({ user }: Actor, plans: readonly GroupPlan[], services: AppServices): Promise<SetupDone> {
  const made: GroupRecord[] = [];
  const absent: string[] = [];
  let failure: SetupDone["failure"];
  for (const plan of plans.filter(({ steps }) => steps.length > 0)) {
    try {
      const group = await make(plan, user, services);
      absent.push(...plan.groupSpec.members.filter((member) => !group.members.includes(member)));
      made.push(group);
      audit(
        { user, group: group.id, action: "/gpu-admin group add", outcome: "done", answer: plan.steps.join(", ") },
        services,
      );
    } catch (error) {
      failure = { name: plan.groupSpec.name, detail: messageOf(error) };
      break;
    }
  }
  await services.directory.refresh();
  const { service } = services.settings;
  const isEmpty = ({ members }: GroupRecord): boolean => members.every((one) => service === "slack" && one === user);
  return { service, made, absent, lacksMembers: made.some(isEmpty), failure };
}

async function make(plan: GroupPlan, asker: string, services: AppServices): Promise<GroupRecord> {
  const { server, store, directory, clusters } = services;
  const { staff, language: usual } = directory.file;
  const { groupSpec, steps, record: before } = plan;
  await prepareNamespace(clusters.own(), plan, directory.settings);

  const made = [...(before?.made ?? [])];
  async function madeIf(step: "role" | "channel", create: (name: string) => Promise<string>): Promise<string> {
    if (!steps.includes(step)) return groupSpec[step] ?? "";
    const id = await create(groupSpec[step] ?? groupSpec.name);
    made.push(id);
    return id;
  }
  const { roles } = server;
  const role = roles && (await madeIf("role", (name) => roles.createRole(name)));
  const topic = plainWords(say("setup.topic"), { language: groupSpec.language ?? usual, namespaces: [] });
  const channel = await madeIf("channel", (name) =>
    server.createChannel(withSignsSpelt(name), topic, present(role, staff.role)),
  );
  if (role && steps.includes("access")) await roles?.admit(channel, role);

  const { name: id, namespace, language, storage } = groupSpec;
  const members = membersIn(before, { role, channel });
  const record = { format: 1 as const, id, namespace, language, storage, role, channel, made: unique(made), members };
  await store.groups.save(record);
  for (const member of unique([...(steps.includes("asker") ? [asker] : []), ...groupSpec.members]))
    if (await server.addMember(record, member)) members.push(member);
  await store.groups.save(record);
  return record;
}
