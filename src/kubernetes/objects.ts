import { text } from "node:stream/consumers";
import { z } from "zod";
import type { KubeObject } from "../snapshot/objects/common.ts";
import { type Kind, KINDS, type Objects } from "../snapshot/objects/kinds.ts";
import { type Patch, patched } from "../snapshot/patch.ts";
import { type Api, ApiError, hasStatus, pathOf, unless404 } from "./api.ts";

type Known = KubeObject & { readonly kind: Kind; readonly apiVersion?: string };

const pathTo = ({ kind, apiVersion, metadata }: Known): string =>
  pathOf(kind, metadata.namespace, metadata.name, apiVersion);

/** Asks the API server, since only that can confirm that something is absent. */
export function getObject<K extends Kind>(
  api: Api,
  kind: K,
  namespace: string,
  name: string,
): Promise<Objects[K] | undefined> {
  return api.json(KINDS[kind].schema, pathOf(kind, namespace, name)).catch(unless404);
}

export function createObject<K extends Kind>(api: Api, kind: K, namespace: string, body: object): Promise<Objects[K]> {
  const query = { fieldValidation: "Strict" };
  return api.json(KINDS[kind].schema, pathOf(kind, namespace), { method: "POST", query, body });
}

/** An account that may not read the namespace's labels still learns its Pod Security level from a Job's dry run. */
export async function warnsOfRestricted(api: Api, namespace: string, job: object): Promise<boolean> {
  const response = await api.open(pathOf("Job", namespace), { method: "POST", query: { dryRun: "All" }, body: job });
  await text(response);
  return /PodSecurity \W*restricted/.test(response.headers.warning ?? "");
}

/** Patches this very object, never a later one of the same name. Does nothing if it is gone. */
export async function patchObject(api: Api, object: Known, patch: object, metadata: object = {}): Promise<void> {
  const body = { ...patch, metadata: { ...metadata, uid: object.metadata.uid } };
  await api.text(pathTo(object), { method: "PATCH", body }).catch(unless404);
}

/**
 * Deletes this very object and what it owns. Without the propagation policy, a Job's pods would stay and keep their
 * GPUs.
 */
export function deleteObject(api: Api, object: Known, { force = false } = {}): Promise<void> {
  return deleteAt(api, pathTo(object), object.metadata.uid, { force });
}

export async function deleteAt(api: Api, path: string, uid: string, { force = false } = {}): Promise<void> {
  const body = {
    propagationPolicy: "Background",
    gracePeriodSeconds: force ? 0 : undefined,
    preconditions: { uid },
  };
  await api.text(path, { method: "DELETE", body }).catch((error: unknown) => {
    if (!hasStatus(error, 404, 409)) throw error;
  });
}

const wholeObject = z.looseObject({ metadata: z.looseObject({ uid: z.string() }) });
const GENERATED_LABELS = {
  "controller-uid": null,
  "job-name": null,
  "batch.kubernetes.io/controller-uid": null,
  "batch.kubernetes.io/job-name": null,
};

/** A Job's template cannot be changed, so this makes a patched copy, and returns its name. A repeat is refused. */
export async function copyJob(api: Api, job: Objects["Job"], patch: Patch): Promise<string> {
  const { name: original, namespace, uid } = job.metadata;
  const whole = await api.json(wholeObject, pathTo(job));
  if (whole.metadata.uid !== uid) throw new ApiError(409, "it has been replaced");
  const name = `${original.slice(0, 58)}-${uid.slice(0, 4)}`;
  const asNew = {
    metadata: { name, uid: null, resourceVersion: null, managedFields: null, labels: GENERATED_LABELS },
    spec: { selector: null, template: { metadata: { labels: GENERATED_LABELS } } },
    status: null,
  };
  await api.text(pathOf("Job", namespace), { method: "POST", body: patched(patched(whole, patch), asNew) });
  return name;
}
