import { type Guild, OverwriteType, PermissionFlagsBits as Flag, type Role } from "discord.js";
import type { Settings } from "../../config/settings.ts";

/** No channel can take these from a member. */
const SERVER_WIDE = [Flag.ManageGuild, Flag.BanMembers, Flag.KickMembers, Flag.ViewAuditLog];

/**
 * The `default_member_permissions` of the staff's command: a permission that all staff have, and not everyone. Discord
 * cannot hide a command by role, so where there is no such permission, it stays in view. The router decides in any case.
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

/** Nothing if someone may be staff without one of these roles. */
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
