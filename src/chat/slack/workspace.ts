import type { Settings } from "../../config/settings.ts";
import type { ServerAdmin } from "../../domain/chat-server.ts";
import type { SlackApi } from "./api.ts";

export function workspaceAdmin(_api: SlackApi, _settings: Settings): ServerAdmin {
  throw new Error("Slack is not supported yet");
}
