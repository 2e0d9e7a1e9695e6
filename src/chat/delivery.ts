import { createHash } from "node:crypto";
import type { Reader } from "../locales/wording.ts";
import type { Delivery, Records } from "../store/records.ts";
import type { Logger } from "../system/log.ts";
import { MINUTE } from "../util/duration.ts";
import type { Card } from "../views/card.ts";
import { type CardChange, type ChatPlatform, MessageRefused } from "./platform.ts";

// A chat service bans an address that keeps being refused.
const PAUSE_AFTER_REFUSAL = MINUTE;

export interface OutgoingCard {
  /** Identifies the message. Delivering under the same key again edits it. */
  readonly key: string;
  readonly channel: string;
  readonly card: Card;
  readonly reader: Reader;
  readonly replyTo?: string;
  /** If true, an existing message is updated but no new one is posted, since the news is old. */
  readonly editOnly?: boolean;
  /** This is called before anything is sent. If it returns false, the message stays as it is. */
  readonly mayGo?: (change: CardChange) => Promise<boolean>;
}

const hash = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 24);

/** Posts each card exactly once, even if calls are repeated or responses get lost. */
export class CardDelivery {
  private readonly platform: ChatPlatform;
  private readonly records: Records<Delivery>;
  private readonly log: Logger;

  constructor(platform: ChatPlatform, records: Records<Delivery>, log: Logger) {
    this.platform = platform;
    this.records = records;
    this.log = log;
  }

  /** Whether the channel has, or may have, a message under this key. */
  async wasSent(key: string): Promise<boolean> {
    const record = await this.records.get(key);
    return Boolean(record?.messageId ?? record?.unconfirmed);
  }

  /** Opens a thread on a message and posts there, once. Without the right to make threads, it posts in the channel. */
  async deliverInThread(outgoing: OutgoingCard, message: string, name: string): Promise<void> {
    if (await this.records.get(outgoing.key)) return;
    const thread = await this.platform.openThread(outgoing.channel, message, name);
    await this.deliver(thread ? { ...outgoing, channel: thread } : { ...outgoing, replyTo: message });
  }

  /** Returns the message's id, or undefined if the service refuses it. Rejects if a failure is worth a retry. */
  async deliver({ key, channel, card, reader, replyTo, editOnly, mayGo }: OutgoingCard): Promise<string | undefined> {
    const draft = await this.platform.draft(card, reader, { isLive: mayGo !== undefined });
    const digest = hash(draft.content);
    const record = (await this.records.get(key)) ?? { format: 1, reposts: 0 };
    if (record.digest === digest) return record.messageId;
    if (Date.now() - (record.refusedAt ?? 0) < PAUSE_AFTER_REFUSAL) return undefined;

    const { title } = draft;
    const change = record.messageId ? (record.title === title ? "progress" : "stage") : "post";
    if (mayGo && !(await mayGo(change))) return record.messageId;

    let { messageId, reposts, unconfirmed } = record;
    try {
      if (unconfirmed) messageId ??= await this.platform.findPost(channel, unconfirmed.signature, unconfirmed.at);
      if (messageId && !(await draft.edit(channel, messageId))) {
        [messageId, unconfirmed, reposts] = [undefined, undefined, reposts + 1];
      }
      if (!messageId && editOnly) return undefined;
      if (!messageId) {
        await this.records.set(key, {
          format: 1,
          reposts,
          unconfirmed: { at: Date.now(), signature: draft.signature },
        });
        messageId = await draft.post(channel, hash(`${key}/${reposts}`), replyTo);
        // The nonce may have matched the earlier post, which still has the old content.
        if (unconfirmed) await draft.edit(channel, messageId);
      }
    } catch (error) {
      if (!(error instanceof MessageRefused)) throw error;
      this.log.error({ channel, detail: error.message }, 'the chat service refuses a message; "gpubot check" says why');
      await this.records.set(key, { format: 1, reposts, messageId, unconfirmed, refusedAt: Date.now() });
      return undefined;
    }
    await this.records.set(key, { format: 1, reposts, messageId, digest, title });
    return messageId;
  }
}
