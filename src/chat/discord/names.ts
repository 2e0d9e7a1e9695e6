import type { ChatNames } from "../../domain/chat-server.ts";

export const DISCORD_NAMES: ChatNames = {
  idIn: (text) => /^(?:<(?:#|@[&!]?))?(\d{15,20})>?$/.exec(text)?.[1],
  userNameIn: (text) => /^@?([\w.-]{2,32})$/.exec(text)?.[1]?.toLowerCase(),
};
