import { z } from "zod";
import type { Server, ServerAdmin, ServerChannel } from "../../domain/chat-server.ts";
import { slackChannelNames } from "../../roster/names.ts";
import { unique } from "../../util/collections.ts";
import { codeOf, type SlackApi } from "./api.ts";
import { PUBLIC_SCOPES, SETUP_SCOPES } from "./manifest.ts";
import { SLACK_NAMES } from "./names.ts";
import { SetupCalls } from "./setup-calls.ts";

const flag = z.boolean().default(false);
const paged = z.object({ response_metadata: z.object({ next_cursor: z.string().optional() }).optional() });
const conversation = z.object({
  id: z.string(),
  name: z.string(),
  is_private: flag,
  is_archived: flag,
  is_member: flag,
  is_ext_shared: flag,
  is_pending_ext_shared: flag,
});
const oneChannel = z.object({ channel: conversation });
const channelPage = paged.extend({ channels: z.array(conversation) });
const memberPage = paged.extend({ members: z.array(z.string()) });
const onePerson = z.object({
  user: z.object({
    id: z.string(),
    team_id: z.string().optional(),
    deleted: flag,
  }),
});
const identity = z.object({
  team_id: z.string(),
  team: z.string(),
  // The client copies these from the header `x-oauth-scopes`.
  response_metadata: z.object({ scopes: z.array(z.string()).default([]) }).prefault({}),
});

/** Returns the workspace that the bot's token is for, and the scopes that it has there. */
export async function identify(api: SlackApi): Promise<{ team: string; teamName: string; scopes: string[] }> {
  const { team_id: team, team: teamName, response_metadata: meta } = await api.call("auth.test", {}, identity);
  return { team, teamName, scopes: meta.scopes };
}

/** Reads and changes a workspace's channels and their members. */
export class Workspace implements ServerAdmin {
  readonly names = SLACK_NAMES;
  private readonly api: SlackApi;
  private readonly paced: SetupCalls;
  private readonly team: string;

  constructor(api: SlackApi, team: string) {
    this.api = api;
    this.paced = new SetupCalls(api);
    this.team = team;
  }

  /** Lists the private channels that the bot is in. A public one is found only by its id, among `expected`. */
  async read(expected: readonly string[] = []): Promise<Server> {
    const { scopes } = await identify(this.api);
    const channels: ServerChannel[] = [];
    const listing = { types: "private_channel", exclude_archived: true, limit: 999 };
    for await (const page of pages((cursor) =>
      this.paced.call("conversations.list", { ...listing, cursor }, channelPage),
    ))
      channels.push(...page.channels.map((found) => channelOf(found, scopes)));
    const hiddenChannels: string[] = [];
    for (const id of unique(expected).filter((one) => !channels.some((channel) => channel.id === one))) {
      const found = await this.lookUp(id);
      if (found?.is_archived) continue;
      if (found?.is_member) channels.push(channelOf(found, scopes));
      else hiddenChannels.push(id);
    }
    const lacksForSetup = SETUP_SCOPES.filter((scope) => !scopes.includes(scope));
    return { id: this.team, roles: [], channels, hiddenChannels, seesAllChannels: false, lacksForSetup };
  }

  /** The answer holds only if the bot has `groups:read`. */
  async isPublic(channel: string): Promise<boolean> {
    return (await this.lookUp(channel))?.is_private === false;
  }

  /** Someone of another organisation, or whose account is deactivated, is no member even while the channel lists them. */
  async rolesIn(channel: string, user: string): Promise<readonly string[] | undefined> {
    const { api } = this;
    try {
      const { team_id: team, deleted } = (await api.call("users.info", { user }, onePerson)).user;
      if (deleted || team !== this.team) return undefined;
      const listing = { channel, limit: 999 };
      for await (const page of pages((cursor) => api.call("conversations.members", { ...listing, cursor }, memberPage)))
        if (page.members.includes(user)) return [];
      return undefined;
    } catch (error) {
      return unless(/^(user_not_found|user_not_visible|channel_not_found|missing_scope)$/)(error);
    }
  }

  async createChannel(group: string, topic: string): Promise<string> {
    const names = slackChannelNames(group);
    for (const name of names) {
      const made = await this.paced
        .call("conversations.create", { name, is_private: true }, oneChannel)
        .catch(unless(/^(name_taken|invalid_name)/));
      if (!made) continue;
      const channel = made.channel.id;
      // The channel works without a topic, and its id must not be lost over one.
      await this.paced.call("conversations.setTopic", { channel, topic }, z.unknown()).catch(() => undefined);
      return channel;
    }
    throw new Error(`name_taken: ${names.join(", ")}`);
  }

  /** `member` is an id or an e-mail address. */
  async addMember({ channel }: { channel: string }, member: string): Promise<boolean> {
    try {
      const users = member.includes("@")
        ? (await this.paced.call("users.lookupByEmail", { email: member }, onePerson)).user.id
        : member;
      await this.paced.call("conversations.invite", { channel, users }, z.unknown());
      return true;
    } catch (error) {
      const cannotJoin = /^(users?_not_found|cant_invite|ura_max_channels|user_is_\w*restricted|no_external_invite)/;
      return codeOf(error) === "already_in_channel" || (unless(cannotJoin)(error) ?? false);
    }
  }

  async removeChannel(channel: string): Promise<void> {
    await this.paced
      .call("conversations.archive", { channel }, z.unknown())
      .catch(unless(/^(already_archived|channel_not_found)$/));
  }

  /** Slack denies that a private channel exists until the bot is in it. */
  private async lookUp(id: string): Promise<z.infer<typeof conversation> | undefined> {
    try {
      return (await this.paced.call("conversations.info", { channel: id }, oneChannel)).channel;
    } catch (error) {
      // `groups:read` covers every private channel, so one that needs another scope is public.
      if (codeOf(error) === "missing_scope") return conversation.parse({ id, name: id, is_member: true });
      return unless(/^channel_not_found$/)(error);
    }
  }
}

const channelOf = (found: z.infer<typeof conversation>, scopes: readonly string[]): ServerChannel => ({
  id: found.id,
  name: found.name,
  isText: true,
  isPublic: !found.is_private,
  isShared: found.is_ext_shared || found.is_pending_ext_shared,
  lacks: found.is_private ? [] : PUBLIC_SCOPES.filter((scope) => !scopes.includes(scope)),
});

async function* pages<T extends z.infer<typeof paged>>(read: (cursor?: string) => Promise<T>): AsyncGenerator<T> {
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    yield page;
    cursor = page.response_metadata?.next_cursor;
  } while (cursor);
}

/** Returns a handler that swallows the refusals with these codes, and throws everything else. */
const unless =
  (codes: RegExp) =>
  (error: unknown): undefined => {
    if (!codes.test(codeOf(error) ?? "")) throw error;
  };
