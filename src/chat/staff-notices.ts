import type { Settings } from "../config/settings.ts";
import type { Group } from "../domain/group.ts";
import { say, type Text } from "../locales/phrase.ts";
import { staffReader } from "../locales/wording.ts";
import { DAY } from "../util/duration.ts";
import { note } from "../views/card.ts";
import type { CardDelivery } from "./delivery.ts";

type Means = [delivery: CardDelivery, settings: Settings];

export const tellStaffOfRefusal = ({ name, channel }: Group, ...means: Means): Promise<void> =>
  tellStaff(`refused:${channel}`, say("notice.channelRefuses", { group: name }), ...means);

export const tellStaffOfRemoval = (
  { name, namespace }: Pick<Group, "name" | "namespace">,
  ...means: Means
): Promise<void> => tellStaff(`removed:${name}`, say("notice.groupRemoved", { group: name, namespace }), ...means);

/** Tells staff about a subject at most once a day. */
async function tellStaff(subject: string, text: Text, ...[delivery, settings]: Means): Promise<void> {
  const { channel } = settings.staff;
  const key = `${subject}:${Math.floor(Date.now() / DAY)}`;
  if (channel) await delivery.deliver({ key, channel, card: note("bad", text), reader: staffReader(settings) });
}
