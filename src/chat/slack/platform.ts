import type { Store } from "../../store/store.ts";
import type { ChatPlatform } from "../platform.ts";
import type { OnFatal } from "../service.ts";
import type { SlackApi } from "./api.ts";

export function slackPlatform(_api: SlackApi, _store: Store, _onFatal: OnFatal): ChatPlatform {
  throw new Error("Slack is not supported yet");
}
