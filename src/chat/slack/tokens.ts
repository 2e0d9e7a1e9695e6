import { z } from "zod";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { messageOf } from "../../system/log.ts";
import { codeOf, isBadToken, SlackApi } from "./api.ts";

const TOKENS = {
  SLACK_BOT_TOKEN: { shape: /^xoxb-[\w-]+$/, other: "xapp-", where: "slack.botToken", probe: "auth.test" },
  SLACK_APP_TOKEN: { shape: /^xapp-[\w-]+$/, other: "xoxb-", where: "slack.appToken", probe: "apps.connections.open" },
} as const;
export type TokenName = keyof typeof TOKENS;

/** Says what is wrong with the look of a token, and never repeats it. */
export function shapeFault(name: TokenName, token = ""): Text | undefined {
  const { shape, other, where } = TOKENS[name];
  return shape.test(token) ? undefined : say(token.startsWith(other) ? "slack.swappedTokens" : where);
}

/** Asks Slack too. The app's token only fetches a socket's address, so a bot that runs loses no command. */
export async function tokenFault(name: TokenName, token: string, apiUrl: string): Promise<Text | undefined> {
  const fault = shapeFault(name, token);
  if (fault) return fault;
  try {
    await new SlackApi({ botToken: token, apiUrl }).call(TOKENS[name].probe, {}, z.unknown());
    return undefined;
  } catch (error) {
    if (isBadToken(error) || /^(missing_scope|not_allowed_token_type)$/.test(codeOf(error) ?? ""))
      return say("slack.refusedToken", { name, detail: codeOf(error) ?? "", fix: say(TOKENS[name].where) });
    throw new UserError(say("slack.unreachable", { url: apiUrl, detail: messageOf(error) }));
  }
}
