import type { Environment } from "../../config/environment.ts";
import type { Settings } from "../../config/settings.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { ChatService } from "../service.ts";
import { SlackApi } from "./api.ts";
import { checkSlack } from "./check.ts";
import { listenToSlack } from "./gateway.ts";
import { SlackPlatform } from "./platform.ts";
import { workspaceAdmin } from "./workspace.ts";

export function slackService(settings: Settings, environment: Environment): ChatService {
  const { SLACK_BOT_TOKEN: botToken, SLACK_APP_TOKEN: appToken, SLACK_API_URL: apiUrl } = environment;
  if (!botToken) throw new UserError(say("environment.token"));
  const api = new SlackApi({ botToken, appToken, apiUrl });
  return {
    token: botToken,
    server: workspaceAdmin(api, settings),
    platform: (store, onFatal) => new SlackPlatform(api, store, settings.timing.cardPace, onFatal),
    listen: (listening) => listenToSlack(api, listening),
    check: () => checkSlack(api, settings),
  };
}
