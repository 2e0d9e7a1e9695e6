import type { GroupResources, RemovalQuestion, Removed } from "../../answers/groups.ts";
import { groupOf, overruledBy } from "../../controllers/group-directory.ts";
import { cancel } from "../../controllers/runs/cancel.ts";
import type { StaffActor } from "../../domain/actor.ts";
import { isOwn, RUN_LABEL } from "../../domain/own-pods.ts";
import { hasEnded, type Run } from "../../domain/run.ts";
import { unlessApiError } from "../../kubernetes/api.ts";
import { deleteObject } from "../../kubernetes/objects.ts";
import { code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { GroupRecord } from "../../roster/group-spec.ts";
import { likeness } from "../../roster/names.ts";
import { recordFor } from "../../roster/plan.ts";
import { USAGE_DAYS } from "../../store/usage.ts";
import { messageOf } from "../../system/log.ts";
import { until } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { lastDays } from "../../util/local-time.ts";
import { contentsOf } from "../files/volume.ts";
import type { AppServices } from "../services.ts";
import { ownCluster } from "./own-cluster.ts";

export async function previewRemoval(
  { user }: StaffActor,
  { name }: { name: string },
  services: AppServices,
): Promise<RemovalQuestion> {
  const { directory, store } = services;
  const record = recordFor(name, await directory.refresh());
  const isInFile = directory.file.groups.some((group) => likeness(group.name) === likeness(name));
  if (!record) throw new UserError(say(isInFile ? "groups.inFile" : "groups.unknown", { name: name.slice(0, 70) }));
  const resources = await resourcesOf(record, services);
  const confirmation = await store.intents.ask(user, { group: record.id, target: fingerprint(resources) });
  const live = (await runsOf(record, services)).filter((run) => !hasEnded(run));
  const inFile = overruledBy(record, directory.file.groups)?.name;
  const group = groupOf(record, directory.file);
  const volumes = await contentsOf(resources.claims, { group, cluster: services.clusters.own() }, user, services);
  const { service } = services.settings;
  return { service, confirmation, name: record.id, resources, volumes, liveRuns: live.length, inFile };
}

/** `id` is the confirmation's id, followed by `.all` if what the bot made is to be deleted too. */
export async function confirmRemoval(
  { user }: StaffActor,
  { id }: { id: string },
  services: AppServices,
): Promise<Removed> {
  const { directory, store, server, clusters } = services;
  const [confirmation = "", all] = id.split(".");
  const intent = await store.intents.confirm(user, confirmation);
  const record = (await directory.refresh()).find((one) => one.id === intent.group);
  const resources = record && (await resourcesOf(record, services));
  if (!record || !resources || fingerprint(resources) !== intent.target) throw new UserError(say("cancel.gone"));

  await stopRuns(record, user, services);
  const { namespace, channel, role } = all ? resources : {};
  try {
    if (namespace) await deleteObject(clusters.own().api, namespace);
    if (channel) await server.removeChannel(channel);
    if (role) await server.roles?.deleteRole(role);
  } catch (error) {
    throw new UserError(say("setup.stopped", { name: code(record.id), detail: messageOf(error) }));
  }
  const inFile = overruledBy(record, directory.file.groups);
  // A later group with the same name must not inherit these runs.
  if (inFile?.name !== record.id) {
    await store.runs.forgetGroup(record.id);
    await store.sweeps.prune();
    await store.usage.forget(record.id, lastDays(USAGE_DAYS, Date.now(), services.settings.timezone));
  }
  await store.tokens.forget(({ group }) => group === record.id);
  await store.groups.forget(record.id);
  await directory.refresh();
  return { service: services.settings.service, group: record.id, withResources: Boolean(all), inFile: inFile?.name };
}

/** Waits until the runs' last cards are posted and their Jobs are gone, since nothing would do that afterwards. */
async function stopRuns(record: GroupRecord, user: string, services: AppServices): Promise<void> {
  await Promise.all((await runsOf(record, services)).map(({ id }) => cancel(id, user, services)));
  const areSettled = async (): Promise<boolean> => (await runsOf(record, services)).length === 0;
  await until("the runs' end", areSettled, { timeout: 20 * SECOND, interval: 200 }).catch(() => undefined);
  const left = (await runsOf(record, services)).find((run) => !hasEnded(run));
  if (left) throw new UserError(say("groups.stillRuns", { id: left.id }));
  if (overruledBy(record, services.directory.file.groups)) return;
  const cluster = services.clusters.own();
  for (const job of cluster.snapshot().of("Job").in(record.namespace))
    if (isOwn(job) && RUN_LABEL in job.metadata.labels) await deleteObject(cluster.api, job).catch(unlessApiError);
}

/** Returns what the bot made for the group, except what a group in the settings file now uses, and what is on the other chat service. */
async function resourcesOf(record: GroupRecord, services: AppServices): Promise<GroupResources> {
  const used = services.directory.file.groups.flatMap(({ channel, role, namespace }) => [channel, role, namespace]);
  const [channel, role] = [record.channel, record.role].map((id) =>
    id && record.made.includes(id) && services.server.names.idIn(id) && !used.includes(id) ? id : undefined,
  );
  const snapshot = (await ownCluster(services)).snapshot();
  const found = snapshot.of("Namespace").get(record.namespace);
  const namespace = found && isOwn(found) && !used.includes(record.namespace) ? found : undefined;
  return {
    channel,
    role,
    namespace,
    claims: namespace ? snapshot.of("PersistentVolumeClaim").in(record.namespace) : [],
  };
}

/** A volume that has come since the question was not shown, and so must not be deleted. */
const fingerprint = ({ channel, role, namespace, claims }: GroupResources): string =>
  [channel, role, namespace?.metadata.uid, ...claims.flatMap(({ spec }) => spec.volumeName ?? []).toSorted()].join();

async function runsOf(record: GroupRecord, { store, directory }: AppServices): Promise<Run[]> {
  return overruledBy(record, directory.file.groups)
    ? []
    : (await store.runs.open()).filter(({ group }) => group === record.id);
}
