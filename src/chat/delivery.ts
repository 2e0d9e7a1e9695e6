import { createHash } from "node:crypto";
import { say } from "../locales/phrase.ts";
import type { Reader } from "../locales/wording.ts";
import type { Delivery, Records } from "../store/records.ts";
import type { Logger } from "../system/log.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import { type Card, note } from "../views/card.ts";
import { type CardChange, type ChatPlatform, type Draft, MessageRefused, Postponed } from "./platform.ts";

// A chat service bans an address that keeps being refused.
const PAUSE_AFTER_REFUSAL = MINUTE;
const ATTACH_RETRIES = 4;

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

  /** Whether the message under this key is known to be there, with its files. */
  async hasArrived(key: string): Promise<boolean> {
    const record = await this.records.get(key);
    return record?.messageId !== undefined && record.attachFailures === undefined;
  }

  /** Opens a thread on a message and posts there, once. Without the right to make threads, it posts in the channel. */
  async deliverInThread(outgoing: OutgoingCard, message: string, name: string): Promise<void> {
    const record = await this.records.get(outgoing.key);
    if (record && !record.unconfirmed && !record.isPostponed) return;
    const thread = await this.platform.openThread(outgoing.channel, message, name);
    await this.deliver(thread ? { ...outgoing, channel: thread } : { ...outgoing, replyTo: message });
  }

  /** As `deliver`, but it returns what is postponed of a message that is already there, so that replies need not wait. */
  async deliverAhead(outgoing: OutgoingCard): Promise<{ id?: string; postponed?: Postponed }> {
    try {
      return { id: await this.deliver(outgoing) };
    } catch (error) {
      if (!(error instanceof Postponed)) throw error;
      const id = (await this.records.get(outgoing.key))?.messageId;
      if (!id) throw error;
      return { id, postponed: error };
    }
  }

  /** Returns the message's id, or undefined if the service refuses it. Rejects if a failure is worth a retry. */
  async deliver(outgoing: OutgoingCard): Promise<string | undefined> {
    const { key, channel, card, reader, replyTo, editOnly, mayGo } = outgoing;
    const draft = await this.platform.draft(card, reader, { isLive: mayGo !== undefined });
    const digest = hash(draft.content);
    const record = (await this.records.get(key)) ?? { format: 1, reposts: 0 };
    if (record.digest === digest) return this.attach(outgoing, draft, record, true);
    if (Date.now() - (record.refusedAt ?? 0) < PAUSE_AFTER_REFUSAL) return undefined;

    const { title } = draft;
    const change = record.messageId ? (record.title === title ? "progress" : "stage") : "post";
    if (mayGo && !(await mayGo(change))) return record.messageId;

    let { messageId, reposts, unconfirmed, attached } = record;
    const nonce = (): string => hash(`${key}/${reposts}`);
    try {
      if (unconfirmed) {
        const { signature, at } = unconfirmed;
        messageId ??= await this.platform.findPost(channel, signature, at, { nonce: nonce(), replyTo });
      }
      if (messageId && !(await draft.edit(channel, messageId, change))) {
        [messageId, unconfirmed, attached, reposts] = [undefined, undefined, undefined, reposts + 1];
      }
      if (!messageId && editOnly) return undefined;
      if (!messageId) {
        await this.records.set(key, {
          format: 1,
          reposts,
          unconfirmed: { at: Date.now(), signature: draft.signature },
        });
        messageId = await draft.post(channel, nonce(), replyTo);
        // The nonce may have matched the earlier post, which still has the old content.
        if (unconfirmed) await draft.edit(channel, messageId, change);
      }
    } catch (error) {
      const known = { format: 1, reposts, messageId, unconfirmed, attached } as const;
      if (error instanceof Postponed && !(messageId && messageId === record.messageId))
        await this.records.set(key, { ...known, isPostponed: true });
      if (!(error instanceof MessageRefused)) throw error;
      this.log.error({ channel, detail: error.message }, 'the chat service refuses a message; "gpubot check" says why');
      await this.records.set(key, { ...known, refusedAt: Date.now() });
      return undefined;
    }
    const sent = { format: 1, reposts, messageId, digest, title, attached, attachFailures: draft.attach && 0 } as const;
    await this.records.set(key, sent);
    return this.attach(outgoing, draft, sent, record.attachFailures !== undefined);
  }

  /** Sends the files that a message still lacks, and returns its id. If they do not get through, a note says so. */
  private async attach(
    { key, channel, reader, replyTo }: OutgoingCard,
    draft: Draft,
    { attachFailures: failures, ...record }: Delivery,
    isRetry: boolean,
  ): Promise<string | undefined> {
    const { messageId } = record;
    if (!messageId || !draft.attach || failures === undefined) return messageId;
    const sent = { ...record.attached };
    const save = (attachFailures?: number): Promise<void> =>
      this.records.set(key, { ...record, attached: sent, attachFailures });
    const isLastTry = failures >= ATTACH_RETRIES;
    try {
      await draft.attach(channel, messageId, { replyTo, sent, isRetry, isLastTry });
    } catch (error) {
      const isPostponed = error instanceof Postponed;
      await save(isPostponed ? failures : failures + 1);
      if (isPostponed) throw error;
      if (!isLastTry && !(error instanceof MessageRefused)) throw new Postponed(2 ** failures * SECOND);
      this.log.error({ channel, detail: String(error) }, "a message's files did not reach the chat service");
      const card = { ...note("waiting", say("slackCards.filesLost")), files: [] };
      await this.deliver({ key: `${key}:files`, channel, reader, card, replyTo: replyTo ?? messageId });
    }
    await save();
    return messageId;
  }
}
