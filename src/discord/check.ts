import { PermissionFlagsBits, PermissionsBitField, RESTJSONErrorCodes, Routes } from "discord.js";
import { z } from "zod";
import type { Settings } from "../config/settings.ts";
import { code, say } from "../locales/phrase.ts";
import { type CheckResult, failure, ok, warning } from "../support/checks.ts";
import { messageOf } from "../support/log.ts";
import { POSTING } from "./gateway.ts";
import { type DiscordAccess, isBadToken, isRefusal, restClient } from "./rest.ts";

const NEEDED = [...POSTING, PermissionFlagsBits.AttachFiles, PermissionFlagsBits.ReadMessageHistory];

const bits = z.coerce.bigint();
const identified = z.object({ id: z.string() });
const roleList = z.array(identified.extend({ permissions: bits }));
const channelList = z.array(
  identified.extend({ permission_overwrites: z.array(identified.extend({ allow: bits, deny: bits })).default([]) }),
);

interface Server {
  readonly id: string;
  readonly bot: string;
  readonly botRoles: readonly string[];
  readonly roles: z.infer<typeof roleList>;
  readonly channels: z.infer<typeof channelList>;
}

/** Uses REST only, so it costs none of the day's logins and can run beside the bot. */
export async function checkDiscord(access: DiscordAccess, settings: Settings): Promise<CheckResult[]> {
  const rest = restClient(access);
  try {
    await rest.get(Routes.gatewayBot());
  } catch (error) {
    return [
      failure(
        isBadToken(error)
          ? say("discord.badToken")
          : say("check.noDiscord", { url: access.apiUrl, detail: messageOf(error) }),
      ),
    ];
  }
  const { guild } = settings;
  let bot = "";
  try {
    bot = identified.parse(await rest.get(Routes.user())).id;
    const roles = roleList.parse(await rest.get(Routes.guildRoles(guild)));
    const channels = channelList.parse(await rest.get(Routes.guildChannels(guild)));
    const member = z.object({ roles: z.array(z.string()) }).parse(await rest.get(Routes.guildMember(guild, bot)));
    return [
      ok(say("check.token")),
      ...checkServer({ id: guild, bot, botRoles: member.roles, roles, channels }, settings),
    ];
  } catch (error) {
    const outside: unknown[] = [RESTJSONErrorCodes.UnknownGuild, RESTJSONErrorCodes.MissingAccess];
    const permissions = PermissionsBitField.resolve(NEEDED);
    const link = `https://discord.com/oauth2/authorize?client_id=${bot}&scope=bot+applications.commands&permissions=${permissions}`;
    const result =
      isRefusal(error) && outside.includes(error.code)
        ? failure(say("check.notInGuild", { guild, link }))
        : warning(say("check.guildUnchecked", { detail: messageOf(error) }));
    return [ok(say("check.token")), result];
  }
}

function checkServer(server: Server, { staff, groups }: Settings): CheckResult[] {
  return [{ name: "staff", ...staff }, ...groups].flatMap(({ name, channel: id, role }) => {
    const roleResults =
      role && !server.roles.some((known) => known.id === role) ? [failure(say("check.noRole", { name, role }))] : [];
    if (!id) return [...roleResults, warning(say("check.noStaffChannel"))];
    const channel = server.channels.find((known) => known.id === id);
    if (!channel) return [...roleResults, failure(say("check.noChannel", { name, channel: id }))];
    const missing = permissionsIn(channel, server)
      .missing(NEEDED)
      .map((flag) => code(flag.replaceAll(/\B[A-Z]/g, " $&")));
    return [
      ...roleResults,
      missing.length > 0 ? failure(say("check.permissions", { name, missing })) : ok(say("check.channel", { name })),
    ];
  });
}

/** Discord's order: the bot's roles, then the channel's overwrites for everyone, for its roles, and for the bot itself. */
function permissionsIn(channel: Server["channels"][number], { id, bot, botRoles, roles }: Server): PermissionsBitField {
  const permissions = new PermissionsBitField(
    roles.filter((role) => [id, ...botRoles].includes(role.id)).map((role) => role.permissions),
  );
  if (permissions.has(PermissionFlagsBits.Administrator)) return permissions;
  for (const ids of [[id], botRoles, [bot]]) {
    const overwrites = channel.permission_overwrites.filter((overwrite) => ids.includes(overwrite.id));
    permissions.remove(overwrites.map(({ deny }) => deny)).add(overwrites.map(({ allow }) => allow));
  }
  return permissions;
}
