import { z } from "zod";
import { withUsualHubName } from "./image.ts";

/** What a run's record says of the secrets that it gets. The Job's annotation copies it, so it never holds a value. */
export const grantedSecrets = z.object({
  /** The names are worked out anew for each Job. */
  names: z.array(z.string()),
  /** The ids of their values, which the store keeps for masking. */
  versions: z.array(z.string()).optional(),
  /** The code is a colleague's, and the author has not agreed to run it with their secrets. */
  isWithheld: z.boolean().optional(),
  /** The images that someone has pulled with a personal password. */
  privateImages: z.array(z.string()).optional(),
});
export type GrantedSecrets = z.infer<typeof grantedSecrets>;

export interface SavedSecret {
  readonly user: string;
  readonly name: string;
  /** Each value that is saved gets a new random id. */
  readonly version: string;
  readonly savedAt: number;
  /** This is undefined if the key has changed since. */
  readonly value?: string;
}

export const isReadable = (secret: SavedSecret): secret is Required<SavedSecret> => secret.value !== undefined;

/** The event of a run that could not start says this, and then the secrets' names. */
export const UNREADABLE = "cannot decrypt the saved secrets: ";

/** Matches the name of a run's Secret, anywhere in a text. */
export const RUN_SECRET = /run-\w{6}(-\d+)?-secrets/;

/** These variables are also passwords, for the hosts that issue them. */
const ISSUERS = new Map([
  ["GITHUB_TOKEN", ["github.com", "ghcr.io"]],
  ["GH_TOKEN", ["github.com", "ghcr.io"]],
  ["GITLAB_TOKEN", ["gitlab.com", "registry.gitlab.com"]],
  ["HF_TOKEN", ["huggingface.co", "hf.co"]],
  ["NGC_API_KEY", ["nvcr.io"]],
]);

/** A secret is named like a variable or like a host. */
export const isVariable = (name: string): boolean => /^[a-z_]\w*$/i.test(name) && name !== "localhost";

/** Returns the hosts to which a secret may be sent as a password. */
export const hostsOf = (name: string): readonly string[] => (isVariable(name) ? (ISSUERS.get(name) ?? []) : [name]);

/** Returns a host in the one spelling by which hosts are compared. */
export const hostIn = (address: string): string | undefined =>
  URL.parse(withUsualHubName(/^https?:\/\//i.test(address) ? address : `https://${address}`))?.host;

/** Returns the secret that is the password for an address. One that is named after the host comes first. */
export function passwordFor(address: string, names: readonly string[]): string | undefined {
  const host = hostIn(address) ?? "";
  if (names.includes(host) && !isVariable(host)) return host;
  // The well-known hosts all have TLS, so their tokens never travel without it.
  return /^http:/i.test(address) ? undefined : names.toSorted().find((name) => hostsOf(name).includes(host));
}

/** Splits `user:token`. A token on its own has no user. */
export function loginIn(value: string): { username?: string; password: string } {
  const [, username, password = value] = /^([^\s:]+):(.+)$/.exec(value) ?? [];
  return { username, password };
}
