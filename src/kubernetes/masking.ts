import { setImmediate } from "node:timers/promises";
import { type Env, hideEnv, withoutCredentials } from "../domain/env.ts";
import { offloaded } from "../system/thread.ts";
import type { NamedFile } from "../util/files.ts";
import { cleanText, GAP, withoutEscapes } from "../util/log-text.ts";
import { maskSecrets } from "../util/secrets.ts";
import type { Log } from "./tail.ts";

// A secret may lie across any cut, so a log is masked whole and on another thread, never in slices.

/** This is about what a kubelet keeps before it rotates a log. */
export const LOG_BYTES = 8 * 2 ** 20;

/** Bytes that have crossed to another thread are no `Buffer` any more. */
const textOf = ({ buffer, byteOffset, length }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, length).toString();

/** Returns the log as clean text, with credentials and the values of `env` masked. */
export function readable({ bytes, cut }: Log, env: Env): string {
  // The partial first line is dropped, since a cut inside a secret would leave a rest that is not masked.
  const whole = cut ? bytes.subarray(bytes.subarray(0, 4096).indexOf(0x0a) + 1) : bytes;
  const text = maskSecrets(hideEnv(cleanText(textOf(whole)), env));
  // Bytes that are no UTF-8 grow threefold as text, so the limit is applied once more.
  if (Buffer.byteLength(text) > LOG_BYTES) return `${GAP}\n${Buffer.from(text).subarray(-LOG_BYTES).toString()}`;
  return cut ? `${GAP}\n${text}` : text;
}

/** Returns the log masked like `readable`, but with every redraw of a progress bar. */
export function withRedraws({ bytes, cut }: Log, env: Env): string {
  const text = withoutEscapes(textOf(bytes)).replaceAll("\b", "");
  return maskSecrets(hideEnv(cut ? text.slice(text.search(/[\r\n]|$/)) : text, env));
}

/** Does what `readable` does, for a log of any size. */
export const maskLog = offloaded(import.meta.url, readable, ({ bytes }) => bytes.length);

export const maskFile = offloaded(import.meta.url, withoutCredentials, ({ data }, env) => env.length && data.length);

/** The files take turns, so that other work gets its own between them. */
export async function maskFiles(files: readonly NamedFile[], env: Env): Promise<NamedFile[]> {
  const masked = [];
  for (const file of files) masked.push(await setImmediate().then(() => maskFile(file, env)));
  return masked;
}
