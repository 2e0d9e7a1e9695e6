import { hostIn, hostsOf, isVariable, loginIn } from "../domain/secret.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { maskSecrets } from "../util/secrets.ts";

/** Hiding a value shorter than `shortest` would garble logs, and so give it away. */
export const SECRET_LIMITS = { count: 25, name: 100, shortest: 6, longest: 4000 };

/** These variables decide which GPUs and programs a pod sees, or are the bot's own. */
const RESERVED = /^((NVIDIA|GPUBOT|LD)_.*|(CUDA|HIP|ROCR)_VISIBLE_DEVICES|PATH|HOME|USER)$/i;
export const isReserved = (name: string): boolean => RESERVED.test(name);

const HOST = /^(https?:\/\/)?(localhost|[a-z\d-]+(\.[a-z\d-]+)+|[a-z\d-]+(?=:))(:\d{1,5})?\/?$/i;

/** Returns a variable's name as typed, or a host in its one spelling. No error repeats what may be a misplaced value. */
export function parseSecretName(typed: string): string {
  const text = typed.trim();
  const name = isVariable(text) ? text : HOST.test(text) && hostIn(text);
  if (!name || name.length > SECRET_LIMITS.name || maskSecrets(text) !== text)
    throw new UserError(say("secret.badName"));
  if (isReserved(name)) throw new UserError(say("secret.reserved", { name }));
  return name;
}

export function parseSecretValue(name: string, typed: string): string {
  // A copy from a web page may bring zero-width characters along.
  const value = typed
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(/[\u200b\ufeff]/g, "")
    .trim();
  const { shortest, longest } = SECRET_LIMITS;
  const isPassword = hostsOf(name).length > 0;
  if (value.length > longest) throw new UserError(say("secret.tooLong", { max: longest }));
  if ((isPassword ? loginIn(value).password : value).length < shortest)
    throw new UserError(say("secret.tooShort", { min: shortest }));
  // A log is cleaned of these before it is masked, so a value that held one would not be found there.
  if (/[^\P{Cc}\n\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(value)) throw new UserError(say("secret.notText"));
  if (isPassword && value.includes("\n")) throw new UserError(say("secret.oneLine", { name }));
  return value;
}
