// This file has what the stand-ins for Discord and Slack have in common, so that a tour or a test can play on either.

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export type OptionValues = Readonly<Record<string, string | number | boolean | Upload>>;

/** `fail` answers 500 and does nothing; `lose-reply` does the work and then answers 500; `limit` answers 429. */
export type Fault = "fail" | "lose-reply" | "limit";

interface Named {
  readonly id: string;
  readonly name: string;
}

export interface ChatMessage {
  readonly id: string;
  readonly channel: string;
  readonly sentAt: number;
  /** Whom the message notified when it was posted: user ids, role ids or `everyone`. */
  readonly pinged: readonly string[];
  readonly edits: number;
  /** The only user who sees this message, if it is private. */
  readonly onlyFor?: string;
}

export interface MessageView {
  readonly title?: string;
  /** The whole message as plain text, under a line that says where it is. */
  readonly text: string;
  /** `visitor.click` takes a button's id. */
  readonly buttons: readonly { readonly label: string; readonly id: string }[];
  readonly files: readonly Upload[];
  /** The id of the message in whose thread this one is. */
  readonly thread?: string;
}

export interface ChatVisitor {
  readonly member: Named;
  readonly channel: Named;
  /** The messages that everyone in the channel sees, without those in threads. */
  readonly messages: readonly ChatMessage[];
  /** Sends `/gpu NAME`, or a command given in full such as `gpu-admin doctor`, and resolves with the bot's reply. */
  command(name: string, values?: OptionValues): Promise<ChatMessage>;
  /** Resolves with the bot's reply, or with the form that the button opens. */
  click(message: ChatMessage, button: string): Promise<ChatMessage | { readonly title: unknown }>;
}

export interface ChatStandIn {
  readonly service: "discord" | "slack";
  /** The variables that lead a bot here. */
  readonly environment: Readonly<Record<string, string>>;
  /** The requests that the real service would have refused for their shape. */
  readonly malformed: string[];
  readonly messages: readonly ChatMessage[];
  readonly channels: readonly Named[];
  readonly members: readonly Named[];
  readonly isConnected: boolean;
  /** How many milliseconds the bot has to acknowledge a command or a click. */
  answerTime: number;
  /** Returns a member who acts in one channel. Both can be given by name or id. */
  visit(member: string, channel: string): ChatVisitor;
  view(message: ChatMessage): MessageView;
  /** Deletes a message, as a moderator would. */
  delete(message: ChatMessage): void;
  deleteChannel(id: string): void;
  /** Cuts the bot's sockets without a word. */
  dropSockets(): void;
  start(): Promise<void>;
  stop(): void;
}

export const PATIENCE = { timeout: 20_000, interval: 10 };

export const pathOf = (command: string): string[] => (command.includes(" ") ? command.split(" ") : ["gpu", command]);

/** Words a command as it is typed. */
export const commandLine = (name: string, values: OptionValues): string =>
  [
    `/${pathOf(name).join(" ")}`,
    ...Object.entries(values).map(([option, value]) => `${option}:${typeof value === "object" ? value.name : value}`),
  ].join(" ");

export function named<T extends Named>(items: readonly T[], wanted: string): T {
  const item = items.find(({ id, name }) => id === wanted || name === wanted);
  if (!item) throw new Error(`The sandbox has no "${wanted}".`);
  return item;
}

/** The Swedish locale is used since it formats dates as ISO 8601 does. */
export const localTime = (seconds: number, withDate: boolean): string =>
  new Date(seconds * 1000)[withDate ? "toLocaleString" : "toLocaleTimeString"]("sv");

type Part = string | false | undefined;

/** Lays out a message for a terminal. */
export const framed = (heading: readonly Part[], body: readonly Part[]): string =>
  `${heading.filter(Boolean).join("  ")}\n${body.filter(Boolean).join("\n").replaceAll(/^/gm, "  │ ")}`;
