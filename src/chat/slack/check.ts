import type { Settings } from "../../config/settings.ts";
import type { CheckResult } from "../../domain/checks.ts";
import type { SlackApi } from "./api.ts";

export function checkSlack(_api: SlackApi, _settings: Settings): Promise<CheckResult[]> {
  throw new Error("Slack is not supported yet");
}
