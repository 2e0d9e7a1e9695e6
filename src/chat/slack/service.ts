import type { Environment } from "../../config/environment.ts";
import type { Settings } from "../../config/settings.ts";
import { UserError } from "../../locales/user-error.ts";
import type { ChatService } from "../service.ts";
import { SlackApi } from "./api.ts";
import { checkSlack, vetSlack } from "./check.ts";
import { listenToSlack } from "./gateway.ts";
import { SlackPlatform } from "./platform.ts";
import { shapeFault, type TokenName } from "./tokens.ts";
import { Workspace } from "./workspace.ts";

export function slackService(settings: Settings, environment: Environment): ChatService {
  function token(name: TokenName): string {
    const { [name]: value = "" } = environment;
    const fault = shapeFault(name, value);
    if (fault) throw new UserError(fault);
    return value;
  }
  const { SLACK_APP_TOKEN: appToken, SLACK_API_URL: apiUrl } = environment;
  const api = new SlackApi({ botToken: token("SLACK_BOT_TOKEN"), appToken, apiUrl });
  return {
    token: api.access.botToken,
    server: new Workspace(api, settings.server),
    platform: (store, onFatal) => new SlackPlatform(api, store, settings.timing.cardPace, onFatal),
    listen(listening) {
      // A worker does without this token.
      token("SLACK_APP_TOKEN");
      return listenToSlack(api, listening);
    },
    vet: () => vetSlack(api, settings),
    check: () => checkSlack(api, settings),
  };
}
