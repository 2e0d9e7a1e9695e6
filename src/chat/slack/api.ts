import {
  type Logger,
  LogLevel,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
  type WebClientOptions,
} from "@slack/web-api";
import type { z } from "zod";
import { SECOND } from "../../util/duration.ts";

export interface SlackAccess {
  readonly botToken: string;
  /** Only the gateway needs this one. */
  readonly appToken?: string;
  readonly apiUrl: string;
}

const ignore = (): void => undefined;

/** The libraries' debug lines hold whole payloads, with the secrets that were typed into forms. */
export const quietLogger = (onTrouble: (message: unknown) => void = ignore): Logger => ({
  debug: ignore,
  info: ignore,
  warn: onTrouble,
  error: onTrouble,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.ERROR,
});

/** By default the client would pause every method after a 429 on one, and send a post again whose reply was lost. */
export const clientOptions = ({ apiUrl }: SlackAccess): WebClientOptions => ({
  slackApiUrl: `${apiUrl}/`,
  timeout: 20 * SECOND,
  retryConfig: { retries: 0 },
  rejectRateLimitedCalls: true,
  // Whatever it would print is also in the error that it throws.
  logger: quietLogger(),
});

/** Returns Slack's code for a refusal, such as `channel_not_found`. Any other failure has none. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof WebAPIPlatformError ? error.data.error : undefined;

/** Returns how many milliseconds a 429 asks for. */
export const retryAfterOf = (error: unknown): number | undefined =>
  error instanceof WebAPIRateLimitedError ? error.retryAfter * SECOND : undefined;

export const isBadToken = (error: unknown): boolean =>
  /^(invalid_auth|not_authed|token_revoked|token_expired|account_inactive)$/.test(codeOf(error) ?? "");

/** Calls Slack's Web API as the bot. */
export class SlackApi {
  readonly access: SlackAccess;
  readonly client: WebClient;

  constructor(access: SlackAccess) {
    this.access = access;
    this.client = new WebClient(access.botToken, clientOptions(access));
  }

  /** Tries once. */
  async call<T>(method: string, options: Record<string, unknown>, answer: z.ZodType<T>): Promise<T> {
    return answer.parse(await this.client.apiCall(method, options));
  }
}
