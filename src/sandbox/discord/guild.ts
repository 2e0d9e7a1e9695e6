import { EventEmitter } from "node:events";
import type { Upload } from "../chat.ts";
import type { Choices, Embed, MessageBody, Modal, Overwrite, Row, SlashCommand } from "./payloads.ts";
import { USUAL_PERMISSIONS } from "./permission-bits.ts";

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** A channel with a parent is a thread. */
  readonly parent?: string;
  readonly isForum?: boolean;
  /** The bot may not post here. */
  locked?: boolean;
  /** The permission overwrites for roles and members, which decide who sees the channel. */
  overwrites?: Overwrite[];
}

export interface GuildRole {
  readonly id: string;
  readonly name: string;
  permissions?: bigint;
  /** The role ranks above the bot's, so the bot can neither assign nor delete it. */
  isAboveBot?: boolean;
}

export interface Member {
  readonly id: string;
  readonly name: string;
  /** The member's name in the server, if it is not their username. */
  readonly nickname?: string;
  roles: readonly string[];
  /** The server's owner sees every channel. */
  readonly isOwner?: boolean;
  /** The language of the member's client, if it is not English. */
  readonly locale?: string;
}

export interface Message {
  readonly id: string;
  readonly channel: string;
  readonly sentAt: number;
  content: string;
  embeds: Embed[];
  components: Row[];
  files: Upload[];
  /** Whom the message notified when it was posted: user ids, role ids or `everyone`. */
  pinged: string[];
  edits: number;
  /** The reply is deferred and has not been filled in yet. */
  thinking?: boolean;
  /** The only user who sees this message, if it is an ephemeral reply. */
  onlyFor?: string;
  /** The command or click that the message answers. */
  answers?: { readonly user: string; readonly text: string };
  replyTo?: string;
  nonce?: string;
}

export const InteractionType = { Command: 2, Button: 3, Autocomplete: 4, ModalSubmit: 5 };

export interface PendingInteraction {
  readonly type: number;
  readonly id: string;
  readonly token: string;
  readonly channel: string;
  readonly user: string;
  readonly text: string;
  createdAt: number;
  reply?: Message;
  choices?: Choices;
  modal?: Modal;
}

export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

const DISCORD_EPOCH = 1_420_070_400_000n;
let increment = 0n;
export const snowflake = (): string =>
  String(((BigInt(Date.now()) - DISCORD_EPOCH) << 22n) + (increment++ % (1n << 22n)));

export interface Layout {
  readonly channels: readonly Channel[];
  readonly roles: readonly GuildRole[];
  readonly members: readonly Member[];
}

/** The stand-in's one server. Emits `change` whenever something that a user could see has changed. */
export class Guild extends EventEmitter<{ change: [Message?] }> {
  readonly id = "100000000000000001";
  readonly bot = { id: "400000000000000099", username: "gpubot", discriminator: "0", avatar: null, bot: true };
  channels: Channel[];
  roles: GuildRole[];
  readonly members: Member[];
  /** The bot has been invited, and may make roles and channels. `permissions` is what else its role has. */
  invitation = { accepted: true, manages: true, permissions: 0n };
  /** The permissions of the role that everyone has. */
  everyone = USUAL_PERMISSIONS;
  /** The size of the largest file, in bytes. */
  uploadLimit = 20 * 2 ** 20;
  /** How many milliseconds the bot has to acknowledge an interaction. */
  answerTime = 3000;
  /** What AutoMod refuses in the bot's messages. */
  blockedWords: RegExp | undefined;
  readonly interactions = new Map<string, PendingInteraction>();
  /** The files that members attached to their commands, keyed by id. */
  readonly attachments = new Map<string, Upload>();
  messages: Message[] = [];
  commands: SlashCommand[] = [];

  constructor({ channels, roles, members }: Layout) {
    super();
    this.channels = channels.map((channel) => ({ ...channel }));
    this.roles = roles.map((role) => ({ ...role }));
    this.members = members.map((member) => ({ ...member }));
  }

  channel(id: string): Channel {
    const channel = this.channels.find((candidate) => candidate.id === id);
    if (!channel) throw new DiscordError(404, 10003, "Unknown Channel");
    return channel;
  }

  message(channel: string, id: string): Message {
    const message = this.messages.find(
      (candidate) => candidate.id === id && candidate.channel === channel && !candidate.onlyFor,
    );
    if (!message) throw new DiscordError(404, 10008, "Unknown Message");
    return message;
  }

  post(channel: string, body: MessageBody, files: Upload[], extra: Partial<Message> = {}): Message {
    const blank = { content: "", embeds: [], components: [], files: [], edits: 0 };
    const message: Message = {
      id: snowflake(),
      channel,
      sentAt: Date.now(),
      pinged: pingsOf(body),
      replyTo: body.message_reference?.message_id,
      nonce: body.nonce ?? undefined,
      ...blank,
      ...extra,
    };
    if (!message.thinking) fill(message, body, files, this);
    this.messages.push(message);
    this.emit("change", message);
    return message;
  }

  edit(message: Message, body: MessageBody, files: Upload[]): Message {
    fill(message, body, files, this);
    if (!message.thinking) message.edits++;
    message.thinking = false;
    this.emit("change", message);
    return message;
  }

  deleteChannel(id: string): void {
    this.channels = this.channels.filter((channel) => channel.id !== id && channel.parent !== id);
    this.messages = this.messages.filter(({ channel }) => this.channels.some((kept) => kept.id === channel));
  }

  delete(message: Message): void {
    this.messages = this.messages.filter((other) => other !== message);
    this.emit("change");
  }
}

function fill(message: Message, body: MessageBody, uploads: Upload[], { uploadLimit, blockedWords }: Guild): void {
  if (blockedWords?.test(JSON.stringify([body.content, body.embeds])))
    throw new DiscordError(400, 200000, "Message was blocked by automatic moderation");
  if (uploads.some(({ data }) => data.length > uploadLimit))
    throw new DiscordError(413, 40005, "Request entity too large");
  const next = {
    content: (body.content ?? message.content).trim(),
    embeds: body.embeds ?? message.embeds,
    components: body.components ?? message.components,
    files: body.attachments ? uploads : [...message.files, ...uploads],
  };
  if (Object.values(next).every((part) => part.length === 0))
    throw new DiscordError(400, 50006, "Cannot send an empty message");
  Object.assign(message, next);
}

/** Without `allowed_mentions`, everything that the content mentions is notified. */
function pingsOf({ content, allowed_mentions: allowed }: MessageBody): string[] {
  return [...(content ?? "").matchAll(/<@(&?)(\d+)>|@(?:everyone|here)/g)].flatMap(([, role, id]) => {
    const kind = id ? (role ? "roles" : "users") : "everyone";
    return !allowed || allowed.parse.includes(kind) || allowed.users.includes(id ?? "") ? [id ?? "everyone"] : [];
  });
}
