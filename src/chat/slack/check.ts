import type { Settings } from "../../config/settings.ts";
import type { Server } from "../../domain/chat-server.ts";
import { type CheckResult, failure, ok, warning } from "../../domain/checks.ts";
import { code, joined, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { messageOf } from "../../system/log.ts";
import { present } from "../../util/collections.ts";
import type { SlackApi } from "./api.ts";
import { scopesFor } from "./manifest.ts";
import { tokenFault } from "./tokens.ts";
import { identify, Workspace } from "./workspace.ts";

const noScopes = (missing: readonly string[]): Text => say("slack.noScopes", { missing: missing.map(code) });

const otherWorkspace = (found: { team: string; teamName: string }, { server }: Settings): Text | false =>
  found.team !== server && say("slack.otherWorkspace", { name: found.teamName, found: found.team, team: server });

/** Refuses a token for another workspace, and a staff channel that anyone could join. */
export async function vetSlack(api: SlackApi, settings: Settings): Promise<void> {
  const bot = await identify(api);
  const wrong = otherWorkspace(bot, settings);
  if (wrong) throw new UserError(wrong);
  const { channel } = settings.staff;
  if (channel && (await new Workspace(api, bot.team).isPublic(channel)))
    throw new UserError(
      bot.scopes.includes("groups:read") ? say("slack.publicStaff", { channel }) : noScopes(["groups:read"]),
    );
}

/** The check opens no socket, so it can run beside the bot. */
export async function checkSlack(api: SlackApi, settings: Settings): Promise<CheckResult[]> {
  const { botToken, appToken = "", apiUrl } = api.access;
  const results: CheckResult[] = [];
  try {
    const badBot = await tokenFault("SLACK_BOT_TOKEN", botToken, apiUrl);
    const badApp = await tokenFault("SLACK_APP_TOKEN", appToken, apiUrl);
    results.push(...(badBot || badApp ? present(badBot, badApp).map(failure) : [ok(say("slack.tokensOk"))]));
    return badBot ? results : [...results, ...(await checkWorkspace(api, settings))];
  } catch (error) {
    if (error instanceof UserError) return error.reasons.map(failure);
    return [...results, failure(say("slack.unreachable", { url: apiUrl, detail: messageOf(error) }))];
  }
}

async function checkWorkspace(api: SlackApi, settings: Settings): Promise<CheckResult[]> {
  const { staff, groups, setup } = settings;
  const bot = await identify(api);
  const wrong = otherWorkspace(bot, settings);
  if (wrong) return [failure(wrong)];
  const missing = scopesFor({ setup: setup.wanted }).filter((scope) => !bot.scopes.includes(scope));
  const results = [missing.length > 0 ? failure(noScopes(missing)) : ok(say("slack.scopesOk"))];
  if (missing.includes("groups:read")) return results;

  const workspace = new Workspace(api, bot.team);
  const server = await workspace.read(present(staff.channel, ...groups.map(({ channel }) => channel)));
  if (!staff.channel) results.push(warning(say("check.noStaffChannel")));
  else if (await workspace.isPublic(staff.channel))
    results.push(failure(say("slack.publicStaff", { channel: staff.channel })));
  else results.push(...checkChannel({ name: "staff", channel: staff.channel }, server));
  return [...results, ...groups.flatMap((group) => checkChannel(group, server))];
}

function checkChannel({ name, channel: id }: { name: string; channel: string }, server: Server): CheckResult[] {
  const about = (text: Text): Text => joined(": ", code(name), text);
  const channel = server.channels.find((known) => known.id === id);
  if (!channel) return [failure(about(say("slack.notInChannel", { channel: id })))];
  return present(
    channel.lacks.length > 0 ? failure(about(noScopes(channel.lacks))) : ok(say("check.channel", { name })),
    channel.isPublic && warning(say("slack.openToAll", { name })),
    channel.isShared && warning(say("slack.openToOutsiders", { name })),
  );
}
