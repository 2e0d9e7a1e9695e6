import type { Channel, Guild, Message } from "./guild.ts";
import type { Overwrite } from "./payloads.ts";

// The stand-in's objects, as Discord's API spells them.

/** Manage Channels and Manage Roles. */
const MANAGING = (1n << 4n) | (1n << 28n);
const VIEW_CHANNEL = 1n << 10n;
const SEND_MESSAGES = 1n << 11n;
/** View Channel, Send Messages, Embed Links, Attach Files, Read Message History, and making and writing in threads. */
const GRANTED = [10n, 11n, 14n, 15n, 16n, 35n, 38n].reduce((all, bit) => all | (1n << bit), 0n);

export const permissionsIn = ({ locked }: Channel): string => String(locked ? GRANTED & ~SEND_MESSAGES : GRANTED);

/** The bot's own role has the bot's id. */
export const rolesJson = ({ id: everyone, bot, roles, invitation }: Guild): object[] =>
  [
    { id: everyone, name: "@everyone", permissions: String(GRANTED) },
    ...roles.map((role) => ({ ...role, permissions: "0" })),
    { id: bot.id, name: bot.username, permissions: String(invitation.manages ? MANAGING : 0n), managed: true },
  ].map((role, position) => ({ ...role, position }));

/** A bot may grant and deny only what it has itself. */
export const mayGrant = ({ allow, deny }: Pick<Overwrite, "allow" | "deny">): boolean =>
  ((BigInt(allow) | BigInt(deny)) & ~GRANTED) === 0n;

export function maySee(ids: readonly string[], { overwrites = [] }: Channel, guild: Guild): boolean {
  const sets = (side: "allow" | "deny", among: readonly string[]): boolean =>
    overwrites.some((overwrite) => among.includes(overwrite.id) && (BigInt(overwrite[side]) & VIEW_CHANNEL) !== 0n);
  return !sets("deny", [guild.id]) || sets("allow", ids);
}

export function channelJson({ id, name, parent, locked, overwrites = [] }: Channel, guild: Guild): object {
  const lock = locked ? [{ id: guild.bot.id, type: 1, allow: "0", deny: String(SEND_MESSAGES) }] : [];
  return {
    id,
    name,
    guild_id: guild.id,
    ...(parent ? { type: 11, parent_id: parent } : { type: 0, permission_overwrites: [...overwrites, ...lock] }),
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
