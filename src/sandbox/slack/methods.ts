import { CHAT_METHODS } from "./chat-methods.ts";
import { CONVERSATION_METHODS } from "./conversation-methods.ts";
import { FILE_METHODS } from "./file-methods.ts";
import type { Methods } from "./route.ts";
import { USER_METHODS } from "./user-methods.ts";
import { VIEW_METHODS } from "./view-methods.ts";

/** The part of Slack's Web API that the bot's token is used for. */
export const METHODS: Methods = {
  ...CHAT_METHODS,
  ...CONVERSATION_METHODS,
  ...FILE_METHODS,
  ...USER_METHODS,
  ...VIEW_METHODS,
};
