import { createHash } from "node:crypto";
import type { Reader } from "../locales/wording.ts";
import type { Delivery, Records } from "../store/records.ts";
import type { Usernames } from "../store/usernames.ts";
import type { Logger } from "../system/log.ts";
import { MINUTE } from "../util/duration.ts";
import type { Card } from "../views/card.ts";
import { type Channels, signatureOf } from "./discord/channels.ts";
import { renderWithNames } from "./discord/render.ts";
import { isRefusal } from "./discord/rest.ts";

// Discord bans an address that keeps being refused.
const PAUSE_AFTER_REFUSAL = MINUTE;

export type CardChange = "post" | "stage" | "progress";

export interface OutgoingCard {
  /** Names the message. Delivering under the same key again edits it. */
  readonly key: string;
  readonly channel: string;
  readonly card: Card;
  readonly reader: Reader;
  readonly replyTo?: string;
  /** It is old news: a message that the channel has is brought up to date, and none is posted. */
  readonly editOnly?: boolean;
  /** Asked before anything is sent. If it says no, the channel keeps what it has. */
  readonly mayGo?: (change: CardChange) => Promise<boolean>;
}

const hash = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 24);

/** Makes a channel show a card exactly once, however often it is asked to and whichever answers get lost. */
export class CardDelivery {
  private readonly channels: Channels;
  private readonly records: Records<Delivery>;
  private readonly log: Logger;
  private readonly usernames: Usernames | undefined;

  constructor(channels: Channels, records: Records<Delivery>, log: Logger, usernames?: Usernames) {
    this.channels = channels;
    this.records = records;
    this.log = log;
    this.usernames = usernames;
  }

  /** Whether the channel has, or may have, a message under this key. */
  async wasSent(key: string): Promise<boolean> {
    const record = await this.records.get(key);
    return Boolean(record?.messageId ?? record?.unconfirmed);
  }

  /** Opens a thread on a message and posts there, once. Without the right to make threads, it posts in the channel. */
  async deliverInThread(outgoing: OutgoingCard, message: string, name: string): Promise<void> {
    if (await this.records.get(outgoing.key)) return;
    const hasThread = await this.channels.openThread(outgoing.channel, message, name);
    await this.deliver(hasThread ? { ...outgoing, channel: message } : { ...outgoing, replyTo: message });
  }

  /** Returns the message's id, or nothing if Discord refuses it. Rejects if it is worth another try. */
  async deliver({ key, channel, card, reader, replyTo, editOnly, mayGo }: OutgoingCard): Promise<string | undefined> {
    const rendered = await renderWithNames(card, reader, this.usernames);
    const digest = hash(JSON.stringify([rendered.body, ...rendered.files.map(({ data }) => data.length)]));
    const record = (await this.records.get(key)) ?? { format: 1, reposts: 0 };
    if (record.digest === digest) return record.messageId;
    if (Date.now() - (record.refusedAt ?? 0) < PAUSE_AFTER_REFUSAL) return undefined;

    const { title } = rendered.body.embeds[0] ?? {};
    const change = record.messageId ? (record.title === title ? "progress" : "stage") : "post";
    if (mayGo && !(await mayGo(change))) return record.messageId;

    let { messageId, reposts, unconfirmed } = record;
    try {
      if (unconfirmed) messageId ??= await this.channels.find(channel, unconfirmed.signature, unconfirmed.at);
      if (messageId && !(await this.channels.edit(channel, messageId, rendered))) {
        [messageId, unconfirmed, reposts] = [undefined, undefined, reposts + 1];
      }
      if (!messageId && editOnly) return undefined;
      if (!messageId) {
        await this.records.set(key, {
          format: 1,
          reposts,
          unconfirmed: { at: Date.now(), signature: signatureOf(rendered.body) },
        });
        messageId = await this.channels.post(channel, rendered, hash(`${key}/${reposts}`), replyTo);
        // The nonce may have brought back the earlier post, with what the card said then.
        if (unconfirmed) await this.channels.edit(channel, messageId, rendered);
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.log.error(
        { channel, code: error.code, detail: error.message },
        'Discord refuses a message; "gpubot check" says why',
      );
      await this.records.set(key, { format: 1, reposts, messageId, unconfirmed, refusedAt: Date.now() });
      return undefined;
    }
    await this.records.set(key, { format: 1, reposts, messageId, digest, title });
    return messageId;
  }
}
