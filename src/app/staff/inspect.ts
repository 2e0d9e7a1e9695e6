import type { GroupList } from "../../answers/groups.ts";
import { overruledBy } from "../../controllers/group-directory.ts";
import type { Services } from "../../controllers/services.ts";
import type { HealthProblem } from "../../doctor/checkup.ts";
import { examine } from "../../doctor/examine.ts";
import type { StaffActor } from "../../domain/actor.ts";
import type { AuditEntry } from "../../domain/audit-entry.ts";
import type { Incident } from "../../incidents/incident.ts";
import { widest } from "../../kubernetes/clusters.ts";
import { fetchExtras } from "../../kubernetes/extras.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { serviceOf } from "../../roster/group-spec.ts";
import { likeness } from "../../roster/names.ts";
import { bundleOf } from "../../snapshot/bundle.ts";
import type { Extras } from "../../snapshot/extras.ts";
import type { Moment, Snapshot } from "../../snapshot/snapshot.ts";
import type { AppServices } from "../services.ts";

const MAX_INCIDENTS = 50;

export async function listGroups(_: StaffActor, __: unknown, { directory, settings }: AppServices): Promise<GroupList> {
  const records = await directory.refresh();
  const resting = records.flatMap((record) => {
    const by = overruledBy(record, directory.file.groups)?.name;
    return by ? { name: record.id, by } : [];
  });
  const stranded = records
    .filter((record) => serviceOf(record) !== settings.service && !overruledBy(record, directory.file.groups))
    .map(({ id }) => id);
  return { groups: settings.groups, fromFile: directory.file.groups, resting, stranded };
}

export async function getAudit(
  { groups }: StaffActor,
  { user, group }: { user?: string; group?: string },
  { store, server }: AppServices,
): Promise<AuditEntry[]> {
  const id = user && server.names.idIn(user.trim());
  if (user && !id) throw new UserError(say("invalid.user"));
  const name = groups.find((known) => likeness(known.name) === likeness(group ?? ""))?.name ?? group;
  return (await store.audit.all()).filter((entry) => (!id || entry.user === id) && (!group || entry.group === name));
}

export const getIncidents = (_: StaffActor, __: unknown, { store }: Services): Promise<Incident[]> =>
  store.incidents.recent(MAX_INCIDENTS);

export async function checkHealth(
  _: StaffActor,
  __: unknown,
  services: AppServices,
): Promise<{ problems: HealthProblem[]; moment: Moment }> {
  const { groups, sharedNamespace } = services.settings;
  const [{ snapshot, extras }, knownFaults] = await Promise.all([
    wholeCluster(services),
    services.alerts.activeFaults(),
  ]);
  return { problems: examine({ snapshot, extras, groups, sharedNamespace, knownFaults }), moment: snapshot.moment };
}

export async function makeBundle(
  _: StaffActor,
  __: unknown,
  services: Services,
): Promise<{ bundle: string; moment: Moment }> {
  const { snapshot, extras } = await wholeCluster(services);
  return { bundle: bundleOf(snapshot, extras), moment: snapshot.moment };
}

async function wholeCluster({ clusters }: Services): Promise<{ snapshot: Snapshot; extras?: Extras }> {
  const { cluster } = widest(clusters.all) ?? {};
  if (!cluster) throw new UserError(say("refusal.noGroup"));
  const snapshot = cluster.snapshot();
  return { snapshot, extras: snapshot.isCurrent ? await fetchExtras(cluster.api) : undefined };
}
