import { z } from "zod";
import type { NamedFile } from "../util/files.ts";
import { MASK, maskSecrets } from "../util/secrets.ts";
import type { RunSpec } from "./run.ts";

// These helpers hide the values of `env`, which must never appear in a channel.

export type Env = RunSpec["env"];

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

const isCredential = ({ name, value }: Env[number]): boolean =>
  (CREDENTIAL_NAME.test(name) && !SWITCH.test(value)) || maskSecrets(value) !== value;

export const isPrivate = (variable: Env[number]): boolean => isCredential(variable) || !SETTING.test(variable.value);

/** A program may print a value line by line, or as JSON or a URL spells it. */
function spellingsOf(value: string): string[] {
  const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= 8);
  return [value, ...lines, JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())];
}

function hide(text: string, env: Env, encode = (spelling: string): string => spelling): string {
  const spellings = [...new Set(env.flatMap(({ value }) => spellingsOf(value).map(encode)))];
  // The longest go first, since one value may hold another.
  return spellings.toSorted((a, b) => b.length - a.length).reduce((rest, one) => rest.replaceAll(one, MASK), text);
}

export const hideEnv = (text: string, env: Env): string => hide(text, env.filter(isPrivate));

/** Only credentials are hidden, and only in text, since any other change would falsify a result. */
export function withoutCredentials(file: NamedFile, env: Env): NamedFile {
  const credentials = env.filter(isCredential);
  if (credentials.length === 0 || file.data.includes(0)) return file;
  // One character stands for each byte, so that text in any code page is otherwise left as it is.
  const asBytes = (data: Uint8Array | string): string => Buffer.from(data).toString("latin1");
  return { ...file, data: Buffer.from(hide(asBytes(file.data), credentials, asBytes), "latin1") };
}
