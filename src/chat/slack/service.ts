import type { Environment } from "../../config/environment.ts";
import type { Settings } from "../../config/settings.ts";
import { UserError } from "../../locales/user-error.ts";
import type { ChatService } from "../service.ts";
import { SlackApi } from "./api.ts";
import { checkSlack, vetSlack } from "./check.ts";
import { listenToSlack } from "./gateway.ts";
import { SlackPlatform } from "./platform.ts";
import { shapeFault } from "./tokens.ts";
import { Workspace } from "./workspace.ts";

export function slackService(settings: Settings, environment: Environment): ChatService {
  const { SLACK_BOT_TOKEN: botToken = "", SLACK_APP_TOKEN: appToken, SLACK_API_URL: apiUrl } = environment;
  // A worker does without the app's token.
  const fault = shapeFault("SLACK_BOT_TOKEN", botToken) ?? (appToken && shapeFault("SLACK_APP_TOKEN", appToken));
  if (fault) throw new UserError(fault);
  const api = new SlackApi({ botToken, appToken, apiUrl });
  return {
    token: botToken,
    server: new Workspace(api, settings.server),
    platform: (store, onFatal) => new SlackPlatform(api, store, settings.timing.cardPace, onFatal),
    listen: (listening) => listenToSlack(api, listening),
    vet: () => vetSlack(api, settings),
    check: () => checkSlack(api, settings),
  };
}
