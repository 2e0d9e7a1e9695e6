import type { Upload } from "../chat.ts";
import { type Channel, DiscordError, type Guild } from "./guild.ts";
import { Permission } from "./permission-bits.ts";
import { botMay } from "./permissions.ts";

export interface RestRequest {
  readonly method: string;
  /** The path leaves out `/api/v10`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly files: Upload[];
}

export interface Call extends RestRequest {
  readonly guild: Guild;
  readonly gatewayUrl: string;
}

export type Route = (call: Call, ...segments: [string, string, string]) => unknown;

export function inGuild(guild: Guild, id: string): void {
  if (id !== guild.id || !guild.invitation.accepted) throw new DiscordError(404, 10004, "Unknown Guild");
}

export function visible(guild: Guild, id: string): Channel {
  const channel = guild.channel(id);
  if (!botMay(Permission.ViewChannel, guild, channel)) throw new DiscordError(403, 50001, "Missing Access");
  return channel;
}
