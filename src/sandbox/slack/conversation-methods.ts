import { z } from "zod";
import { type Call, channelOf, flag, joined, type Methods, needScope, paged, writable } from "./route.ts";
import { channelJson, messageJson } from "./wire.ts";
import { type Channel, type Message, newId, SlackError } from "./workspace.ts";

type Use = "read" | "history" | "write";

function scopeFor({ isPrivate, directWith }: Pick<Channel, "isPrivate" | "directWith">, use: Use): string {
  if (directWith) return `im:${use}`;
  return isPrivate ? `groups:${use}` : `channels:${use === "write" ? "manage" : use}`;
}

/** Each kind of conversation has scopes of its own. */
function opened(call: Call, use: Use): Channel {
  const channel = channelOf(call);
  needScope(call.workspace, scopeFor(channel, use));
  if (use === "read") return channel;
  return (use === "write" ? writable : joined)(channel, call.workspace);
}

const range = z.object({
  oldest: z.coerce.number().default(0),
  latest: z.coerce.number().default(Infinity),
  inclusive: flag.default(false),
  include_all_metadata: flag.default(false),
});

function messagePage({ workspace, args }: Call, messages: Message[], always?: Message): object {
  const { oldest, latest, inclusive, include_all_metadata } = range.parse(args);
  const isInRange = (at: number): boolean => (inclusive ? at >= oldest && at <= latest : at > oldest && at < latest);
  const listed = messages.filter((message) => message === always || isInRange(Number(message.id)));
  return paged(
    "messages",
    listed.map((message) => messageJson(message, workspace, include_all_metadata)),
    args,
  );
}

const setter = (key: "purpose" | "topic"): Methods[string] => ({
  perMinute: 20,
  answer(call) {
    const channel = opened(call, "write");
    const value = z.string().parse(call.args[key]);
    if (value.length > 250) throw new SlackError("too_long");
    channel[key] = value;
    return { channel: channelJson(channel, call.workspace) };
  },
});

const listArgs = z.object({ types: z.string().default("public_channel"), exclude_archived: flag.default(false) });
const createArgs = z.object({ name: z.string().min(1), is_private: flag.default(false) });
const inviteArgs = z.object({ users: z.string().min(1), force: flag.default(false) });

export const CONVERSATION_METHODS: Methods = {
  "conversations.history": {
    perMinute: 50,
    answer(call) {
      const all = call.workspace.history(opened(call, "history"));
      return messagePage(call, all.filter(({ thread, isBroadcast }) => !thread || isBroadcast).toReversed());
    },
  },
  "conversations.replies": {
    perMinute: 50,
    answer(call) {
      const channel = opened(call, "history");
      const parent = call.workspace.message(channel, z.string().parse(call.args["ts"]), "thread_not_found");
      const replies = call.workspace.history(channel).filter(({ thread }) => thread === parent.id);
      return messagePage(call, [parent, ...replies], parent);
    },
  },
  "conversations.info": {
    perMinute: 50,
    answer: (call) => ({ channel: channelJson(opened(call, "read"), call.workspace) }),
  },
  "conversations.members": {
    perMinute: 100,
    answer: (call) => paged("members", opened(call, "read").members, call.args),
  },
  "conversations.list": {
    perMinute: 20,
    answer({ workspace, args }) {
      const { types, exclude_archived } = listArgs.parse(args);
      const privacies = types.split(",").map((type) => type.trim() === "private_channel");
      for (const isPrivate of privacies) needScope(workspace, scopeFor({ isPrivate }, "read"));
      const listed = workspace.channels
        .filter(({ isPrivate, directWith }) => !directWith && privacies.includes(isPrivate))
        .filter(({ isPrivate, members }) => !isPrivate || members.includes(workspace.bot.id))
        .filter(({ isArchived }) => !(exclude_archived && isArchived))
        .map((channel) => channelJson(channel, workspace));
      return paged("channels", listed, args);
    },
  },
  "conversations.create": {
    perMinute: 20,
    answer({ workspace, args }) {
      const { name, is_private: isPrivate } = createArgs.parse(args);
      needScope(workspace, scopeFor({ isPrivate }, "write"));
      if (name.length > 80) throw new SlackError("invalid_name_maxlength");
      if (!/^[\p{Ll}\p{Lo}\d_-]+$/u.test(name)) throw new SlackError("invalid_name_specials");
      // An archived channel keeps its name.
      if (workspace.channels.some((channel) => channel.name === name)) throw new SlackError("name_taken");
      const channel = { id: newId("C"), name, isPrivate, members: [workspace.bot.id], creator: workspace.bot.id };
      workspace.channels.push(channel);
      workspace.emit("change");
      return { channel: channelJson(channel, workspace) };
    },
  },
  "conversations.invite": {
    perMinute: 50,
    answer(call) {
      const { workspace } = call;
      const channel = opened(call, "write");
      const { users: list, force } = inviteArgs.parse(call.args);
      const users = list.split(",");
      if (users.length > 100) throw new SlackError("too_many_users");
      const refusalOf = (user: string): string | false => {
        if (user === workspace.bot.id) return "cant_invite_self";
        if (!workspace.members.some(({ id, isDeleted }) => id === user && !isDeleted)) return "user_not_found";
        return channel.members.includes(user) && "already_in_channel";
      };
      const errors = users.flatMap((user) => {
        const error = refusalOf(user);
        return error ? { user, ok: false, error } : [];
      });
      if (errors[0] && (!force || errors.length === users.length))
        throw new SlackError(errors[0].error, "", { errors });
      channel.members.push(...users.filter((user) => !refusalOf(user)));
      workspace.emit("change");
      return { channel: channelJson(channel, workspace), errors: errors[0] && errors };
    },
  },
  "conversations.archive": {
    perMinute: 20,
    answer(call) {
      if (channelOf(call).isArchived) throw new SlackError("already_archived");
      opened(call, "write").isArchived = true;
      call.workspace.emit("change");
      return {};
    },
  },
  "conversations.open": {
    scope: "im:write",
    perMinute: 50,
    answer: ({ workspace, args }) => ({ channel: { id: workspace.directChannel(z.string().parse(args["users"])).id } }),
  },
  "conversations.setPurpose": setter("purpose"),
  "conversations.setTopic": setter("topic"),
};
