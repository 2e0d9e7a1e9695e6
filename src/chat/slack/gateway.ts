import type { ChatGateway, Listening } from "../service.ts";
import type { SlackApi } from "./api.ts";

export function listenToSlack(_api: SlackApi, _listening: Listening): ChatGateway {
  throw new Error("Slack is not supported yet");
}
