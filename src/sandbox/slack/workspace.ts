import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { pause } from "../../system/time.ts";
import type { ChatMessage, Upload } from "../chat.ts";
import type { Layout } from "../discord/guild.ts";
import type { Attachment, Block, Modal } from "./blocks.ts";

export interface Channel {
  readonly id: string;
  readonly name: string;
  isPrivate: boolean;
  /** The bot is among them once it has been invited. */
  members: string[];
  /** The channel is the bot's direct conversation with this user. */
  readonly directWith?: string;
  readonly creator?: string;
  isArchived?: boolean;
  purpose?: string;
  topic?: string;
}

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly nickname?: string;
  readonly email?: string;
  /** Someone from another organisation has another team. */
  readonly team: string;
  locale: string;
  readonly isOwner?: boolean;
  isDeleted?: boolean;
}

export interface SlackFile {
  readonly id: string;
  readonly name: string;
  readonly title?: string;
  readonly user: string;
  /** This is undefined until the bytes have arrived. */
  data?: Buffer;
  /** An upload can be completed once, and is of no use until Slack has processed it. */
  state: "reserved" | "completed" | "processed";
}

export interface Content {
  text: string;
  blocks: Block[];
  attachments: Attachment[];
}

/** A message's id is its `ts`. */
export interface Message extends ChatMessage, Content {
  readonly user: string;
  files: (Upload & { readonly id: string })[];
  edits: number;
  /** The id of the message in whose thread this one is. */
  readonly thread?: string;
  /** The message is in a thread, and is shown in the channel too. */
  readonly isBroadcast?: boolean;
  metadata?: { readonly event_type: string; readonly event_payload: object };
  /** The command or click that the message answers. */
  answers?: Interaction;
}

export interface Form extends Modal {
  readonly id: string;
  /** The command or click that opened the form. */
  readonly origin: Interaction;
  /** What the bot said of the last submission, by block id. */
  errors: Record<string, string>;
  isOpen: boolean;
}

/** A command, click or submission. Its id is both its `trigger_id` and the end of its `response_url`. */
export interface Interaction {
  readonly id: string;
  readonly user: string;
  readonly channel: string;
  readonly text: string;
  createdAt: number;
  /** The id of the message whose button was clicked. */
  readonly source?: string;
  /** How often the `response_url` has been used. */
  responses: number;
  /** The id of the form that the trigger opened. */
  form?: string;
}

/** Slack answers a refusal with HTTP 200 and a code. */
export class SlackError extends Error {
  readonly code: string;
  readonly extra: object;

  constructor(code: string, detail = "", extra: object = {}) {
    super(`${code} ${detail}`.trim());
    this.code = code;
    this.extra = extra;
  }
}

export const TEAM = "T0SANDBOX";
export const newId = (kind: string): string => `${kind}0${randomBytes(5).toString("hex").toUpperCase()}`;

/** Turns an id of the layout into Slack's. */
export const slackId = (kind: "C" | "U", id: string): string => kind + id.slice(-9);

/** The stand-in's one workspace. Emits `change` whenever something that a user could see has changed. */
export class Workspace extends EventEmitter<{ change: [Message?] }> {
  readonly id = TEAM;
  readonly bot = { id: "U0GPUBOT", name: "gpubot", botId: "B0GPUBOT", appId: "A0GPUBOT" };
  channels: Channel[];
  readonly members: Member[];
  /** The scopes of the bot's token. */
  scopes = [
    "commands",
    "chat:write",
    "files:read",
    "files:write",
    "users:read",
    "users:read.email",
    "groups:read",
    "groups:history",
    "groups:write",
    "channels:read",
    "channels:history",
    "im:write",
  ];
  /** How many milliseconds the bot has to acknowledge an envelope, and to use its trigger. */
  answerTime = 3000;
  /** A test can replace this to decide when an upload has been processed. */
  processFile = (): Promise<void> => pause(100);
  readonly interactions = new Map<string, Interaction>();
  readonly forms = new Map<string, Form>();
  readonly files = new Map<string, SlackFile>();
  messages: Message[] = [];
  private lastTs = 0;

  /** A channel with the name of a role is private to those who have the role, and to the owner. */
  constructor({ channels, roles, members }: Layout) {
    super();
    this.members = [
      ...members.map(({ id, name, nickname, locale = "en-US", isOwner }) => ({
        id: slackId("U", id),
        name,
        nickname,
        email: `${name}@lab.example`,
        team: TEAM,
        locale: locale === "es-419" ? "es-LA" : locale,
        isOwner,
      })),
      { id: "U0OUTSIDER", name: "outsider", nickname: "Outsider", team: "T0ELSEWHERE", locale: "en-US" },
    ];
    this.channels = channels.map(({ id, name }) => {
      const role = roles.find((one) => one.name === name);
      const inside = members.filter((member) => !role || member.isOwner || member.roles.includes(role.id));
      return {
        id: slackId("C", id),
        name,
        isPrivate: role !== undefined,
        members: [this.bot.id, ...inside.map((member) => slackId("U", member.id))],
      };
    });
  }

  /** The bot cannot tell a private channel that it is not in from one that does not exist. */
  channel(id: string): Channel {
    const channel = this.channels.find((one) => one.id === id);
    if (!channel || (channel.isPrivate && !channel.members.includes(this.bot.id)))
      throw new SlackError("channel_not_found");
    return channel;
  }

  member(id: string): Member {
    const member = this.members.find((one) => one.id === id);
    if (!member) throw new SlackError("user_not_found");
    return member;
  }

  directChannel(user: string): Channel {
    const { id, name } = this.member(user);
    const known = this.channels.find(({ directWith }) => directWith === id);
    if (known) return known;
    const channel = { id: newId("D"), name: `@${name}`, isPrivate: true, members: [this.bot.id, id], directWith: id };
    this.channels.push(channel);
    return channel;
  }

  /** Returns the messages that the API can reach, which ephemeral ones are not. */
  history(channel: Channel): Message[] {
    return this.messages.filter((one) => one.channel === channel.id && (channel.directWith ?? !one.onlyFor));
  }

  message(channel: Channel, ts: string, code = "message_not_found"): Message {
    const message = this.history(channel).find(({ id }) => id === ts);
    if (!message) throw new SlackError(code);
    return message;
  }

  post(channel: string, parts: Partial<Message>): Message {
    const sentAt = Date.now();
    this.lastTs = Math.max(this.lastTs + 1, sentAt * 1000);
    const message: Message = {
      id: String(this.lastTs).replace(/\d{6}$/, ".$&"),
      channel,
      sentAt,
      user: this.bot.id,
      text: "",
      blocks: [],
      attachments: [],
      files: [],
      pinged: [],
      edits: 0,
      ...parts,
      onlyFor: parts.onlyFor ?? this.channels.find(({ id }) => id === channel)?.directWith,
    };
    this.messages.push(message);
    this.emit("change", message);
    return message;
  }

  edit(message: Message, parts: Partial<Message>): void {
    Object.assign(message, parts).edits++;
    this.emit("change", message);
  }

  deleteChannel(id: string): void {
    this.channels = this.channels.filter((channel) => channel.id !== id);
    this.messages = this.messages.filter(({ channel }) => channel !== id);
    this.emit("change");
  }

  delete(message: ChatMessage): void {
    this.messages = this.messages.filter((other) => other !== message);
    this.emit("change");
  }
}
