import type { Reader } from "../locales/wording.ts";
import type { Card } from "../views/card.ts";

/** `post`: the card is new. `stage`: its title changes. `progress`: anything else in it does. */
export type CardChange = "post" | "stage" | "progress";

/** The service understood and said no, so the same request would only be refused again. */
export class MessageRefused extends Error {}

/** A card in one service's markup, ready to be sent. */
export interface Draft {
  /** Two drafts with the same content look the same. */
  readonly content: string;
  readonly title?: string;
  /** `findPost` knows the message by this. */
  readonly signature: string;
  /** Returns the message's id. Within a few minutes, a second post with the same `nonce` returns the first. */
  post(channel: string, nonce: string, replyTo?: string): Promise<string>;
  /** Returns false if someone has deleted the message. */
  edit(channel: string, id: string): Promise<boolean>;
}

/** What delivery needs of a chat service. Each service owns its markup, its limits and its pace. */
export interface ChatPlatform {
  /** For each kind of change in a channel: the gap between two, as a share of `timing.cardPace`, and how many may come at once. */
  readonly pace: Readonly<Record<CardChange, { readonly gap: number; readonly burst: number }>>;
  /** From this age on, the service rations the edits of a message. */
  readonly slowEditsAfter: number;
  draft(card: Card, reader: Reader): Promise<Draft>;
  /** Looks for a post whose answer was lost. */
  findPost(channel: string, signature: string, sentAt: number): Promise<string | undefined>;
  /** Returns where to post in the message's thread, or nothing if it can have none. */
  openThread(channel: string, id: string, name: string): Promise<string | undefined>;
  /** The bot's recent messages that have a title, oldest first. */
  recentCards(channel: string): Promise<{ id: string; title: string }[]>;
}
