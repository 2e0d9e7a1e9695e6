import { ChatNames } from "../../domain/chat-server.ts";

export const DISCORD_NAMES = new ChatNames("discord", {
  id: /^(?:<(?:#|@[&!]?))?(\d{15,20})>?$/,
  userName: /^@?([\w.-]{2,32})$/,
});
