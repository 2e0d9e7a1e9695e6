import type { Text } from "../locales/phrase.ts";

export type Tone = "neutral" | "waiting" | "active" | "good" | "bad";

export type Action =
  | "logs"
  | "results"
  | "why"
  | "who"
  | "help"
  | "cancel"
  | "extend"
  | "again"
  | "repeat"
  | "addSecret"
  | "removeSecret"
  | "revoke"
  | "edit"
  | "larger"
  | "release"
  | "yaml"
  | "fix"
  | "confirm"
  | "apply"
  | "end"
  | "enrol"
  | "unenrol";

export interface Button {
  readonly action: Action;
  /** The id is opaque to the chat service. Access is checked again at every click. */
  readonly id: string;
  readonly label: Text;
  readonly style?: "primary" | "danger";
}

export interface Section {
  readonly heading?: Text;
  readonly lines?: readonly Text[];
  /** This text is shown verbatim in a fixed-width font, below the lines. */
  readonly block?: string;
}

export interface Fact {
  readonly label: Text;
  readonly value: Text;
}

export interface CardFile {
  readonly name: string;
  readonly data: string | Uint8Array;
}

/** A message of the bot, independent of language, reader and chat service. */
export interface Card {
  readonly tone: Tone;
  readonly title?: Text;
  readonly sections: readonly Section[];
  readonly facts?: readonly Fact[];
  readonly buttons?: readonly Button[];
  /** Files that are pictures are shown inline. */
  readonly files?: readonly CardFile[];
  /** A picture can be sent only in a reply. */
  readonly picture?: { readonly name: string; readonly svg: string };
  /** The name of a file that carries all the sections, where they are too long for a message. */
  readonly overflow?: string;
  /** Turns the card into one plain line that notifies this user. Nothing else ever notifies anyone. */
  readonly ping?: string;
}

/** Returns the ids of the people whom the card mentions. */
export function usersIn({ title, facts, sections }: Card): string[] {
  const found = new Set<string>();
  const visit = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    if ("type" in part && part.type === "user" && "id" in part) found.add(String(part.id));
    else Object.values(part).forEach(visit);
  };
  visit([title, facts, sections]);
  return [...found];
}

export const note = (tone: Tone, ...lines: Text[]): Card => ({ tone, sections: [{ lines }] });
