import { z } from "zod";
import { channel as channelName, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { languageOf } from "../../locales/wording.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import type { Origin } from "../origin.ts";
import type { Listening } from "../service.ts";
import { codeOf, isBadToken, type SlackApi } from "./api.ts";
import { type LookUp, lookUp } from "./look-up.ts";

/** What a payload says of a request's sender and place. */
export type Sender = Pick<Origin, "request" | "server" | "channel" | "user">;

const userInfo = z.object({
  user: z.object({ name: z.string().optional(), team_id: z.string().optional(), locale: z.string().optional() }),
});
const channelInfo = z.object({ channel: z.object({ is_private: z.boolean().default(false) }) });
const memberPage = z.object({
  members: z.array(z.string()),
  response_metadata: z.object({ next_cursor: z.string().optional() }).optional(),
});

/** Tells who someone is from the channels that they have joined. Whatever Slack does not confirm is denied. */
export class People {
  private readonly listening: Listening;
  private readonly bot: string;
  private readonly person: LookUp<z.infer<typeof userInfo>>;
  private readonly channel: LookUp<z.infer<typeof channelInfo>>;
  private readonly members: LookUp<ReadonlySet<string>>;

  constructor(api: SlackApi, listening: Listening, bot: string) {
    this.listening = listening;
    this.bot = bot;
    this.person = lookUp(10 * MINUTE, (user) => api.call("users.info", { user, include_locale: true }, userInfo));
    this.channel = lookUp(30 * SECOND, (channel) => api.call("conversations.info", { channel }, channelInfo));
    this.members = lookUp(30 * SECOND, async (channel) => new Set(await membersOf(api, channel)));
  }

  async originOf(sender: Sender): Promise<Origin> {
    const { settings, store } = this.listening.services;
    const denied = (why: Text): Origin => ({
      ...sender,
      roles: [],
      canPost: false,
      denials: { member: why, staff: why },
    });
    if (sender.server !== settings.server) return denied(say("slackPeople.outsider"));
    try {
      const [{ user }, { member, canPost }, staff] = await Promise.all([
        this.person(sender.user),
        this.inGroup(sender),
        this.whyNotStaff(sender),
      ]);
      const language = languageOf(user.locale);
      if (user.team_id !== settings.server) return { ...denied(say("slackPeople.outsider")), language };
      if (user.name) void store.usernames.set(sender.user, user.name);
      return { ...sender, roles: [], language, canPost, denials: { member, staff } };
    } catch (error) {
      return denied(this.reasonFor(error, sender.channel));
    }
  }

  /** A card can be forwarded or previewed, so a click does not show that its sender has joined the channel. */
  private async inGroup({ channel, user }: Sender): Promise<{ member: Text | undefined; canPost: boolean }> {
    if (!this.listening.services.settings.groups.some((group) => group.channel === channel))
      return { member: say("refusal.noGroup"), canPost: true };
    try {
      const members = await this.members(channel, (known) => !known.has(user));
      const member = members.has(user) ? undefined : say("slackPeople.notJoined", { channel: channelName(channel) });
      return { member, canPost: members.has(this.bot) };
    } catch (error) {
      return { member: this.reasonFor(error, channel), canPost: false };
    }
  }

  private async whyNotStaff({ user, channel: here }: Sender): Promise<Text | undefined> {
    const { channel } = this.listening.services.settings.staff;
    if (!channel) return say("refusal.staffOnly");
    try {
      const [info, members] = await Promise.all([
        this.channel(channel),
        this.members(channel, (known) => here === channel && !known.has(user)),
      ]);
      if (!members.has(user)) return say("refusal.staffOnly");
      return info.channel.is_private ? undefined : say("slackPeople.publicStaff");
    } catch (error) {
      return this.reasonFor(error, channel);
    }
  }

  private reasonFor(error: unknown, channel: string): Text {
    const code = codeOf(error) ?? "no_answer";
    if (code === "channel_not_found") return say("slackPeople.hidden", { channel: channelName(channel) });
    if (code === "user_not_found" || code === "user_not_visible") return say("slackPeople.outsider");
    if (isBadToken(error)) this.listening.onFatal(new UserError(say("slackGateway.badBotToken", { code })));
    this.listening.services.log.warn({ err: error, channel }, "cannot look up who sent a request");
    return say("slackPeople.unknown", { code });
  }
}

async function membersOf(api: SlackApi, channel: string, cursor?: string): Promise<string[]> {
  const page = await api.call("conversations.members", { channel, cursor, limit: 1000 }, memberPage);
  const next = page.response_metadata?.next_cursor;
  return next ? [...page.members, ...(await membersOf(api, channel, next))] : page.members;
}
