import type { MessageView } from "../chat.ts";
import { transcript } from "../transcript.ts";
import type { Guild, Message } from "./guild.ts";

/** A thread is a channel with the id of the message that it hangs from. */
export const viewOf = (message: Message, guild: Guild): MessageView => ({
  title: message.embeds[0]?.title,
  text: transcript(message, guild),
  buttons: message.components
    .flatMap((row) => row.components)
    .map(({ label, custom_id }) => ({ label, id: custom_id })),
  files: message.files,
  thread: guild.channel(message.channel).parent ? message.channel : undefined,
});
