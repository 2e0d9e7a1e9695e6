import type { Caller } from "../../commands/command.ts";
import type { AppServices } from "../app/services.ts";
import type { Settings } from "../config/settings.ts";
import type { Actor } from "../domain/actor.ts";
import type { Group } from "../domain/group.ts";
import { say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { Language, Reader } from "../locales/wording.ts";

/** Who made a request, and where. A thread counts as its parent channel. */
export interface Origin {
  readonly request: string;
  readonly server: string;
  readonly channel: string;
  /** A thread goes by the id of the message that it hangs from. */
  readonly thread?: string;
  readonly user: string;
  /** The language of the user's chat client, if the bot speaks it. */
  readonly language?: Language;
  readonly roles: readonly string[];
  /** A service without roles says why the user is not in the channel's group, and not staff. No reason means yes. */
  readonly denials?: { readonly member: Text | undefined; readonly staff: Text | undefined };
  /** Whether the bot may post cards in the channel. */
  readonly canPost: boolean;
}

const groupAt = (origin: Origin, { groups }: Settings): Group | undefined =>
  groups.find(({ channel }) => channel === origin.channel);

/** Without a staff role, whoever can write in the staff channel is staff, there only. */
const isStaff = ({ roles, channel, denials }: Origin, { staff }: Settings): boolean =>
  denials ? denials.staff === undefined : staff.role ? roles.includes(staff.role) : channel === staff.channel;

/** An answer that others see too is worded for the whole group. */
export function readerAt(origin: Origin, settings: Settings, { open = false } = {}): Reader {
  const group = groupAt(origin, settings);
  const own = group && !origin.denials?.member ? [group.namespace] : [];
  const { language } = group ?? settings;
  if (open) return { language, namespaces: own };
  return { language: origin.language ?? language, namespaces: isStaff(origin, settings) ? "all" : own };
}

/** Turns a channel and roles into an actor, so that the use cases need to know neither. */
export function callerAt(origin: Origin, { settings, directory, store }: AppServices): Caller {
  const { user, request, thread, roles, denials } = origin;
  const group = groupAt(origin, settings);
  const actor: Actor = {
    user,
    request,
    group,
    groups: group ? [group] : settings.groups,
    language: readerAt(origin, settings).language,
    canNotify: origin.canPost,
    isAbout: thread ? async (run) => (await store.deliveries.get(run))?.messageId === thread : undefined,
  };
  return {
    user,
    request,
    group: group?.name,
    member() {
      // Until the store has answered, the channel may belong to a group that was made from chat.
      if (!group && origin.channel !== settings.staff.channel)
        throw new UserError(say(directory.records ? "refusal.noGroup" : "refusal.storeAway"));
      if (isStaff(origin, settings)) return actor;
      if (!group) throw new UserError(denials?.staff ?? say("refusal.notStaff"));
      if (denials?.member) throw new UserError(denials.member);
      if (!denials && group.role && !roles.includes(group.role))
        throw new UserError(say("refusal.noRole", { group: group.name }));
      return actor;
    },
    staff() {
      if (!isStaff(origin, settings)) throw new UserError(denials?.staff ?? say("refusal.staffOnly"));
      return { ...actor, groups: settings.groups, isStaff: true };
    },
  };
}
