import { z } from "zod";
import { kindOf } from "../snapshot/objects/kinds.ts";
import { type OtherWorkload, otherWorkload } from "../snapshot/operators/other.ts";
import { type Api, resourcePath, unlessApiError } from "./api.ts";
import { servedResources } from "./discovery.ts";

/** Fetches `KIND/NAME` if its kind is not one that is watched. */
export async function fetchOtherWorkloads(api: Api, target: string, namespace: string): Promise<OtherWorkload[]> {
  const [name = "", typed] = target.split("/").toReversed();
  const [spelling] = typed?.toLowerCase().split(".") ?? [];
  const resources = (await servedResources(api)).filter(
    (resource) => !kindOf(resource) && [resource.kind.toLowerCase(), resource.name].includes(spelling ?? ""),
  );
  const fetched = resources.map(async ({ apiVersion, name: plural, kind }) => {
    const path = resourcePath({ apiVersion, plural }, namespace, name);
    const object = await api.json(z.looseObject({}), path).catch(unlessApiError);
    return otherWorkload.safeParse({ ...object, apiKind: kind }).data ?? [];
  });
  return (await Promise.all(fetched)).flat();
}
