import { z } from "zod";
import { type Kind, KINDS, type Objects, slimOrThrow } from "../snapshot/objects/kinds.ts";
import { type Api, ApiError, pathOf } from "./api.ts";
import { servedVersion } from "./discovery.ts";

const page = z.object({
  metadata: z.object({ resourceVersion: z.string().default(""), continue: z.string().optional() }),
  items: z.array(z.unknown()).nullish(),
});

/** A page is small enough to be parsed and dropped before the garbage collector treats it as long-lived. */
const PAGE = 100;

export interface Listing<T> {
  readonly objects: T[];
  /** What a watch needs in order to go on from here. */
  readonly from: { readonly path: string; readonly fieldSelector?: string; readonly resourceVersion: string };
}

/** Lists in pages and slims each at once, so that a large cluster neither stalls the process nor fills its memory. */
export async function list<K extends Kind>(
  api: Api,
  kind: K,
  namespace: string | undefined,
  signal: AbortSignal,
  slim: (raw: unknown) => Objects[K] = (raw) => slimOrThrow(kind, raw),
): Promise<Listing<Objects[K]>> {
  const version = await servedVersion(api, kind);
  if (!version) throw new ApiError(404, `${kind} is not installed`);
  const { only } = KINDS[kind];
  const fieldSelector = only && `metadata.name=${only.name}`;
  const path = pathOf(kind, only?.namespace ?? namespace, undefined, version);
  const objects: Objects[K][] = [];
  for (let next: string | undefined; ;) {
    const query = { limit: PAGE, continue: next, fieldSelector };
    const { metadata, items } = await api.json(page, path, { query, timeout: 30_000, signal });
    for (const item of items ?? []) objects.push(slim(item));
    next = metadata.continue;
    if (!next) return { objects, from: { path, fieldSelector, resourceVersion: metadata.resourceVersion } };
  }
}
