import type { Environment } from "../../config/environment.ts";
import type { Settings } from "../../config/settings.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { ChatService } from "../service.ts";
import { checkDiscord } from "./check.ts";
import { commandJson } from "./command-json.ts";
import { Gateway } from "./gateway.ts";
import { STAFF_COMMAND } from "./interactions.ts";
import { DiscordPlatform } from "./platform.ts";
import { ServerApi } from "./server.ts";

export function discordService(settings: Settings, environment: Environment): ChatService {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = environment;
  if (!token) throw new UserError(say("environment.token"));
  const access = { token, apiUrl };
  return {
    token,
    server: new ServerApi(access, settings.server),
    platform: (store, onFatal) =>
      new DiscordPlatform(access, () => onFatal(new UserError(say("discord.badToken"))), store),
    listen({ handlers, router, services: { store, log }, onFatal }) {
      const commands = [
        commandJson("gpu", handlers.commands, say("command.gpu"), settings.language),
        commandJson(STAFF_COMMAND, handlers.staffCommands, say("command.admin"), settings.language),
      ];
      return new Gateway({ access, settings, commands, router, usernames: store.usernames, log, onFatal });
    },
    check: () => checkDiscord(access, settings),
  };
}
