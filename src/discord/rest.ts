import { DiscordAPIError, REST, type RESTOptions } from "discord.js";
import { Agent } from "undici";

export interface DiscordAccess {
  readonly token: string;
  readonly apiUrl: string;
}

export function restOptions({ apiUrl }: DiscordAccess): Partial<RESTOptions> {
  // The Kubernetes client installs a newer undici as the global dispatcher, under which every upload fails.
  // Each interaction leaves a queue of its own behind, which would be kept for an hour.
  return { api: apiUrl, agent: new Agent(), handlerSweepInterval: 60_000 };
}

export const restClient = (access: DiscordAccess): REST => new REST(restOptions(access)).setToken(access.token);

/** Discord understood and said no, so the same request would only be refused again. */
export const isRefusal = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

export const isBadToken = (error: unknown): boolean => isRefusal(error) && error.status === 401;
