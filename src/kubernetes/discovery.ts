import { z } from "zod";
import { apiGroupOf, type Kind, KINDS } from "../snapshot/objects/kinds.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import { type Api, unless404 } from "./api.ts";

const groupList = z.object({
  groups: z.array(z.object({ versions: z.array(z.object({ groupVersion: z.string() })) })),
});
const resourceList = z.object({ resources: z.array(z.object({ name: z.string() })) });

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
    return groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion));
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
