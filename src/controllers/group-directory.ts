import type { Settings } from "../config/settings.ts";
import type { Group } from "../domain/group.ts";
import { type GroupRecord, serviceOf, storageFor } from "../roster/group-spec.ts";
import { likeness } from "../roster/names.ts";
import type { Epoch } from "../store/epoch.ts";
import type { Services } from "./services.ts";

/**
 * The settings file wins: a group made from chat is inactive while one in the file has its name, channel or namespace.
 */
export const overruledBy = ({ id, channel, namespace }: GroupRecord, fromFile: readonly Group[]): Group | undefined =>
  fromFile.find(
    (group) => likeness(group.name) === likeness(id) || group.channel === channel || group.namespace === namespace,
  );

export function groupOf(record: GroupRecord, { groupDefaults }: Settings): Group {
  const { id: name, namespace, channel, role, language = groupDefaults.language } = record;
  return {
    ...groupDefaults,
    name,
    namespace,
    channel,
    role,
    language,
    storage: storageFor(record, groupDefaults.storage),
  };
}

/** A group that was made on the other chat service is inactive too, since its ids mean nothing on this one. */
export function allGroups(settings: Settings, records: readonly GroupRecord[]): Group[] {
  const made = records
    .filter((record) => serviceOf(record) === settings.service && !overruledBy(record, settings.groups))
    .toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }))
    .map((record) => groupOf(record, settings));
  return [...settings.groups, ...made];
}

/** The groups of the settings file and those that staff have made from chat. */
export class GroupDirectory {
  /** The settings as read from the file. */
  readonly file: Settings;
  /** The file's settings, with `groups` always listing the current groups from both sources. */
  readonly settings: Settings;
  /** The groups made from chat. This is undefined until the store has answered once. */
  records: readonly GroupRecord[] | undefined;
  private readonly epoch: Epoch;
  /** True if the store was wiped and this process has yet to write the groups back. */
  private owesStore = false;
  private readonly services: Pick<Services, "store" | "clusters">;

  constructor(file: Settings, services: Pick<Services, "store" | "clusters">) {
    this.file = file;
    this.services = services;
    this.epoch = services.store.epoch();
    this.settings = {
      ...file,
      get groups() {
        return services.clusters.groups;
      },
    };
    services.clusters.serve(file.groups);
  }

  async refresh(): Promise<readonly GroupRecord[]> {
    const { groups } = this.services.store;
    const records = await groups.all();
    this.owesStore ||= await this.epoch.changed();
    if (this.owesStore) {
      for (const record of this.records ?? []) await groups.save(record);
      this.owesStore = false;
      return this.refresh();
    }
    if (JSON.stringify(records) !== JSON.stringify(this.records))
      this.services.clusters.serve(allGroups(this.file, records));
    return (this.records = records);
  }
}
