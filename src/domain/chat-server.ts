export type ServiceName = "discord" | "slack";

/** What a chat server has, as far as setting groups up and checking them needs to know. */
export interface Server {
  readonly id: string;
  /** Slack has none. */
  readonly roles: readonly ServerRole[];
  readonly channels: readonly ServerChannel[];
  /** Unless it is an administrator, the bot is told only of the channels that it may view. */
  readonly seesAllChannels: boolean;
  /** The channels that were requested by id and exist, but that the bot may not view. */
  readonly hiddenChannels: readonly string[];
  /** The permissions that the bot lacks for making roles and channels, as the chat service names them. */
  readonly lacksForSetup: readonly string[];
}

interface ServerRole {
  readonly id: string;
  readonly name: string;
  /** The role is everyone's, an integration's or one that manages the server, so students must not get it. */
  readonly isSpecial: boolean;
  /** The role ranks below the bot's highest role, so the bot can give it to members. */
  readonly isGrantable: boolean;
}

export interface ServerChannel {
  readonly id: string;
  readonly name: string;
  readonly isText: boolean;
  readonly isPublic: boolean;
  /** People of another organisation can read it. */
  readonly isShared?: boolean;
  /** The roles that have their own permissions in this channel. */
  readonly admitted?: readonly string[];
  /** The permissions that the bot lacks in this channel for cards. */
  readonly lacks: readonly string[];
}

/** Reads what staff type for a member, a role or a channel. Only the chat service knows what those look like. */
export class ChatNames {
  readonly service: ServiceName;
  /** The first group of each is the value. Unlike functions, patterns can be handed to another thread. */
  readonly patterns: { readonly id: RegExp; readonly userName: RegExp };

  constructor(service: ServiceName, patterns: ChatNames["patterns"]) {
    this.service = service;
    this.patterns = patterns;
  }

  /** Takes a bare id or a mention. */
  idIn(text: string): string | undefined {
    return this.patterns.id.exec(text)?.[1];
  }

  userNameIn(text: string): string | undefined {
    return this.patterns.userName.exec(text)?.[1]?.toLowerCase();
  }
}

export interface RoleAdmin {
  createRole(name: string): Promise<string>;
  admit(channel: string, role: string): Promise<void>;
  deleteRole(id: string): Promise<void>;
}

/** What making and removing groups needs of a chat service. */
export interface ServerAdmin {
  readonly names: ChatNames;
  /** Where a service has no roles, a group's members are those of its channel. */
  readonly roles?: RoleAdmin;
  read(expectedChannels?: readonly string[]): Promise<Server>;
  /** Returns the person's roles, or undefined if they cannot use the channel. */
  rolesIn(channel: string, user: string): Promise<readonly string[] | undefined>;
  createChannel(name: string, topic: string, roles: readonly string[]): Promise<string>;
  /** Gives the person the role, or else invites them to the channel. Returns false if the server has no such member. */
  addMember(group: { channel: string; role?: string }, member: string): Promise<boolean>;
  /** Deletes the channel, or archives it where a bot may do no more. */
  removeChannel(id: string): Promise<void>;
}
