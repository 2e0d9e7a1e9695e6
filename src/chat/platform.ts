import type { Reader } from "../locales/wording.ts";
import type { Card } from "../views/card.ts";

/** `post` is a new card, `stage` is a change of its title, and `progress` is any other change. */
export type CardChange = "post" | "stage" | "progress";

/** The chat service rejected the message itself, so a retry would be rejected too. */
export class MessageRefused extends Error {}

/** A card in one service's markup, ready to be sent. */
export interface Draft {
  /** Two drafts with the same content look the same. */
  readonly content: string;
  readonly title?: string;
  /** `findPost` recognises the message by this. */
  readonly signature: string;
  /** Returns the message's id. A repeat with the same `nonce` may return the earlier post instead of making another. */
  post(channel: string, nonce: string, replyTo?: string): Promise<string>;
  /** Returns false if someone has deleted the message. */
  edit(channel: string, id: string): Promise<boolean>;
}

/** What delivery needs of a chat service. Each service owns its markup, its limits and its pace. */
export interface ChatPlatform {
  /**
   * For each kind of change, `gap` is the interval in a channel as a multiple of `timing.cardPace`, and `burst` is how
   * many may go at once.
   */
  readonly pace: Readonly<Record<CardChange, { readonly gap: number; readonly burst: number }>>;
  /** The service limits edits more strictly once a message is this old. */
  readonly slowEditsAfter: number;
  /** A card that `isLive` gives way to results and alerts. */
  draft(card: Card, reader: Reader, options?: { isLive: boolean }): Promise<Draft>;
  /** Looks for a post whose answer was lost. */
  findPost(channel: string, signature: string, sentAt: number): Promise<string | undefined>;
  /** Returns the channel id of the message's thread, or undefined if it cannot have one. */
  openThread(channel: string, id: string, name: string): Promise<string | undefined>;
  /** Returns the bot's recent messages that have a title, oldest first. */
  recentCards(channel: string): Promise<{ id: string; title: string }[]>;
}
