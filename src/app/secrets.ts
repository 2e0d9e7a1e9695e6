import type { SecretList } from "../answers/secrets.ts";
import type { Services } from "../controllers/services.ts";
import type { Actor } from "../domain/actor.ts";
import { isReadable } from "../domain/secret.ts";
import { forOption, say } from "../locales/phrase.ts";
import { parsing, UserError } from "../locales/user-error.ts";
import { parseSecretName, parseSecretValue, SECRET_LIMITS } from "../runs/secret-input.ts";

// A secret belongs to a person, whatever their group, and no use case returns its value.

export async function listSecrets({ user }: Actor, _: unknown, { store }: Services): Promise<SecretList> {
  const saved = await store.secrets.of(user);
  return { secrets: saved.map((one) => ({ name: one.name, savedAt: one.savedAt, isReadable: isReadable(one) })) };
}

export async function saveSecret(
  actor: Actor,
  typed: { name: string; value: string },
  services: Services,
): Promise<SecretList> {
  const name = parsing("name", () => parseSecretName(typed.name));
  const value = parsing("value", () => parseSecretValue(name, typed.value));
  const { secrets } = await listSecrets(actor, {}, services);
  const isNew = !secrets.some((one) => one.name === name);
  if (isNew && secrets.length >= SECRET_LIMITS.count)
    throw new UserError(say("secret.tooMany", { max: SECRET_LIMITS.count }));
  await services.store.secrets.save(actor.user, name, value);
  return { ...(await listSecrets(actor, {}, services)), change: { kind: isNew ? "saved" : "replaced", name } };
}

export async function removeSecret(actor: Actor, typed: { name: string }, services: Services): Promise<SecretList> {
  const name = parsing("name", () => parseSecretName(typed.name));
  if (!(await services.store.secrets.remove(actor.user, name)))
    throw new UserError(forOption("name", say("secret.unknown")));
  return { ...(await listSecrets(actor, {}, services)), change: { kind: "removed", name } };
}
