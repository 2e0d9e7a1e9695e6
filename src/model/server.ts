/** What a Discord server has, as far as setting groups up and checking them needs to know. */
export interface Server {
  readonly id: string;
  readonly roles: readonly ServerRole[];
  readonly channels: readonly ServerChannel[];
  /** Of the rights to make roles and channels, those that the bot lacks, by their names in Discord. */
  readonly lacksForSetup: readonly string[];
}

export interface ServerRole {
  readonly id: string;
  readonly name: string;
  /** Everyone's, an integration's, or one that manages the server: nothing to hand to students. */
  readonly isSpecial: boolean;
}

export interface ServerChannel {
  readonly id: string;
  readonly name: string;
  readonly isText: boolean;
  readonly isPublic: boolean;
  /** The roles that have a permission of their own in it. */
  readonly admitted: readonly string[];
  /** What the bot lacks there for its cards, and for a dev shell's thread. */
  readonly lacks: readonly string[];
  readonly lacksForThreads: readonly string[];
}
