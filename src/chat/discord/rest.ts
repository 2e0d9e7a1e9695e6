import { DiscordAPIError, REST, type RESTOptions } from "discord.js";
import { Agent } from "undici6";
import { SECOND } from "../../util/duration.ts";

export interface DiscordAccess {
  readonly token: string;
  readonly apiUrl: string;
}

// The Kubernetes client installs a newer undici as the global dispatcher, under which every upload fails.
// Each request has a timeout of its own, which may be longer than undici's.
const agent = new Agent({ headersTimeout: 0 });

export function restOptions({ apiUrl }: DiscordAccess): Partial<RESTOptions> {
  // Each interaction leaves a request queue behind, which by default would be kept for an hour.
  return { api: apiUrl, agent, handlerSweepInterval: 60_000 };
}

export const restClient = (access: DiscordAccess, options?: Partial<RESTOptions>): REST =>
  new REST({ ...restOptions(access), ...options }).setToken(access.token);

/** A whole request may have 25 MiB, whatever a server's boosts or a member's Nitro allow a file. */
export const MAX_FILE_BYTES = 24 * 2 ** 20;

/** This is 256 kbit/s, about what one transfer gets of a slow, shared link. */
const MIN_BYTES_PER_SECOND = 32_000;

/** How long a file may take on its way to or from Discord. */
export const transferTime = (bytes: number): number => Math.ceil(20 + bytes / MIN_BYTES_PER_SECOND) * SECOND;

/** Whether Discord rejected the request itself, so that a retry would be rejected too. */
export const isRefusal = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

export const isBadToken = (error: unknown): boolean => isRefusal(error) && error.status === 401;
