import {
  ChannelType,
  OverwriteType,
  PermissionFlagsBits as Flag,
  PermissionsBitField,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { RoleAdmin, Server, ServerAdmin, ServerChannel } from "../../domain/chat-server.ts";
import { DISCORD_NAMES } from "./names.ts";
import { type DiscordAccess, isRefusal, restClient } from "./rest.ts";

export const POSTING = [Flag.ViewChannel, Flag.SendMessages, Flag.EmbedLinks];
const CARDS = [...POSTING, Flag.AttachFiles, Flag.ReadMessageHistory];
const THREADS = [Flag.CreatePublicThreads, Flag.SendMessagesInThreads];
const MANAGING = [Flag.ManageChannels, Flag.ManageRoles];
/** The bot can let a group use commands in a new channel only if it may use them itself. */
const SETUP = [...MANAGING, Flag.UseApplicationCommands];
const POWERS = [...MANAGING, Flag.Administrator, Flag.ManageGuild, Flag.KickMembers, Flag.BanMembers];

export function inviteLink(bot: string, { threads, setup }: { threads: boolean; setup: boolean }): string {
  const permissions = PermissionsBitField.resolve([...CARDS, ...(threads ? THREADS : []), ...(setup ? SETUP : [])]);
  return `https://discord.com/oauth2/authorize?client_id=${bot}&scope=bot+applications.commands&permissions=${permissions}`;
}

const TEXT_CHANNELS = new Set<number>([ChannelType.GuildText, ChannelType.GuildAnnouncement]);
const bits = z.coerce.bigint();
const identified = z.object({ id: z.string() });
const named = identified.extend({ name: z.string().default("") });
const roleList = z.array(
  named.extend({ permissions: bits, position: z.number(), managed: z.boolean().default(false) }),
);
const overwrites = z.array(identified.extend({ allow: bits, deny: bits })).default([]);
const channelList = z.array(named.extend({ type: z.number(), permission_overwrites: overwrites }));
const roleHolder = z.object({ roles: z.array(z.string()) });
const memberList = z.array(z.object({ user: identified.extend({ username: z.string() }) }));

type Ranked = { id: string; position: number };

/** Of two roles with the same position, the older ranks higher. */
const outranks = (a: Ranked, b: Ranked): boolean =>
  a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;

const namesOf = (flags: readonly string[]): string[] => flags.map((flag) => flag.replaceAll(/\B[A-Z]/g, " $&"));

/** Returns the token's bot and the servers that it has been invited to. */
export async function identify(
  access: DiscordAccess,
): Promise<{ bot: string; servers: { id: string; name: string }[] }> {
  const rest = restClient(access);
  return {
    bot: identified.parse(await rest.get(Routes.user())).id,
    servers: z.array(named).parse(await rest.get(Routes.userGuilds())),
  };
}

interface GuildChannel extends ServerChannel {
  readonly admitted: readonly string[];
  /** The roles whose members may use slash commands in it. Everyone's role has the server's id. */
  readonly rolesWithCommands: readonly string[];
  /** The permissions that the bot lacks in this channel for a dev shell's thread. */
  readonly lacksForThreads: readonly string[];
}

export interface Guild extends Server {
  readonly channels: readonly GuildChannel[];
}

/** Reads and changes a server's roles, channels and members over REST. */
export class ServerApi implements ServerAdmin, RoleAdmin {
  readonly names = DISCORD_NAMES;
  readonly roles: RoleAdmin = this;
  private readonly rest: REST;
  private readonly guild: string;
  /** The bot's id and its permissions in the server, as last read. */
  private own = { bot: "", permissions: new PermissionsBitField() };

  constructor(access: DiscordAccess, guild: string) {
    this.rest = restClient(access);
    this.guild = guild;
  }

  async bot(): Promise<string> {
    return (this.own.bot ||= identified.parse(await this.rest.get(Routes.user())).id);
  }

  /** `expected` are the ids of channels that should be there. */
  async read(expected: readonly string[] = []): Promise<Guild> {
    const { rest, guild } = this;
    const bot = await this.bot();
    const roles = roleList.parse(await rest.get(Routes.guildRoles(guild)));
    const channels = channelList.parse(await rest.get(Routes.guildChannels(guild)));
    const member = roleHolder.parse(await rest.get(Routes.guildMember(guild, bot)));
    const held = (ids: readonly string[]): PermissionsBitField =>
      new PermissionsBitField(roles.filter(({ id }) => ids.includes(id)).map(({ permissions }) => permissions));
    this.own.permissions = held([guild, ...member.roles]);
    const ownRoles = roles.filter(({ id }) => member.roles.includes(id));
    const hiddenChannels: string[] = [];
    for (const id of expected)
      if (!channels.some((channel) => channel.id === id) && (await this.isHidden(id))) hiddenChannels.push(id);
    return {
      id: guild,
      seesAllChannels: this.own.permissions.has(Flag.Administrator),
      hiddenChannels,
      lacksForSetup: namesOf(this.own.permissions.missing(SETUP)),
      roles: roles.map(({ id, name, position, managed }) => ({
        id,
        name,
        isSpecial: id === guild || managed || held([id]).any(POWERS),
        isGrantable: ownRoles.some((own) => outranks(own, { id, position })),
      })),
      channels: channels.map(({ id, name, type, permission_overwrites: set }) => {
        const own = overwritten(this.own.permissions, set, [[guild], member.roles, [bot]]);
        return {
          id,
          name,
          isText: TEXT_CHANNELS.has(type),
          isPublic: overwritten(held([guild]), set, [[guild]]).has(Flag.ViewChannel),
          admitted: set.map((overwrite) => overwrite.id),
          rolesWithCommands: roles
            .map((role) => role.id)
            .filter((role) =>
              overwritten(held([guild, role]), set, [[guild], [role]]).has(Flag.UseApplicationCommands),
            ),
          lacks: namesOf(own.missing(CARDS)),
          lacksForThreads: namesOf(own.missing(THREADS)),
        };
      }),
    };
  }

  async rolesIn(channel: string, user: string): Promise<readonly string[] | undefined> {
    const { rest, guild } = this;
    try {
      const [server, { roles }, { permission_overwrites: set }] = await Promise.all([
        rest.get(Routes.guild(guild)).then((json) => z.object({ owner_id: z.string(), roles: roleList }).parse(json)),
        rest.get(Routes.guildMember(guild, user)).then((json) => roleHolder.parse(json)),
        rest.get(Routes.channel(channel)).then((json) => channelList.element.parse(json)),
      ]);
      const held = server.roles.filter(({ id }) => id === guild || roles.includes(id));
      const base = new PermissionsBitField(held.map(({ permissions }) => permissions));
      const sees = server.owner_id === user || overwritten(base, set, [[guild], roles, [user]]).has(Flag.ViewChannel);
      return sees ? roles : undefined;
    } catch (error) {
      if (isRefusal(error) && [403, 404].includes(error.status)) return undefined;
      throw error;
    }
  }

  async createRole(name: string): Promise<string> {
    return identified.parse(await this.rest.post(Routes.guildRoles(this.guild), { body: { name, permissions: 0 } })).id;
  }

  /** Creates a channel that only these roles, the bot and administrators see. Call `read` first. */
  async createChannel(name: string, topic: string, roles: readonly string[]): Promise<string> {
    const allow = this.grantable();
    const permission_overwrites = [
      { id: this.guild, type: OverwriteType.Role, deny: Number(Flag.ViewChannel) },
      { id: this.own.bot, type: OverwriteType.Member, allow },
      ...roles.map((id) => ({ id, type: OverwriteType.Role, allow })),
    ];
    const body = { name, topic, type: ChannelType.GuildText, permission_overwrites };
    return identified.parse(await this.rest.post(Routes.guildChannels(this.guild), { body })).id;
  }

  async admit(channel: string, role: string): Promise<void> {
    await this.rest.put(Routes.channelPermission(channel, role), {
      body: { type: OverwriteType.Role, allow: this.grantable() },
    });
  }

  /** `member` is an id or a username. Returns false if the server has no such member. */
  async addMember({ role }: { role?: string }, member: string): Promise<boolean> {
    if (!role) throw new Error("a group that is made on Discord has a role");
    const id = /^\d{15,}$/.test(member) ? member : await this.idOf(member);
    const absent = [RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser];
    return id !== undefined && unless(absent, this.rest.put(Routes.guildMemberRole(this.guild, id, role)));
  }

  async removeChannel(id: string): Promise<void> {
    await unless([RESTJSONErrorCodes.UnknownChannel], this.rest.delete(Routes.channel(id)));
  }

  async deleteRole(id: string): Promise<void> {
    await unless([RESTJSONErrorCodes.UnknownRole], this.rest.delete(Routes.guildRole(this.guild, id)));
  }

  private async isHidden(channel: string): Promise<boolean> {
    try {
      await this.rest.get(Routes.channel(channel));
      return false;
    } catch (error) {
      if (isRefusal(error)) return error.code === RESTJSONErrorCodes.MissingAccess;
      throw error;
    }
  }

  private async idOf(username: string): Promise<string | undefined> {
    const query = new URLSearchParams({ query: username, limit: "100" });
    const found = memberList.parse(await this.rest.get(Routes.guildMembersSearch(this.guild), { query }));
    return found.find(({ user }) => user.username === username)?.user.id;
  }

  /** A bot can grant only permissions that it has. They are a number, as Discord's OpenAPI description requires. */
  private grantable(): number {
    const flags = [...CARDS, ...THREADS, Flag.UseApplicationCommands].filter((flag) => this.own.permissions.has(flag));
    return Number(PermissionsBitField.resolve(flags));
  }
}

/** Applies a channel's overwrites in Discord's order: for everyone, for the member's roles, and for the member. */
function overwritten(
  base: PermissionsBitField,
  set: z.infer<typeof overwrites>,
  order: readonly (readonly string[])[],
): PermissionsBitField {
  const permissions = new PermissionsBitField(base.bitfield);
  if (permissions.has(Flag.Administrator)) return permissions;
  for (const ids of order) {
    const applying = set.filter(({ id }) => ids.includes(id));
    permissions.remove(applying.map(({ deny }) => deny)).add(applying.map(({ allow }) => allow));
  }
  return permissions;
}

/** Returns whether the request succeeded. Errors with these codes give false, and all others reject. */
async function unless(codes: readonly unknown[], request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (isRefusal(error) && codes.includes(error.code)) return false;
    throw error;
  }
}
