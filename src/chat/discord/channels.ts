import { type REST, RESTJSONErrorCodes, Routes, SnowflakeUtil } from "discord.js";
import { z } from "zod";
import { MINUTE } from "../../util/duration.ts";
import { type Pressed, pressed } from "./button-id.ts";
import type { Rendered } from "./render.ts";
import { type DiscordAccess, isBadToken, isRefusal, restClient } from "./rest.ts";
import { type MessageRequest, sendMessage } from "./send.ts";

const message = z.object({
  id: z.string(),
  author: z.object({ bot: z.boolean().optional() }).optional(),
  content: z.string().optional(),
  embeds: z.array(z.object({ title: z.string().nullish(), description: z.string().nullish() })).optional(),
  components: z
    .array(z.object({ components: z.array(z.object({ custom_id: z.string().default("") })).default([]) }))
    .default([]),
});
type Message = z.infer<typeof message>;

/** What tells a message from the bot's others, and comes back from Discord as it was sent. */
export function signatureOf({ content, embeds }: Pick<Message, "content" | "embeds">): string {
  return [content, embeds?.[0]?.title, embeds?.[0]?.description?.split("\n")[0]]
    .map((part) => part?.trim() ?? "")
    .join("\n");
}

/** Messages in channels, over REST alone, so that any number of workers can send them beside one gateway. */
export class Channels {
  private readonly access: DiscordAccess;
  private readonly rest: REST;
  private readonly onBadToken: () => void;

  constructor(access: DiscordAccess, onBadToken: () => void) {
    this.access = access;
    this.rest = restClient(access);
    this.onBadToken = onBadToken;
  }

  /** Within a few minutes, a second post with the same `nonce` returns the first. */
  async post(channel: string, rendered: Rendered, nonce: string, replyTo?: string): Promise<string> {
    const message_reference = replyTo ? { message_id: replyTo, fail_if_not_exists: false } : undefined;
    const fields = { nonce, enforce_nonce: true, message_reference };
    try {
      return await this.send({ method: "post", route: Routes.channelMessages(channel), fields }, rendered);
    } catch (error) {
      const { CannotReplyWithoutPermissionToReadMessageHistory: mayNotReply } = RESTJSONErrorCodes;
      if (replyTo && isRefusal(error) && error.code === mayNotReply) return this.post(channel, rendered, nonce);
      throw error;
    }
  }

  /** Returns false if someone deleted the message. */
  async edit(channel: string, id: string, rendered: Rendered): Promise<boolean> {
    try {
      await this.send({ method: "patch", route: Routes.channelMessage(channel, id) }, rendered);
      return true;
    } catch (error) {
      if (isRefusal(error) && error.code === RESTJSONErrorCodes.UnknownMessage) return false;
      throw error;
    }
  }

  /** Opens a thread on a message, under the message's own id. Returns whether it has one now. */
  async openThread(channel: string, id: string, name: string): Promise<boolean> {
    try {
      await this.rest.post(Routes.threads(channel, id), { body: { name, auto_archive_duration: 1440 } });
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return error.code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage;
    }
  }

  /** Looks for a post whose answer was lost. Without the right to read the history, it finds nothing. */
  async find(channel: string, signature: string, sentAt: number): Promise<string | undefined> {
    const recent = await this.history(channel, {
      after: String(SnowflakeUtil.generate({ timestamp: sentAt - MINUTE })),
    });
    return recent.find((candidate) => candidate.author?.bot && signatureOf(candidate) === signature)?.id;
  }

  /** The bot's messages among the channel's last thousand, oldest first. None if it may not read the history. */
  async buttonsIn(channel: string): Promise<{ message: string; title: string; buttons: Pressed[] }[]> {
    const found: Message[] = [];
    for (let page = 0; page < 10 && found.length === page * 100; page++) {
      const before = found.at(-1)?.id;
      found.push(...(await this.history(channel, before ? { before } : {})));
    }
    return found
      .filter(({ author }) => author?.bot)
      .toReversed()
      .map(({ id, embeds, components }) => ({
        message: id,
        title: embeds?.[0]?.title ?? "",
        buttons: components.flatMap((row) => row.components.map(({ custom_id }) => pressed(custom_id))),
      }));
  }

  private async history(channel: string, range: { before?: string; after?: string }): Promise<Message[]> {
    try {
      const query = new URLSearchParams({ ...range, limit: "100" });
      return z.array(message).parse(await this.rest.get(Routes.channelMessages(channel), { query }));
    } catch (error) {
      if (isBadToken(error)) this.onBadToken();
      if (isRefusal(error)) return [];
      throw error;
    }
  }

  private async send(request: MessageRequest, rendered: Rendered): Promise<string> {
    try {
      return await sendMessage(this.rest, this.access, request, rendered);
    } catch (error) {
      if (isBadToken(error)) this.onBadToken();
      throw error;
    }
  }
}
