import { z } from "zod";
import { apiGroupOf, type Kind, KINDS } from "../snapshot/objects/kinds.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import { type Api, unless404, unlessApiError } from "./api.ts";

const groupVersion = z.object({ groupVersion: z.string() });
const groupList = z.object({
  groups: z.array(z.object({ preferredVersion: groupVersion, versions: z.array(groupVersion) })),
});
const resourceList = z.object({
  resources: z.array(z.object({ name: z.string(), kind: z.string(), shortNames: z.array(z.string()).default([]) })),
});

export type Resource = z.infer<typeof resourceList>["resources"][number] & { readonly apiVersion: string };

/** Returns every resource outside the core group, in its preferred version. A group that does not answer is left out. */
export async function servedResources(api: Api): Promise<Resource[]> {
  const { groups = [] } = (await api.json(groupList, "/apis").catch(unlessApiError)) ?? {};
  const lists = groups.map(async ({ preferredVersion: { groupVersion: apiVersion } }) => {
    const { resources = [] } =
      (await api.json(resourceList, `/apis/${apiVersion}`, { timeout: 5000 }).catch(unlessApiError)) ?? {};
    return resources.flatMap((resource) => (resource.name.includes("/") ? [] : { ...resource, apiVersion }));
  });
  return (await Promise.all(lists)).flat();
}

const BUILT_IN = /^\w*$|\.k8s\.io$/;

/** Every absent kind asks once a minute, and all of them share one answer. */
const SHARED_FOR = 10 * SECOND;
const answers = memoize<Api, Map<string, { at: number; names: Promise<string[]> }>>(() => new Map());

function shared(api: Api, path: string, read: () => Promise<string[]>): Promise<string[]> {
  const known = answers(api).get(path);
  if (known && Date.now() - known.at < SHARED_FOR) return known.names;
  const names = read();
  answers(api).set(path, { at: Date.now(), names });
  names.catch(() => answers(api).delete(path));
  return names;
}

/**
 * Returns the version in which the cluster serves the kind, or undefined if it is not installed. Asking for the kind
 * itself would not tell, since an account that may not list it is refused either way.
 */
export async function servedVersion(api: Api, kind: Kind): Promise<string | undefined> {
  const { apiVersion, olderVersion, plural } = KINDS[kind];
  if (BUILT_IN.test(apiGroupOf(apiVersion))) return apiVersion;
  const served = await shared(api, "/apis", async () => {
    const { groups } = await api.json(groupList, "/apis");
    return groups.flatMap(({ versions }) => versions.map((one) => one.groupVersion));
  });
  for (const version of present(apiVersion, olderVersion).filter((one) => served.includes(one))) {
    const plurals = await shared(api, version, async () => {
      const found = await api.json(resourceList, `/apis/${version}`).catch(unless404);
      return found?.resources.map(({ name }) => name) ?? [];
    });
    if (plurals.includes(plural)) return version;
  }
  return undefined;
}
