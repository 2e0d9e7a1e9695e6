import { isDeepStrictEqual } from "node:util";
import { hideEnv } from "../../../domain/env.ts";
import type { Run } from "../../../domain/run.ts";
import { type GrantedSecrets, isReadable, type SavedSecret, UNREADABLE } from "../../../domain/secret.ts";
import { ApiError, resourcePath } from "../../../kubernetes/api.ts";
import { isWithheld, loginsOf, repositoriesOf, secretManifest, secretsFor } from "../../../runs/secrets.ts";
import type { Reconciliation } from "./step.ts";

/** Returns the secrets with their values, or refuses as the API server would, which ends the run with a diagnosis. */
function readable(secrets: readonly SavedSecret[]): Required<SavedSecret>[] {
  const lost = secrets.filter((secret) => !isReadable(secret)).map(({ name }) => name);
  if (lost.length > 0) throw new ApiError(422, UNREADABLE + lost.join(" "));
  return secrets.filter(isReadable);
}

/** Settles which of its author's secrets, as they are now, the run's next Job gets. */
export async function grantSecrets({ run, store, update }: Reconciliation): Promise<Run> {
  const given = readable(isWithheld(run) ? [] : secretsFor(run.spec, await store.secrets.of(run.author)));
  const names = given.map(({ name }) => name);
  await store.secrets.give(run.id, given);
  const known = await store.secrets.privateImages(loginsOf(run.spec, names).map(({ repository }) => repository));
  const privateImages = repositoriesOf(run.spec).filter((repository) => known.includes(repository));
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

export async function createSecret({ run, cluster, store, hidden }: Reconciliation): Promise<void> {
  const { versions, names } = run.secrets ?? {};
  if (!versions?.length) return;
  const given = (await store.secrets.given(run.id)).filter(({ version }) => versions.includes(version));
  if (given.length < versions.length) throw new ApiError(422, UNREADABLE + names?.join(" "));
  const body = secretManifest(run, new Map(readable(given).map(({ name, value }) => [name, value])));
  const path = resourcePath({ apiVersion: "v1", plural: "secrets" }, run.namespace);
  await cluster.api.text(path, { method: "POST", body }).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 409 && error.message.includes("already exists")) return;
    // A webhook may quote the request. Any other conflict is a write to the quota's counter, which is worth a retry.
    const message = hideEnv(error.message, hidden);
    throw error.status === 409 ? new Error(message) : new ApiError(error.status, message);
  });
}
