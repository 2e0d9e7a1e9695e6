import type { Handlers } from "../../commands/command.ts";
import type { AppServices } from "../app/services.ts";
import type { ServerAdmin } from "../domain/chat-server.ts";
import type { CheckResult } from "../domain/checks.ts";
import type { UserError } from "../locales/user-error.ts";
import type { Store } from "../store/store.ts";
import type { ChatPlatform } from "./platform.ts";
import type { Router } from "./router.ts";

/** This is called for an error that no retry can mend. */
export type OnFatal = (reason: UserError) => void;

export interface Listening {
  readonly handlers: Handlers;
  readonly router: Router;
  readonly services: AppServices;
  readonly onFatal: OnFatal;
}

/** The one connection on which commands and clicks arrive. */
export interface ChatGateway {
  readonly isConnected: boolean;
  /** Answers what is in hand first. */
  stop(): Promise<void>;
}

/** All that the bot needs of Discord or of Slack. An installation loads only one. */
export interface ChatService {
  /** The bot's token, which also encrypts saved secrets where they have no key of their own. */
  readonly token: string;
  readonly server: ServerAdmin;
  platform(store: Store, onFatal: OnFatal): ChatPlatform;
  listen(listening: Listening): ChatGateway;
  /** Rejects with a `UserError` if the bot must not start as things stand in the service. */
  vet?(): Promise<void>;
  check(): Promise<CheckResult[]>;
}
