import { ChatNames } from "../../domain/chat-server.ts";

/** An id has a digit, which tells it from a name in capitals. A person is named by an e-mail address. */
export const SLACK_NAMES = new ChatNames("slack", {
  id: /^(?:<[#@])?([CGUW](?=[A-Z]*\d)[A-Z\d]{8,})(?:\|[^>]*)?>?$/,
  userName: /^(?:<?mailto:|<)?([^\s@<>|:]+@[^\s@<>|]+\.[^\s@<>|]+)(?:\|[^>]*)?>?$/,
});
