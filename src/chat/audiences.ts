import type { Settings } from "../config/settings.ts";
import type { Group } from "../domain/group.ts";
import type { Incident } from "../incidents/incident.ts";
import { type Reader, staffReader } from "../locales/wording.ts";

export const groupReader = ({ language, namespace }: Group): Reader => ({ language, namespaces: [namespace] });

export interface Audience {
  readonly channel: string;
  readonly reader: Reader;
  /** This is undefined for the staff channel. */
  readonly group?: string;
  /** The delivery key of the message. A recovery message's key ends in `:end`. */
  readonly key: string;
}

export function staffAnd(groups: readonly Group[], id: string, settings: Settings): Audience[] {
  return [
    ...(settings.staff.channel ? [{ channel: settings.staff.channel, reader: staffReader(settings) }] : []),
    ...groups.map((group) => ({ channel: group.channel, reader: groupReader(group), group: group.name })),
  ].map((audience) => ({ ...audience, key: `${id}:${audience.channel}` }));
}

export const audiencesOf = ({ id, audience }: Incident, settings: Settings): Audience[] =>
  staffAnd(
    settings.groups.filter(({ name }) => Object.hasOwn(audience, name)),
    id,
    settings,
  );
