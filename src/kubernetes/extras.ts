import { z } from "zod";
import {
  type CustomObject,
  customObject,
  type Extras,
  PROFILE_LABELS,
  type ExtraRole,
  roleOf,
} from "../snapshot/extras.ts";
import { type Api, unlessApiError } from "./api.ts";
import { servedResources } from "./discovery.ts";

const table = z.object({
  columnDefinitions: z.array(z.object({ name: z.string() })),
  rows: z.array(z.object({ cells: z.array(z.unknown()), object: z.looseObject({}) })).nullish(),
});

async function listAsTable(api: Api, path: string, kind: string): Promise<CustomObject[]> {
  const accept = "application/json;as=Table;v=v1;g=meta.k8s.io";
  const { columnDefinitions, rows } = await api.json(table, path, { accept, query: { includeObject: "Object" } });
  return (rows ?? []).map(({ cells, object }) => {
    const columns = columnDefinitions.flatMap(({ name }, index) =>
      /^(Name|Age)$/.test(name) || cells[index] === null ? [] : [[name, cells[index]] as const],
    );
    return customObject.parse({ kind, ...object, columns: Object.fromEntries(columns) });
  });
}

/** Finds the platform's own resources by discovery, since their groups and versions differ between releases. */
export async function fetchExtras(api: Api): Promise<Extras> {
  const resources = await servedResources(api);
  const discovered = resources.flatMap(({ apiVersion, name, kind, shortNames }) => {
    const role = roleOf(apiVersion, kind, shortNames);
    return role ? { role, name, kind, path: `/apis/${apiVersion}/${name}` } : [];
  });
  const hasKubeflow = resources.some(({ apiVersion }) => apiVersion.startsWith("kubeflow.org/"));
  const labels = {
    role: "profileLabels",
    name: "configmaps",
    kind: "ConfigMap",
    path: `/api/v1/namespaces/${PROFILE_LABELS.namespace}/configmaps`,
  } as const;

  const objects: Partial<Record<ExtraRole, CustomObject[]>> = {};
  const unread: string[] = [];
  for (const { role, name, kind, path } of [...discovered, ...(hasKubeflow ? [labels] : [])]) {
    const listed = await listAsTable(api, path, kind).catch(unlessApiError);
    const wanted = listed?.filter(
      ({ metadata }) => role !== "profileLabels" || metadata.name.startsWith(PROFILE_LABELS.prefix),
    );
    if (wanted) objects[role] = [...(objects[role] ?? []), ...wanted];
    else unread.push(name);
  }
  return { objects, unread };
}
