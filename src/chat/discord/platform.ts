import { type REST, RESTJSONErrorCodes, Routes, SnowflakeUtil } from "discord.js";
import { z } from "zod";
import type { Reader } from "../../locales/wording.ts";
import type { Store } from "../../store/store.ts";
import type { Usernames } from "../../store/usernames.ts";
import { HOUR, MINUTE } from "../../util/duration.ts";
import type { Card } from "../../views/card.ts";
import { type ChatPlatform, type Draft, MessageRefused } from "../platform.ts";
import { type Rendered, renderWhole } from "./render.ts";
import { type DiscordAccess, isBadToken, isRefusal, restClient } from "./rest.ts";
import { type MessageRequest, sendMessage } from "./send.ts";
import { SharedLimits } from "./shared-limits.ts";

const message = z.object({
  id: z.string(),
  author: z.object({ bot: z.boolean().optional() }).optional(),
  content: z.string().optional(),
  embeds: z.array(z.object({ title: z.string().nullish(), description: z.string().nullish() })).optional(),
});
type Message = z.infer<typeof message>;

/** Identifies a message among the bot's others, using only parts that Discord returns unchanged. */
function signatureOf({ content, embeds }: Pick<Message, "content" | "embeds">): string {
  return [content, embeds?.[0]?.title, embeds?.[0]?.description?.split("\n")[0]]
    .map((part) => part?.trim() ?? "")
    .join("\n");
}

interface Outgoing {
  readonly rendered: Rendered;
  readonly isLive: boolean;
}

/** The store may hold ids from another chat service. */
const isMessageId = (id = ""): boolean => /^\d+$/.test(id);

function asRefused(error: unknown): never {
  throw isRefusal(error) ? new MessageRefused(`${error.code}: ${error.message}`) : error;
}

/** Sends channel messages over REST alone, so that any number of workers can do so beside one gateway. */
export class DiscordPlatform implements ChatPlatform {
  /** Discord allows a channel about five posts and five edits in five seconds. These leave room for alerts and final cards. */
  readonly pace = { post: { gap: 0.75, burst: 2 }, stage: { gap: 1, burst: 2 }, progress: { gap: 2, burst: 1 } };
  readonly slowEditsAfter = HOUR;
  private readonly usernames: Usernames | undefined;
  private readonly access: DiscordAccess;
  private readonly rest: REST;
  private readonly limits: SharedLimits;
  private readonly onBadToken: () => void;

  constructor(access: DiscordAccess, onBadToken: () => void, store?: Pick<Store, "usernames" | "rateLimiter">) {
    this.usernames = store?.usernames;
    this.access = access;
    this.limits = new SharedLimits(store?.rateLimiter.buckets);
    this.rest = restClient(access).on("response", this.limits.learn);
    this.onBadToken = onBadToken;
  }

  async draft(card: Card, reader: Reader, { isLive = false } = {}): Promise<Draft> {
    const rendered = await renderWhole(card, reader, this.usernames);
    return {
      content: JSON.stringify([rendered.body, ...rendered.files.map(({ data }) => data.length)]),
      title: rendered.body.embeds[0]?.title,
      signature: signatureOf(rendered.body),
      post: (channel, nonce, replyTo) => this.post(channel, { rendered, isLive }, nonce, replyTo).catch(asRefused),
      edit: (channel, id) => this.edit(channel, id, { rendered, isLive }).catch(asRefused),
    };
  }

  private async post(channel: string, outgoing: Outgoing, nonce: string, replyTo?: string): Promise<string> {
    const message_reference = isMessageId(replyTo) ? { message_id: replyTo, fail_if_not_exists: false } : undefined;
    const fields = { nonce, enforce_nonce: true, message_reference };
    try {
      return await this.send(channel, { method: "post", route: Routes.channelMessages(channel), fields }, outgoing);
    } catch (error) {
      const { CannotReplyWithoutPermissionToReadMessageHistory: mayNotReply } = RESTJSONErrorCodes;
      if (replyTo && isRefusal(error) && error.code === mayNotReply) return this.post(channel, outgoing, nonce);
      throw error;
    }
  }

  private async edit(channel: string, id: string, outgoing: Outgoing): Promise<boolean> {
    if (!isMessageId(id)) return false;
    try {
      await this.send(channel, { method: "patch", route: Routes.channelMessage(channel, id) }, outgoing);
      return true;
    } catch (error) {
      if (isRefusal(error) && error.code === RESTJSONErrorCodes.UnknownMessage) return false;
      throw error;
    }
  }

  /** A thread has the same id as the message that it starts from. */
  async openThread(channel: string, id: string, name: string): Promise<string | undefined> {
    try {
      await this.rest.post(Routes.threads(channel, id), { body: { name, auto_archive_duration: 1440 } });
      return id;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return error.code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage ? id : undefined;
    }
  }

  /** Without the right to read the history, it finds nothing. */
  async findPost(channel: string, signature: string, sentAt: number): Promise<string | undefined> {
    const recent = await this.history(channel, {
      after: String(SnowflakeUtil.generate({ timestamp: sentAt - MINUTE })),
    });
    return recent.find((candidate) => candidate.author?.bot && signatureOf(candidate) === signature)?.id;
  }

  /** It reads the channel's last thousand messages, and none if it may not read the history. */
  async recentCards(channel: string): Promise<{ id: string; title: string }[]> {
    const found: Message[] = [];
    for (let page = 0; page < 10 && found.length === page * 100; page++) {
      const before = found.at(-1)?.id;
      found.push(...(await this.history(channel, before ? { before } : {})));
    }
    return found
      .filter(({ author }) => author?.bot)
      .toReversed()
      .flatMap(({ id, embeds }) => (embeds?.[0]?.title ? { id, title: embeds[0].title } : []));
  }

  private async history(channel: string, range: { before?: string; after?: string }): Promise<Message[]> {
    try {
      const query = new URLSearchParams({ ...range, limit: "100" });
      const read = (): Promise<unknown> => this.rest.get(Routes.channelMessages(channel), { query });
      return z.array(message).parse(await this.limits.inTurn({ method: "get", channel }, read));
    } catch (error) {
      if (isBadToken(error)) this.onBadToken();
      if (isRefusal(error)) return [];
      throw error;
    }
  }

  private async send(channel: string, request: MessageRequest, { rendered, isLive }: Outgoing): Promise<string> {
    const inTurn: MessageRequest["inTurn"] = (send) =>
      this.limits.inTurn({ method: request.method, channel, isLive }, send);
    try {
      return await sendMessage(this.rest, this.access, { ...request, inTurn }, rendered);
    } catch (error) {
      if (isBadToken(error)) this.onBadToken();
      throw error;
    }
  }
}
