import { type Guild, OverwriteType, PermissionFlagsBits as Flag, type Role } from "discord.js";
import type { Settings } from "../../config/settings.ts";

/** No channel can take these permissions from a member. */
const SERVER_WIDE = [Flag.ManageGuild, Flag.BanMembers, Flag.KickMembers, Flag.ViewAuditLog];

/**
 * Picks the staff command's `default_member_permissions`: a permission that all staff have and not everyone has.
 * Discord cannot hide a command by role, so without such a permission it stays visible. The router checks access in any
 * case.
 */
export function staffPermission(guild: Guild, staff: Settings["staff"]): number | null {
  const roles = staffRoles(guild, staff)?.filter(({ permissions }) => !permissions.has(Flag.Administrator));
  if (!roles) return null;
  if (roles.length === 0) return 0;
  const shared = SERVER_WIDE.find(
    (flag) => roles.every(({ permissions }) => permissions.has(flag)) && !guild.roles.everyone.permissions.has(flag),
  );
  return shared ? Number(shared) : null;
}

/** Returns the staff's roles, or undefined if someone can be staff without any of them. */
function staffRoles({ roles, channels, client }: Guild, staff: Settings["staff"]): Role[] | undefined {
  if (staff.role) {
    const role = roles.cache.get(staff.role);
    return role && [role];
  }
  const channel = channels.cache.get(staff.channel ?? "");
  if (!channel || channel.isThread() || !channel.viewable) return undefined;
  const { cache: overwrites } = channel.permissionOverwrites;
  if (overwrites.some(({ type, id }) => type === OverwriteType.Member && id !== client.user.id)) return undefined;
  return [...roles.cache.values()].filter(
    (role) => !role.tags?.botId && channel.permissionsFor(role).has(Flag.ViewChannel),
  );
}
