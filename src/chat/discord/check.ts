import { RESTJSONErrorCodes, Routes } from "discord.js";
import type { Settings } from "../../config/settings.ts";
import { type CheckResult, failure, ok, warning } from "../../domain/checks.ts";
import type { Feature } from "../../domain/group.ts";
import { code, say } from "../../locales/phrase.ts";
import { messageOf } from "../../system/log.ts";
import { type DiscordAccess, isBadToken, isRefusal, restClient } from "./rest.ts";
import { type Guild, inviteLink, ServerApi } from "./server.ts";

/** The check uses only REST, so it costs none of the day's logins and can run beside the bot. */
export async function checkDiscord(access: DiscordAccess, settings: Settings): Promise<CheckResult[]> {
  const { server: guild, staff, groups, features, setup } = settings;
  const api = new ServerApi(access, guild);
  let link: string;
  try {
    await restClient(access).get(Routes.gatewayBot());
    const threads = [features, ...groups.map((group) => group.features)].flat().includes("dev");
    link = inviteLink(await api.bot(), { threads, setup: setup.wanted });
  } catch (error) {
    return [
      failure(
        isBadToken(error)
          ? say("discord.badToken")
          : say("check.noDiscord", { url: access.apiUrl, detail: messageOf(error) }),
      ),
    ];
  }
  try {
    const places = [{ name: "staff", ...staff }, ...groups];
    const server = await api.read(places.flatMap(({ channel }) => channel ?? []));
    const tooHigh = server.roles.filter(
      ({ id, isGrantable }) => !isGrantable && groups.some(({ role }) => role === id),
    );
    return [
      ok(say("check.token")),
      ...(server.lacksForSetup.length > 0
        ? [warning(say("check.noSetupRights", { missing: server.lacksForSetup.map(code) }))]
        : []),
      ...(setup.wanted ? tooHigh.map(({ name }) => warning(say("check.roleAboveBot", { name }))) : []),
      ...places.flatMap((place) => checkPlace(place, server)),
    ];
  } catch (error) {
    const outside: unknown[] = [RESTJSONErrorCodes.UnknownGuild, RESTJSONErrorCodes.MissingAccess];
    const result =
      isRefusal(error) && outside.includes(error.code)
        ? failure(say("check.notInGuild", { guild, link }))
        : warning(say("check.guildUnchecked", { detail: messageOf(error) }));
    return [ok(say("check.token")), result];
  }
}

interface Place {
  readonly name: string;
  readonly channel?: string;
  readonly role?: string;
  readonly features?: readonly Feature[];
}

function checkPlace({ name, channel: id, role, features }: Place, server: Guild): CheckResult[] {
  const results =
    role && !server.roles.some((known) => known.id === role) ? [failure(say("check.noRole", { name, role }))] : [];
  if (!id) return [...results, warning(say("check.noStaffChannel"))];
  if (server.hiddenChannels.includes(id))
    return [...results, failure(say("check.hiddenChannel", { name, channel: id }))];
  const channel = server.channels.find((known) => known.id === id);
  if (!channel) return [...results, failure(say("check.noChannel", { name, channel: id }))];
  if (!channel.isText) return [...results, failure(say("check.notText", { name, channel: channel.name }))];
  const { lacks, lacksForThreads, isPublic, admitted, rolesWithCommands } = channel;
  results.push(
    lacks.length > 0
      ? failure(say("check.permissions", { name, missing: lacks.map(code) }))
      : ok(say("check.channel", { name })),
  );
  if (features?.includes("dev") && lacksForThreads.length > 0)
    results.push(warning(say("check.noThreads", { name, missing: lacksForThreads.map(code) })));
  const memberRoles = server.roles.filter((known) =>
    role ? known.id === role : known.id === server.id ? isPublic : admitted.includes(known.id),
  );
  if (memberRoles.length > 0 && !memberRoles.some((known) => rolesWithCommands.includes(known.id)))
    results.push(warning(say("check.noCommands", { name, roles: memberRoles.map((known) => code(known.name)) })));
  if (!role && isPublic) results.push(warning(say("check.openToAll", { name })));
  return results;
}
