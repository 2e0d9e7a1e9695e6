import { z } from "zod";
import type { Upload } from "./chat.ts";
import type { Subcommand } from "./discord/payloads.ts";

export interface PageChannel {
  readonly id: string;
  readonly name: string;
  /** A channel with a parent is a thread, and has the id of the message that it hangs from. */
  readonly parent?: string;
  /** The channel is the bot's conversation with one member. */
  readonly isDirect?: boolean;
  readonly isStaff: boolean;
  /** The members who may see it. */
  readonly viewers: readonly string[];
  /** The member whom the page's user becomes on first opening the channel. */
  readonly host?: string;
}

export interface PageMember {
  readonly id: string;
  readonly name: string;
  readonly locale?: string;
}

export interface PageFile {
  readonly name: string;
  readonly size: number;
  /** The page fetches the file from here. */
  readonly href: string;
}

/** What the page's frame needs of a message. The rest is the service's own. */
export interface PlacedMessage {
  readonly id: string;
  /** The channels and threads that show it. */
  readonly places: readonly string[];
  /** This changes whenever the message has to be drawn again. */
  readonly version: string;
  readonly pinged: readonly string[];
  readonly onlyFor?: string;
  readonly files: readonly PageFile[];
}

/** A stand-in, as the page sees and uses it. */
export interface PageChat<Message> {
  channels(): PageChannel[];
  members(): PageMember[];
  /** The commands go by their full names, such as `gpu run`. */
  commands(): Subcommand[];
  messages(): Message[];
  file(id: string, index: number): Upload | undefined;
  /** Does what the page's user did, and returns what the page needs at once, such as a form. */
  act(action: unknown): Promise<unknown>;
}

export const where = z.object({ member: z.string(), channel: z.string() });

const upload = z.object({ name: z.string(), data: z.base64().transform((text) => Buffer.from(text, "base64")) });
export const optionValues = z.record(z.string(), z.union([z.string().max(6000), upload]));

export const pageFiles = (id: string, files: readonly Upload[]): PageFile[] =>
  files.map(({ name, data }, index) => ({ name, size: data.length, href: `file/${id}/${index}` }));
