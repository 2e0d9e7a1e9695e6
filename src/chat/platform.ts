import type { Reader } from "../locales/wording.ts";
import type { Card } from "../views/card.ts";

/** `post` is a new card, `stage` is a change of its title, and `progress` is any other change. */
export type CardChange = "post" | "stage" | "progress";

/** The chat service rejected the message itself, so a retry would be rejected too. */
export class MessageRefused extends Error {}

/** The service cannot take the request yet, and has done nothing. */
export class Postponed extends Error {
  /** It is worth asking again after this many milliseconds. */
  readonly wait: number;

  constructor(wait: number) {
    super(`the chat service has to be asked again in ${Math.ceil(wait)} ms`);
    this.wait = wait;
  }
}

/** What `Draft.post` was given. */
export interface SentPost {
  readonly nonce: string;
  readonly replyTo?: string;
}

export interface Attaching {
  readonly replyTo?: string;
  /** The platform notes here what it has sent. Delivery keeps the notes with the message, even after a failure. */
  readonly sent: Record<string, string>;
  readonly isRetry: boolean;
  readonly isLastTry: boolean;
}

interface Pace {
  /** The interval, as a multiple of `timing.cardPace`. */
  readonly gap: number;
  /** How many may go at once. */
  readonly burst: number;
  /** All channels take turns together, rather than each by itself. */
  readonly isShared?: boolean;
}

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
  edit(channel: string, id: string, change?: CardChange): Promise<boolean>;
  /** Sends the files that have to follow the message, if there are any. */
  readonly attach?: (channel: string, id: string, attaching: Attaching) => Promise<void>;
}

/** What delivery needs of a chat service. Each service owns its markup, its limits and its pace. */
export interface ChatPlatform {
  /** How often live cards may make each kind of change. */
  readonly pace: Readonly<Record<CardChange, Pace>>;
  /** The service limits edits more strictly once a message is this old. */
  readonly slowEditsAfter: number;
  /** A card that `isLive` gives way to results and alerts. */
  draft(card: Card, reader: Reader, options?: { isLive: boolean }): Promise<Draft>;
  /** Looks for a post whose answer was lost. */
  findPost(channel: string, signature: string, sentAt: number, post: SentPost): Promise<string | undefined>;
  /** Returns the channel id of the message's thread, or undefined if it cannot have one. */
  openThread(channel: string, id: string, name: string): Promise<string | undefined>;
  /** Returns the bot's recent messages that have a title, oldest first. */
  recentCards(channel: string): Promise<{ id: string; title: string }[]>;
}
