import type { ChatService } from "../chat/service.ts";
import type { Environment } from "../config/environment.ts";
import type { Settings } from "../config/settings.ts";

/** Only the libraries of the service that the settings name are loaded. */
export async function openChat(settings: Settings, environment: Environment): Promise<ChatService> {
  return settings.service === "slack"
    ? (await import("../chat/slack/service.ts")).slackService(settings, environment)
    : (await import("../chat/discord/service.ts")).discordService(settings, environment);
}
