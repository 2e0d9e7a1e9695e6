import type { Text } from "../locales/phrase.ts";

/** Ends the program with a message. Unlike a `UserError`, it loads no catalogue until it is shown. */
export class Failure extends Error {
  readonly reasons: readonly Text[];

  constructor(...reasons: Text[]) {
    super("failed");
    this.reasons = reasons;
  }
}

/** The command line is wrong, so nothing was sent. */
export class UsageError extends Failure {}

/** The bot has answered no, in the user's language. */
export class Refusal extends Failure {
  readonly status: number;
  readonly code: string;
  /** How many milliseconds to wait before another try, if the bot said. */
  readonly retryAfter: number | undefined;

  constructor(status: number, code: string, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/** Nothing answered as the bot does, which may pass. */
export class Unreachable extends Failure {}

/** Whether the same request may succeed later. */
export const mayPass = (error: unknown): boolean =>
  error instanceof Unreachable || (error instanceof Refusal && [429, 503].includes(error.status));

/** Returns a system error's code, such as `ENOENT`. */
export const codeOf = (error: unknown): string =>
  error instanceof Error ? ("code" in error ? String(error.code) : error.message) : String(error);
