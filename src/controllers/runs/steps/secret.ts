import { isDeepStrictEqual } from "node:util";
import type { Run } from "../../../domain/run.ts";
import { type GrantedSecrets, isReadable, type SavedSecret, UNREADABLE } from "../../../domain/secret.ts";
import { ApiError } from "../../../kubernetes/api.ts";
import {
  isWithheld,
  loginsOf,
  repositoriesOf,
  secretContentOf,
  secretNameOf,
  secretsFor,
} from "../../../runs/secrets.ts";
import { createOwned } from "./owned.ts";
import type { Reconciliation } from "./step.ts";

/** Returns the secrets with their values, or refuses as the API server would, which ends the run with a diagnosis. */
function readable(secrets: readonly SavedSecret[]): Required<SavedSecret>[] {
  const lost = secrets.filter((secret) => !isReadable(secret)).map(({ name }) => name);
  if (lost.length > 0) throw new ApiError(422, UNREADABLE + lost.join(" "));
  return secrets.filter(isReadable);
}

/** Settles which of its author's secrets, as they are now, the run's next Job gets. */
export async function grantSecrets({ run, store, update }: Reconciliation): Promise<Run> {
  // Even a run without secrets needs the private images, or it could start one from a node's cache.
  const [saved, known] = await Promise.all([store.secrets.of(run.author), store.secrets.privateImages()]);
  const given = readable(isWithheld(run) ? [] : secretsFor(run.spec, saved));
  const names = given.map(({ name }) => name);
  const own = loginsOf(run.spec, names).map(({ repository }) => repository);
  await Promise.all([store.secrets.give(run.id, given), store.secrets.addPrivateImages(own)]);
  const privateImages = repositoriesOf(run.spec).filter((one) => own.includes(one) || known.includes(one));
  const secrets: GrantedSecrets = {
    names,
    // What an earlier attempt was given stays masked, even if this one gets nothing.
    ...((given.length > 0 || run.secrets?.versions) && { versions: given.map(({ version }) => version) }),
    ...(isWithheld(run) && { isWithheld: true }),
    ...(privateImages.length > 0 && { privateImages }),
  };
  if (isDeepStrictEqual(secrets, run.secrets ?? { names: [] })) return run;
  const stored = await update((now) => (now.attempt.phase === "released" ? { ...now, secrets } : undefined));
  return { ...run, secrets: stored.secrets };
}

export async function createSecret(context: Reconciliation): Promise<void> {
  const { run, store, hidden } = context;
  const { versions, names } = run.secrets ?? {};
  if (!versions?.length) return;
  const given = (await store.secrets.given(run.id)).filter(({ version }) => versions.includes(version));
  if (given.length < versions.length) throw new ApiError(422, UNREADABLE + names?.join(" "));
  const values = new Map(readable(given).map(({ name, value }) => [name, value]));
  await createOwned(context, "secrets", secretNameOf(run), secretContentOf(run.spec, values), hidden);
}
