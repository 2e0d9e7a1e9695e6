import type { Channel, Guild, Message } from "./guild.ts";
import { Permission } from "./permission-bits.ts";
import { allRoles, botMay, overwritesOf } from "./permissions.ts";

// These functions turn the stand-in's objects into the JSON of Discord's API.

const ChannelType = { Text: 0, Thread: 11, Forum: 15 };
const OBFUSCATED = 1 << 17;

export const rolesJson = (guild: Guild): object[] =>
  allRoles(guild).map(({ id, name, permissions = 0n }, position) => ({
    id,
    name,
    position,
    permissions: String(permissions),
    ...(id === guild.bot.id && { managed: true, tags: { bot_id: id } }),
  }));

export function channelJson(channel: Channel, guild: Guild): object {
  const { id, name, parent, isForum } = channel;
  const common = { id, name, guild_id: guild.id };
  if (parent) return { ...common, type: ChannelType.Thread, parent_id: parent };
  const type = isForum ? ChannelType.Forum : ChannelType.Text;
  return { ...common, type, permission_overwrites: overwritesOf(channel, guild) };
}

/** The gateway tells of a channel that the bot cannot view, but not its name or who is in it. */
export function gatewayChannelJson(channel: Channel, guild: Guild): object {
  if (botMay(Permission.ViewChannel, guild, channel)) return channelJson(channel, guild);
  const overwrites = [{ id: guild.id, type: 0 as const, allow: "0", deny: String(Permission.ViewChannel) }];
  return { ...channelJson({ ...channel, name: "___hidden___", overwrites }, guild), flags: OBFUSCATED };
}

/** Discord keeps only plain characters in `filename`. The rest of the name, less its extension, is in `title`. */
export function fileNameJson(name: string): { filename: string; title?: string } {
  const [, stem = name, extension = ""] = /^(.+)(\.\w+)$/s.exec(name) ?? [];
  const plain = stem.replaceAll(/\s+/g, "_").replaceAll(/[^\w.-]/g, "") || "file";
  return plain === stem ? { filename: name } : { filename: plain + extension, title: stem };
}

export function messageJson(
  { id, channel, content, embeds, components, files, sentAt, onlyFor }: Message,
  guild: Guild,
): object {
  return {
    id,
    type: 0,
    channel_id: channel,
    author: guild.bot,
    content,
    embeds,
    components,
    attachments: files.map(({ name, data }, index) => ({ id: String(index), filename: name, size: data.length })),
    timestamp: new Date(sentAt).toISOString(),
    flags: onlyFor ? 64 : 0,
  };
}
