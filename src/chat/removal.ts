import { deleteObject } from "../kubernetes/objects.ts";
import { code, say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import type { Objects } from "../model/objects/kinds.ts";
import { hasEnded, isOwn, type Run } from "../model/run.ts";
import { cancel } from "../runs/cancel.ts";
import { likeness } from "../setup/names.ts";
import { recordFor } from "../setup/plan.ts";
import type { GroupRecord } from "../setup/wish.ts";
import { messageOf } from "../support/log.ts";
import { type Card, note } from "../views/card.ts";
import { type Belongings, removalCard } from "../views/groups.ts";
import { overruledBy } from "./directory.ts";
import { ownCluster, type Premises } from "./premises.ts";

export async function offerRemoval(name: string, user: string, premises: Premises): Promise<Card> {
  const { directory, store } = premises;
  const record = recordFor(name, await directory.refresh());
  const isInFile = directory.file.groups.some((group) => likeness(group.name) === likeness(name));
  if (!record) throw new Refusal(say(isInFile ? "groups.inFile" : "groups.unknown", { name: name.slice(0, 70) }));
  const belongings = await belongingsOf(record, premises);
  const id = await store.intents.add({ format: 1, user, group: record.id, target: fingerprint(belongings) });
  return removalCard(record, belongings, (await runsOf(record, premises)).filter((run) => !hasEnded(run)).length, id);
}

/** `id` is the offer's, followed by `.all` where what the bot made is to be deleted too. */
export async function remove(id: string, user: string, premises: Premises): Promise<Card> {
  const { directory, store, server, clusters } = premises;
  const [offer = "", all] = id.split(".");
  const intent = await store.intents.get(offer);
  if (intent?.user !== user) throw new Refusal(say("cancel.expired"));
  const record = (await directory.refresh()).find((one) => one.id === intent.group);
  const belongings = record && (await belongingsOf(record, premises));
  if (!record || !belongings || fingerprint(belongings) !== intent.target) throw new Refusal(say("cancel.gone"));

  for (const run of await runsOf(record, premises)) {
    // Once the group is gone, nothing would see to its runs.
    if (!(await cancel(run.id, user, premises)).cleared) throw new Refusal(say("groups.stillRuns", { id: run.id }));
  }
  const { namespace, channel, role } = all ? belongings : {};
  try {
    if (namespace) await deleteObject(clusters.own().api, namespace);
    if (channel) await server.deleteChannel(channel);
    if (role) await server.deleteRole(role);
  } catch (error) {
    throw new Refusal(say("setup.stopped", { name: code(record.id), detail: messageOf(error) }));
  }
  const runs = await runsOf(record, premises);
  await store.groups.forget(record.id);
  await directory.refresh();
  for (const run of runs) await store.runs.update(run.id, (now) => ({ ...now, told: true }));
  return note("neutral", say(all ? "groups.deleted" : "groups.removed", { name: record.id }));
}

/** What the bot made for the group, and no group of the file has taken over since. */
async function belongingsOf(record: GroupRecord, premises: Premises): Promise<Belongings> {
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

const fingerprint = ({ channel, role, namespace }: Belongings): string =>
  [channel, role, namespace?.metadata.uid].join();

async function runsOf(record: GroupRecord, { store, directory }: Premises): Promise<Run[]> {
  return overruledBy(record, directory.file.groups)
    ? []
    : (await store.runs.open()).filter(({ group }) => group === record.id);
}
