import { z } from "zod";
import { unique } from "../util/collections.ts";
import type { NamedFile } from "../util/files.ts";
import { MASK, maskSecrets } from "../util/secrets.ts";
import { allSpellingsOf, unwrapped, usualSpellingsOf } from "../util/spellings.ts";
import type { RunSpec } from "./run-spec.ts";

// These helpers hide the values of `env` and of saved secrets, which must never appear in a channel.

export type Env = readonly (RunSpec["env"][number] & { readonly isSecret?: boolean })[];

const container = z.object({
  env: z.array(z.object({ name: z.string(), value: z.coerce.string().default("") })).nullish(),
});
const containers = z.array(container).nullish();
const podSpec = z.object({ containers, initContainers: containers });

export function envIn(spec: unknown): Env {
  const found = podSpec.safeParse(spec).data;
  return [...(found?.containers ?? []), ...(found?.initContainers ?? [])].flatMap(({ env }) => env ?? []);
}

export const envOf = ({ env, template }: RunSpec): Env => (template ? envIn(template.spec) : env);

const CREDENTIAL_NAME = /(^|_)(\w*key|\w*token|\w*secret|\w*pass(word|wd|phrase)?|pwd|pin|auth|credentials?)(_|$)/i;
/**
 * Matches plain values such as `3`, `1e-4`, `True` or `cuda`. They are no secret, and hiding them would garble logs.
 */
const SETTING = /^(-?\d{0,6}(\.\d+)?(e[-+]?\d+)?|[a-z]{1,7}|.{1,3})$/i;
const SWITCH = /^(true|false|none|.{0,3})$/i;

const isCredential = ({ name, value, isSecret }: Env[number]): boolean =>
  isSecret || (CREDENTIAL_NAME.test(name) && !SWITCH.test(value)) || maskSecrets(value) !== value;

export const isPrivate = (variable: Env[number]): boolean => isCredential(variable) || !SETTING.test(variable.value);

/** This stands for a secret whose value is lost. Any text might hold it, so all text is hidden. */
export const LOST_SECRET: Env[number] = { name: "", value: "", isSecret: true };
const ALL_HIDDEN = "[hidden: gpubot can no longer decrypt this run's secrets, so it cannot mask them. See /gpu secret]";

function hide(
  text: string,
  env: Env,
  encode = (one: string): string => one,
  mask: (spelling: string) => string = () => MASK,
): string {
  // Another thread has only a copy of `LOST_SECRET`.
  if (env.some(({ name, isSecret }) => isSecret && name === LOST_SECRET.name)) return text && ALL_HIDDEN;
  const spellings = env.flatMap((one) => (isCredential(one) ? allSpellingsOf : usualSpellingsOf)(one.value));
  // The longest go first, since one value may hold another.
  const ordered = unique(spellings.map(encode)).toSorted((a, b) => b.length - a.length);
  const masked = (whole: string): string => ordered.reduce((rest, one) => rest.replaceAll(one, mask(one)), whole);
  const plain = masked(text);
  const joined = env.some(isCredential) ? unwrapped(plain) : plain;
  // Base64 keeps its line breaks, unless one of them cuts through a value.
  return joined !== plain && ordered.some((one) => joined.includes(one)) ? masked(joined) : plain;
}

export const hideEnv = (text: string, env: Env): string => hide(text, env.filter(isPrivate));

export const credentialsIn = (env: Env, isText: boolean): Env =>
  env.filter((one) => (isText ? isCredential(one) : one.isSecret));

/**
 * Only credentials are hidden, since any other change would falsify a result. A file that is not text loses only saved
 * secrets, and keeps its length, on which its format may depend.
 */
export function withoutCredentials(file: NamedFile, env: Env): NamedFile {
  const isText = !file.data.includes(0);
  const credentials = credentialsIn(env, isText);
  if (credentials.length === 0) return file;
  // One character stands for each byte, so that text in any code page is otherwise left as it is.
  const asBytes = (data: Uint8Array | string): string => Buffer.from(data).toString("latin1");
  const mask = (spelling: string): string => (isText ? MASK : "*".repeat(spelling.length));
  return { ...file, data: Buffer.from(hide(asBytes(file.data), credentials, asBytes, mask), "latin1") };
}
