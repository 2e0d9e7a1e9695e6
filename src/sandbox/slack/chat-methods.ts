import { z } from "zod";
import { readContent } from "./content.ts";
import { type Call, channelOf, checked, flag, json, type Methods, writable } from "./route.ts";
import { messageJson } from "./wire.ts";
import { type Channel, type Message, SlackError } from "./workspace.ts";

const metadata = json(z.object({ event_type: z.string(), event_payload: z.record(z.string(), z.unknown()) }));
const postArgs = z.object({ channel: z.string(), thread_ts: z.string().optional(), reply_broadcast: flag.optional() });

/** Slack drops metadata without a word if its type has a dot. */
function metadataOf({ args }: Call): Message["metadata"] {
  const given = checked(metadata.optional(), args["metadata"], "invalid_metadata_format");
  return given && /^\w+$/.test(given.event_type) ? given : undefined;
}

/** A reply to a reply joins the same thread. One to a message that is gone goes to the channel. */
export function threadOf({ workspace, args }: Call, channel: Channel): string | undefined {
  const parent = workspace.history(channel).find(({ id }) => id === args["thread_ts"]);
  return parent?.thread ?? parent?.id;
}

function ownMessage(call: Call, refusal: string): Message {
  const { workspace, args } = call;
  const message = workspace.message(writable(channelOf(call), workspace), z.string().parse(args["ts"]));
  if (message.user !== workspace.bot.id) throw new SlackError(refusal);
  return message;
}

export const CHAT_METHODS: Methods = {
  "chat.postMessage": {
    scope: "chat:write",
    perMinute: 300,
    answer(call) {
      const { workspace, args } = call;
      const { channel: to, reply_broadcast: isBroadcast } = postArgs.parse(args);
      const channel = writable(/^[UW]/.test(to) ? workspace.directChannel(to) : channelOf(call), workspace);
      const { content, pinged } = readContent(args, workspace);
      const thread = threadOf(call, channel);
      const message = workspace.post(channel.id, {
        ...content,
        pinged,
        thread,
        isBroadcast: thread ? isBroadcast : undefined,
        metadata: metadataOf(call),
      });
      return { channel: channel.id, ts: message.id, message: messageJson(message, workspace) };
    },
  },
  "chat.postEphemeral": {
    scope: "chat:write",
    perMinute: 100,
    answer(call) {
      const { workspace, args } = call;
      const channel = writable(channelOf(call), workspace);
      const onlyFor = z.string().parse(args["user"]);
      if (!channel.members.includes(onlyFor)) throw new SlackError("user_not_in_channel");
      const { content } = readContent(args, workspace);
      return { message_ts: workspace.post(channel.id, { ...content, onlyFor, thread: threadOf(call, channel) }).id };
    },
  },
  "chat.update": {
    scope: "chat:write",
    perMinute: 50,
    answer(call) {
      const { workspace, args } = call;
      const message = ownMessage(call, "cant_update_message");
      const { content } = readContent(args, workspace);
      if (content.text.length > 4000) throw new SlackError("msg_too_long");
      workspace.edit(message, {
        ...content,
        attachments: args["attachments"] === undefined ? message.attachments : content.attachments,
        metadata: metadataOf(call) ?? message.metadata,
      });
      return { channel: message.channel, ts: message.id, text: message.text };
    },
  },
  "chat.delete": {
    scope: "chat:write",
    perMinute: 50,
    answer(call) {
      const message = ownMessage(call, "cant_delete_message");
      call.workspace.delete(message);
      return { channel: message.channel, ts: message.id };
    },
  },
  "chat.getPermalink": {
    perMinute: 300,
    answer(call) {
      const { id, channel } = call.workspace.message(channelOf(call), z.string().parse(call.args["message_ts"]));
      return { channel, permalink: `${call.origin}/archives/${channel}/p${id.replace(".", "")}` };
    },
  },
};
