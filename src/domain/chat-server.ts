/** What a chat server has, as far as setting groups up and checking them needs to know. */
export interface Server {
  readonly id: string;
  readonly roles: readonly ServerRole[];
  readonly channels: readonly ServerChannel[];
  /** Unless it is an administrator, the bot is told only of the channels that it may view. */
  readonly seesAllChannels: boolean;
  /** The channels that were requested by id and exist, but that the bot may not view. */
  readonly hiddenChannels: readonly string[];
  /** The permissions that the bot lacks for making roles and channels, as the chat service names them. */
  readonly lacksForSetup: readonly string[];
}

export interface ServerRole {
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
  /** The roles that have their own permissions in this channel. */
  readonly admitted: readonly string[];
  /** The roles whose members may use slash commands in it. Everyone's role has the server's id. */
  readonly rolesWithCommands: readonly string[];
  /** The permissions that the bot lacks in this channel, for cards and for a dev shell's thread. */
  readonly lacks: readonly string[];
  readonly lacksForThreads: readonly string[];
}

/** Reads what staff type for a member, a role or a channel. Only the chat service knows what those look like. */
export class ChatNames {
  /** The first group of each is the value. Unlike functions, patterns can be handed to another thread. */
  readonly patterns: { readonly id: RegExp; readonly userName: RegExp };

  constructor(patterns: ChatNames["patterns"]) {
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

/** What making and removing groups needs of a chat service. */
export interface ServerAdmin {
  readonly names: ChatNames;
  read(expectedChannels?: readonly string[]): Promise<Server>;
  /** Returns the person's roles, or undefined if they cannot use the channel. */
  rolesIn(channel: string, user: string): Promise<readonly string[] | undefined>;
  createRole(name: string): Promise<string>;
  createChannel(name: string, topic: string, roles: readonly string[]): Promise<string>;
  admit(channel: string, role: string): Promise<void>;
  /** Returns false if the server has no such member. */
  assign(role: string, member: string): Promise<boolean>;
  deleteChannel(id: string): Promise<void>;
  deleteRole(id: string): Promise<void>;
}
