import { ownCluster, type Premises } from "../../chat/premises.ts";
import { overruledBy } from "../../controllers/group-directory.ts";
import { cancel } from "../../controllers/runs/cancel.ts";
import { hasEnded, isOwn, type Run, RUN_LABEL } from "../../domain/run.ts";
import { unlessApiError } from "../../kubernetes/api.ts";
import { deleteObject } from "../../kubernetes/objects.ts";
import { code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { GroupRecord } from "../../roster/group-spec.ts";
import { likeness } from "../../roster/names.ts";
import { recordFor } from "../../roster/plan.ts";
import type { Objects } from "../../snapshot/objects/kinds.ts";
import { messageOf } from "../../system/log.ts";
import { until } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { type Card, note } from "../../views/card.ts";
import { type GroupResources, removalCard } from "../../views/groups.ts";

export async function offerRemoval(name: string, user: string, premises: Premises): Promise<Card> {
  const { directory, store } = premises;
  const record = recordFor(name, await directory.refresh());
  const isInFile = directory.file.groups.some((group) => likeness(group.name) === likeness(name));
  if (!record) throw new UserError(say(isInFile ? "groups.inFile" : "groups.unknown", { name: name.slice(0, 70) }));
  const resources = await resourcesOf(record, premises);
  const id = await store.intents.add({ format: 1, user, group: record.id, target: fingerprint(resources) });
  const live = (await runsOf(record, premises)).filter((run) => !hasEnded(run));
  return removalCard(record, resources, live.length, id, overruledBy(record, directory.file.groups));
}

/** `id` is the offer's, followed by `.all` where what the bot made is to be deleted too. */
export async function remove(id: string, user: string, premises: Premises): Promise<Card> {
  const { directory, store, server, clusters } = premises;
  const [offer = "", all] = id.split(".");
  const intent = await store.intents.get(offer);
  if (intent?.user !== user) throw new UserError(say("cancel.expired"));
  const record = (await directory.refresh()).find((one) => one.id === intent.group);
  const resources = record && (await resourcesOf(record, premises));
  if (!record || !resources || fingerprint(resources) !== intent.target) throw new UserError(say("cancel.gone"));

  await stopRuns(record, user, premises);
  const { namespace, channel, role } = all ? resources : {};
  try {
    if (namespace) await deleteObject(clusters.own().api, namespace);
    if (channel) await server.deleteChannel(channel);
    if (role) await server.deleteRole(role);
  } catch (error) {
    throw new UserError(say("setup.stopped", { name: code(record.id), detail: messageOf(error) }));
  }
  const inFile = overruledBy(record, directory.file.groups);
  // Whoever gets the name next must not get these runs.
  if (inFile?.name !== record.id) await store.runs.forgetGroup(record.id);
  await store.groups.forget(record.id);
  await directory.refresh();
  const outcome = inFile
    ? say("groups.staysInFile", { name: inFile.name })
    : say(all ? "groups.deleted" : "groups.removed", { name: record.id });
  return { ...note("neutral", outcome), group: record.id };
}

/** Returns once their last cards are posted and their Jobs are gone, since nothing would see to that afterwards. */
async function stopRuns(record: GroupRecord, user: string, premises: Premises): Promise<void> {
  await Promise.all((await runsOf(record, premises)).map(({ id }) => cancel(id, user, premises)));
  const areSettled = async (): Promise<boolean> => (await runsOf(record, premises)).length === 0;
  await until("the runs' end", areSettled, { timeout: 20 * SECOND, interval: 200 }).catch(() => undefined);
  const left = (await runsOf(record, premises)).find((run) => !hasEnded(run));
  if (left) throw new UserError(say("groups.stillRuns", { id: left.id }));
  if (overruledBy(record, premises.directory.file.groups)) return;
  const cluster = premises.clusters.own();
  for (const job of cluster.snapshot().of("Job").in(record.namespace))
    if (isOwn(job) && RUN_LABEL in job.metadata.labels) await deleteObject(cluster.api, job).catch(unlessApiError);
}

/** What the bot made for the group, and no group of the file has taken over since. */
async function resourcesOf(record: GroupRecord, premises: Premises): Promise<GroupResources> {
  const used = premises.directory.file.groups.flatMap(({ channel, role, namespace }) => [channel, role, namespace]);
  const [channel, role] = [record.channel, record.role].map((id) =>
    record.made.includes(id) && !used.includes(id) ? id : undefined,
  );
  const found: Objects["Namespace"] | undefined = (await ownCluster(premises))
    .snapshot()
    .of("Namespace")
    .get(record.namespace);
  return { channel, role, namespace: found && isOwn(found) && !used.includes(record.namespace) ? found : undefined };
}

const fingerprint = ({ channel, role, namespace }: GroupResources): string =>
  [channel, role, namespace?.metadata.uid].join();

async function runsOf(record: GroupRecord, { store, directory }: Premises): Promise<Run[]> {
  return overruledBy(record, directory.file.groups)
    ? []
    : (await store.runs.open()).filter(({ group }) => group === record.id);
}
