import { z } from "zod";
import { type Kind, KINDS, type Objects } from "../model/objects/kinds.ts";
import { type Api, pathOf } from "./api.ts";

const page = z.object({
  metadata: z.object({ resourceVersion: z.string().default(""), continue: z.string().optional() }),
  items: z.array(z.unknown()).nullish(),
});

export interface Listing<T> {
  readonly objects: T[];
  readonly version: string;
}

/** Lists in pages and slims each at once, so that a large cluster neither stalls the process nor fills its memory. */
export async function list<K extends Kind>(
  api: Api,
  kind: K,
  namespace?: string,
  signal?: AbortSignal,
): Promise<Listing<Objects[K]>> {
  const objects: Objects[K][] = [];
  let next: string | undefined;
  for (;;) {
    const query = { limit: 500, continue: next };
    const { metadata, items } = await api.json(page, pathOf(kind, namespace), { query, timeout: 30_000, signal });
    for (const item of items ?? []) objects.push(KINDS[kind].schema.parse(item));
    next = metadata.continue;
    if (!next) return { objects, version: metadata.resourceVersion };
  }
}
