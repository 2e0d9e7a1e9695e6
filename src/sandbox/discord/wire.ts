import type { Channel, Guild, Message } from "./guild.ts";

// The stand-in's objects, as Discord's API spells them.

const SEND_MESSAGES = 1n << 11n;
/** View Channel, Send Messages, Embed Links, Attach Files, Read Message History, and making and writing in threads. */
const GRANTED = [10n, 11n, 14n, 15n, 16n, 35n, 38n].reduce((all, bit) => all | (1n << bit), 0n);

export const permissionsIn = ({ locked }: Channel): string => String(locked ? GRANTED & ~SEND_MESSAGES : GRANTED);

export const rolesJson = (guild: Guild): object[] =>
  guild.roles.map((id, position) => ({ id, name: id, position, permissions: id === guild.id ? String(GRANTED) : "0" }));

export function channelJson({ id, name, parent, locked }: Channel, guild: Guild): object {
  const permission_overwrites = locked ? [{ id: guild.bot.id, type: 1, allow: "0", deny: String(SEND_MESSAGES) }] : [];
  return {
    id,
    name,
    guild_id: guild.id,
    ...(parent ? { type: 11, parent_id: parent } : { type: 0, permission_overwrites }),
  };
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
