import { text } from "node:stream/consumers";
import { z } from "zod";
import {
  type Manifest,
  type Member,
  PROJECT_KINDS,
  PROJECT_LABEL,
  type ProjectKind,
  RESOURCES,
} from "../manifests/manifest.ts";
import type { Existing } from "../manifests/plan.ts";
import { metadata } from "../snapshot/objects/common.ts";
import { slimOrThrow } from "../snapshot/objects/kinds.ts";
import { type Api, ApiError, type Call, hasStatus, resourcePath, unless404 } from "./api.ts";
import { deleteAt } from "./objects.ts";

/** Jobs are left out, since they become runs and need only a run's rights. */
const APPLIED = PROJECT_KINDS.filter((kind) => kind !== "Job");

/** Whether RBAC refused the request, as opposed to a quota or a policy, which also answer 403. */
export const lacksRight = (error: unknown): boolean =>
  hasStatus(error, 403) && /cannot \w+ resource/.test(error.message);

const anyObject = z.object({ metadata });

export async function getExisting(
  api: Api,
  namespace: string,
  kind: ProjectKind,
  name: string,
): Promise<Existing | undefined> {
  const whole = await api.json(z.unknown(), resourcePath(RESOURCES[kind], namespace, name)).catch(unless404);
  if (!whole) return undefined;
  const workload = kind === "Deployment" || kind === "StatefulSet" ? slimOrThrow(kind, whole) : undefined;
  return { whole, workload, ...anyObject.parse(whole) };
}

/** With `uid`, only that very object is changed. The manifest wins over what kubectl or a house rule has set since. */
function applying(namespace: string, manifest: Manifest, uid: string | undefined, trial?: "All"): [string, Call] {
  const query = { fieldManager: "gpubot", fieldValidation: "Strict", force: true, dryRun: trial };
  const body = { ...manifest, metadata: { ...manifest.metadata, uid } };
  return [
    resourcePath(RESOURCES[manifest.kind], namespace, manifest.metadata.name),
    { method: "PATCH", contentType: "application/apply-patch+yaml", query, body },
  ];
}

/** The dry run uses a generated name, since the run will not have the Job's name. */
function tryingJob(namespace: string, job: Manifest): [string, Call] {
  const body = { ...job, metadata: { ...job.metadata, name: undefined, generateName: "run-" } };
  return [
    resourcePath(RESOURCES.Job, namespace),
    { method: "POST", query: { fieldValidation: "Strict", dryRun: "All" }, body },
  ];
}

export async function applyObject(api: Api, namespace: string, manifest: Manifest, uid?: string): Promise<void> {
  await api.text(...applying(namespace, manifest, uid));
}

/** Returns what the object would become, without changing anything. */
export async function dryRun(
  api: Api,
  namespace: string,
  manifest: Manifest,
  uid?: string,
): Promise<{ result: unknown; warnings: string[] }> {
  const call = manifest.kind === "Job" ? tryingJob(namespace, manifest) : applying(namespace, manifest, uid, "All");
  const response = await api.open(...call);
  const body = await text(response).catch(() => {
    throw new ApiError(0, "the answer was cut short");
  });
  const warnings = (response.headersDistinct["warning"] ?? []).map((header) =>
    header.replace(/^\d+ \S+ "(.*)"$/, "$1").replaceAll(/\\(.)/g, "$1"),
  );
  return { result: JSON.parse(body), warnings };
}

const listing = z.object({ items: z.array(anyObject).nullish() });
const ONLY_METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

export async function listMembers(api: Api, namespace: string, timeout?: number): Promise<Member[]> {
  const call = { query: { labelSelector: PROJECT_LABEL }, accept: ONLY_METADATA, timeout };
  const lists = APPLIED.map(async (kind) => {
    const { items } = await api.json(listing, resourcePath(RESOURCES[kind], namespace), call);
    return (items ?? [])
      .filter((item) => !item.metadata.deletionTimestamp)
      .map(({ metadata: { name, uid, labels } }) => ({ kind, name, uid, project: labels[PROJECT_LABEL] ?? "" }));
  });
  return (await Promise.all(lists)).flat();
}

export const deleteMember = (api: Api, namespace: string, { kind, name, uid }: Member): Promise<void> =>
  deleteAt(api, resourcePath(RESOURCES[kind], namespace, name), uid);
