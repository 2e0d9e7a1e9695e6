import type { Channel, Form, Member, Message, SlackFile, Workspace } from "./workspace.ts";

// These functions turn the stand-in's objects into the JSON of Slack's API.

export function channelJson(channel: Channel, workspace: Workspace): object {
  const { id, name, isPrivate, isArchived = false, members, directWith, creator, purpose = "", topic = "" } = channel;
  if (directWith) return { id, is_im: true, user: directWith };
  const isShared = workspace.members.some((one) => one.team !== workspace.id && members.includes(one.id));
  return {
    id,
    name,
    creator,
    is_channel: true,
    is_im: false,
    is_private: isPrivate,
    is_archived: isArchived,
    is_general: name === "general",
    is_member: members.includes(workspace.bot.id),
    is_shared: isShared,
    is_ext_shared: isShared,
    purpose: { value: purpose },
    topic: { value: topic },
  };
}

export function userJson(member: Member, { id: home, scopes }: Workspace, withLocale = false): object {
  const { id, name, nickname = name, email, team, locale, isOwner = false, isDeleted = false } = member;
  return {
    id,
    name,
    team_id: team,
    real_name: nickname,
    deleted: isDeleted,
    is_bot: false,
    is_admin: isOwner,
    is_owner: isOwner,
    is_restricted: false,
    is_ultra_restricted: false,
    is_stranger: team === home ? undefined : false,
    tz: "Etc/UTC",
    locale: withLocale ? locale : undefined,
    profile: {
      real_name: nickname,
      display_name: name,
      team,
      email: scopes.includes("users:read.email") ? email : undefined,
    },
  };
}

/** Without `withMetadata`, Slack leaves out the metadata's payload. */
export function messageJson(message: Message, workspace: Workspace, withMetadata = true): object {
  const { id, user, text, blocks, attachments, files, thread, metadata } = message;
  const { bot } = workspace;
  const replies = workspace.messages.filter((one) => one.thread === id && !one.onlyFor).length;
  return {
    type: "message",
    ts: id,
    user,
    text,
    ...(user === bot.id && { bot_id: bot.botId, app_id: bot.appId }),
    ...(blocks.length > 0 && { blocks }),
    ...(attachments.length > 0 && { attachments }),
    ...(files.length > 0 && { files: files.map((file) => ({ id: file.id, name: file.name, size: file.data.length })) }),
    ...(message.isBroadcast && { subtype: "thread_broadcast" }),
    ...(replies > 0 ? { thread_ts: id, reply_count: replies } : { thread_ts: thread }),
    metadata: withMetadata ? metadata : metadata && { event_type: metadata.event_type },
  };
}

export function fileJson(file: SlackFile, workspace: Workspace, origin: string): object {
  const { id, name, title = name, user, data, state } = file;
  const url = `${origin}/files/${id}/${encodeURIComponent(name)}`;
  const shares: Record<string, Record<string, object[]>> = {};
  for (const { id: ts, channel, thread } of workspace.messages.filter((one) => one.files.some((f) => f.id === id))) {
    const kind = workspace.channels.find((one) => one.id === channel)?.isPrivate ? "private" : "public";
    ((shares[kind] ??= {})[channel] ??= []).push({ ts, thread_ts: thread });
  }
  const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
  return {
    id,
    name,
    title,
    user,
    size: data?.length ?? 0,
    mimetype: state === "processed" ? type : "",
    url_private: url,
    url_private_download: url,
    permalink: url,
    shares,
  };
}

export function viewJson(form: Form, workspace: Workspace): object {
  const { id, type, title, submit, close, blocks, callback_id = "", private_metadata = "" } = form;
  const app = { team_id: workspace.id, app_id: workspace.bot.appId };
  return { id, type, title, submit, close, blocks, callback_id, private_metadata, ...app };
}
