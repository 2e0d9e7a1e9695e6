import { DiscordError, type Guild, snowflake } from "./guild.ts";
import { channelBody, type Overwrite, overwriteBody, roleBody } from "./payloads.ts";
import { Permission } from "./permission-bits.ts";
import { botMay } from "./permissions.ts";
import { inGuild, type Route, visible } from "./route.ts";
import { channelJson, rolesJson } from "./wire.ts";

const MAX_ROLES = 250;

function manage(guild: Guild, id = guild.id, allowed = true): void {
  inGuild(guild, id);
  if (!guild.invitation.manages || !allowed) throw new DiscordError(403, 50013, "Missing Permissions");
}

/** A bot may grant and deny only what it has itself. */
const mayGrant = ({ allow, deny }: Overwrite, guild: Guild): boolean => botMay(BigInt(allow) | BigInt(deny), guild);

function manageableRole(guild: Guild, id: string): string {
  const role = guild.roles.find((one) => one.id === id);
  if (!role) throw new DiscordError(404, 10011, "Unknown Role");
  manage(guild, guild.id, !role.isAboveBot);
  return id;
}

/** These routes serve the server's roles, channels and members. */
export const SERVER_ROUTES: Readonly<Record<string, Route>> = {
  "GET /users/@me/guilds": ({ guild }) => (guild.invitation.accepted ? [{ id: guild.id, name: "sandbox" }] : []),

  "GET /guilds/*": ({ guild }, id) => {
    inGuild(guild, id);
    return { id, owner_id: guild.members.find(({ isOwner }) => isOwner)?.id ?? "0", roles: rolesJson(guild) };
  },
  "GET /guilds/*/roles": ({ guild }, id) => {
    inGuild(guild, id);
    return rolesJson(guild);
  },
  "POST /guilds/*/roles": ({ guild, body }, id) => {
    manage(guild, id);
    if (guild.roles.length >= MAX_ROLES) throw new DiscordError(400, 30005, "Maximum number of guild roles reached");
    const role = { id: snowflake(), ...roleBody.parse(body) };
    guild.roles.push(role);
    return role;
  },
  "DELETE /guilds/*/roles/*": ({ guild }, id, role) => {
    manage(guild, id);
    manageableRole(guild, role);
    guild.roles = guild.roles.filter((other) => other.id !== role);
    for (const member of guild.members) member.roles = member.roles.filter((other) => other !== role);
  },

  "GET /guilds/*/channels": ({ guild }, id) => {
    inGuild(guild, id);
    return guild.channels
      .filter((channel) => !channel.parent && botMay(Permission.ViewChannel, guild, channel))
      .map((channel) => channelJson(channel, guild));
  },
  "GET /channels/*": ({ guild }, id) => channelJson(visible(guild, id), guild),
  "POST /guilds/*/channels": ({ guild, body }, id) => {
    const { name, permission_overwrites: overwrites } = channelBody.parse(body);
    manage(
      guild,
      id,
      overwrites.every((overwrite) => mayGrant(overwrite, guild)),
    );
    const channel = { id: snowflake(), name: name.toLowerCase().replaceAll(/\s+/g, "-"), overwrites };
    guild.channels.push(channel);
    return channelJson(channel, guild);
  },
  "PUT /channels/*/permissions/*": ({ guild, body }, id, whose) => {
    const overwrite = { id: whose, ...overwriteBody.parse(body) };
    manage(guild, guild.id, mayGrant(overwrite, guild));
    const channel = visible(guild, id);
    channel.overwrites = [...(channel.overwrites ?? []).filter((other) => other.id !== whose), overwrite];
  },
  "DELETE /channels/*": ({ guild }, id) => {
    manage(guild);
    const channel = visible(guild, id);
    guild.deleteChannel(id);
    return channelJson(channel, guild);
  },

  "GET /guilds/*/members/search": ({ guild, query }, id) => {
    inGuild(guild, id);
    return guild.members
      .filter(({ name }) => name.startsWith(query.get("query") ?? ""))
      .slice(0, Number(query.get("limit") ?? 1))
      .map((member) => ({ user: { id: member.id, username: member.name }, roles: member.roles }));
  },
  "GET /guilds/*/members/*": ({ guild }, id, user) => {
    inGuild(guild, id);
    if (user === guild.bot.id) return { user: guild.bot, roles: [guild.bot.id] };
    const member = guild.members.find((one) => one.id === user);
    if (!member) throw new DiscordError(404, 10007, "Unknown Member");
    return { user: { id: member.id, username: member.name }, roles: member.roles };
  },
  "PUT /guilds/*/members/*/roles/*": ({ guild }, id, user, role) => {
    manage(guild, id);
    const member = guild.members.find((one) => one.id === user);
    if (!member) throw new DiscordError(404, 10007, "Unknown Member");
    member.roles = [...new Set([...member.roles, manageableRole(guild, role)])];
  },
};
