import type { Channel, Guild, Member, GuildRole } from "./guild.ts";
import type { Overwrite } from "./payloads.ts";
import { ALL, MANAGING, Permission, union } from "./permission-bits.ts";

type Holder = Pick<Member, "id" | "roles" | "isOwner">;

/** The bot's own role has the bot's id. */
export const botMember = ({ bot }: Guild): Holder => ({ id: bot.id, roles: [bot.id] });

/** Returns the roles, lowest rank first. */
export const allRoles = ({ id, everyone, bot, roles, invitation }: Guild): GuildRole[] => [
  { id, name: "@everyone", permissions: everyone },
  ...roles.filter(({ isAboveBot }) => !isAboveBot),
  { id: bot.id, name: bot.username, permissions: invitation.permissions | (invitation.manages ? MANAGING : 0n) },
  ...roles.filter(({ isAboveBot }) => isAboveBot),
];

export const overwritesOf = ({ locked, overwrites = [] }: Channel, { bot }: Guild): Overwrite[] =>
  locked ? [...overwrites, { id: bot.id, type: 1, allow: "0", deny: String(Permission.SendMessages) }] : overwrites;

/** Returns a member's permissions in the server or in one channel. A thread has its parent's. */
export function permissionsOf({ id, roles, isOwner }: Holder, guild: Guild, channel?: Channel): bigint {
  const held = allRoles(guild).filter((role) => role.id === guild.id || roles.includes(role.id));
  let bits = union(held.map(({ permissions = 0n }) => permissions));
  if (isOwner || bits & Permission.Administrator) return ALL;
  const overwrites = channel ? overwritesOf(channel.parent ? guild.channel(channel.parent) : channel, guild) : [];
  for (const ids of [[guild.id], roles, [id]]) {
    const applying = overwrites.filter((overwrite) => ids.includes(overwrite.id));
    bits &= ~union(applying.map(({ deny }) => BigInt(deny)));
    bits |= union(applying.map(({ allow }) => BigInt(allow)));
  }
  return bits;
}

export const may = (holder: Holder, wanted: bigint, guild: Guild, channel?: Channel): boolean =>
  (permissionsOf(holder, guild, channel) & wanted) === wanted;

export const botMay = (wanted: bigint, guild: Guild, channel?: Channel): boolean =>
  may(botMember(guild), wanted, guild, channel);

/** Whether Discord's client offers this member the command, such as `gpu-admin`, in the channel. */
export function mayUse(member: Holder, name: string, guild: Guild, channel: Channel): boolean {
  const needed = guild.commands.find((command) => command.name === name)?.default_member_permissions;
  const extra = needed === "0" ? Permission.Administrator : BigInt(needed ?? 0);
  return may(member, Permission.UseApplicationCommands | extra, guild, channel);
}
