import { parseAllDocuments } from "yaml";
import { z } from "zod";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { groupBy, unique } from "../util/collections.ts";
import { unpasted } from "../util/yaml.ts";
import { bundleHeader } from "./bundle.ts";
import { customObject, type Extras, PROFILE_LABELS, roleOf, ROLES } from "./extras.ts";
import { createdAt, instant, type KubeObject } from "./objects/common.ts";
import { lastSeenAt } from "./objects/event.ts";
import { ALL_KINDS, apiGroupOf, type Kind, kindOf, KINDS, type Objects, slim } from "./objects/kinds.ts";
import { type OtherWorkload, otherWorkload } from "./operators/other.ts";
import { Snapshot, type Tables } from "./snapshot.ts";
import { keyOf, Table } from "./table.ts";

/** YAML is read some fifty times slower than JSON. */
export const DUMP_MEGABYTES = { json: 400, yaml: 30 };

export interface DumpFile {
  readonly name: string;
  readonly text: string;
}

const listed = z.looseObject({
  kind: z.string().optional(),
  apiVersion: z.string().optional(),
  items: z.array(z.unknown()),
});
const anyObject = z.looseObject({
  kind: z.string(),
  apiVersion: z.string().optional(),
  metadata: z.looseObject({
    name: z.coerce.string(),
    namespace: z.coerce.string().optional(),
    resourceVersion: z.coerce.string().optional(),
  }),
});
type RawObject = z.infer<typeof anyObject> & { readonly file: string };

/**
 * Reads what `kubectl get -o json` or `-o yaml` printed. `now` defaults to the latest moment that the dump mentions.
 */
export function readDump(files: readonly DumpFile[], now?: number): { snapshot: Snapshot; extras: Extras } {
  const documents = files.flatMap((file) => documentsOf(file).map((document) => ({ document, file: file.name })));
  const objects = documents.flatMap(({ document, file }) => {
    try {
      return objectsIn(document, file);
    } catch (error) {
      // This catches lists that nest too deeply, or contain themselves through an alias.
      throw new UserError(say("dump.broken", { file, detail: firstLine(error) }));
    }
  });
  const [bundle] = documents.flatMap(({ document }) => bundleHeader.safeParse(document).data?.gpubot ?? []);
  if (objects.length === 0) throw new UserError(say("dump.empty", { files: files.map(({ name }) => name) }));
  const byKind = groupBy(objects, kindOf);

  // Nothing in a dump says what was asked for. With pods in one namespace only, and no sign of `-A`, others may be missing.
  const namespaces = unique(objects.flatMap(({ metadata }) => metadata.namespace ?? []));
  const podNamespaces = unique((byKind.get("Pod") ?? []).map(({ metadata }) => metadata.namespace));
  const whole = podNamespaces.length > 1 || namespaces.length > 1;
  const tables: Tables = Object.fromEntries(
    ALL_KINDS.flatMap((kind) => {
      const raw = byKind.get(kind);
      const covered = bundle?.coverage[kind];
      const coverage = covered ?? (whole || !KINDS[kind].namespaced ? "all" : namespaces);
      return raw || covered ? [[kind, new Table(latestOf(kind, raw ?? []), coverage)]] : [];
    }),
  );
  tables.Other = new Table((byKind.get(undefined) ?? []).flatMap(asOtherWorkload), []);
  const at = now ?? instant(bundle?.at) ?? newestMoment(new Snapshot(tables, { now: 0, link: "current" }));
  return { snapshot: new Snapshot(tables, { now: at, asOf: at, link: "current" }), extras: extrasAmong(objects) };
}

function extrasAmong(objects: readonly RawObject[]): Extras {
  const byRole = groupBy(objects, ({ apiVersion = "", kind, metadata, role }) =>
    kind === "ConfigMap" && metadata.name.startsWith(PROFILE_LABELS.prefix)
      ? "profileLabels"
      : (roleOf(apiVersion, kind) ?? ROLES.find((known) => known === role)),
  );
  const entries = ROLES.flatMap((role) => {
    const found = byRole.get(role)?.flatMap((object) => customObject.safeParse(object).data ?? []);
    return found ? [[role, found] as const] : [];
  });
  return { objects: Object.fromEntries(entries), unread: [] };
}

function documentsOf({ name, text: pasted }: DumpFile): unknown[] {
  const text = unpasted(pasted);
  if (/^\s*[{[]/.test(text)) {
    try {
      return jsonDocuments(text);
    } catch (error) {
      if (/^[{[\s]*"/.test(text)) throw new UserError(say("dump.broken", { file: name, detail: firstLine(error) }));
    }
  }
  if (text.length > DUMP_MEGABYTES.yaml * 2 ** 20)
    throw new UserError(say("dump.yamlTooLarge", { file: name, max: DUMP_MEGABYTES.yaml }));
  // Lists appended with `>>` have no `---` between them.
  const separated = text.replaceAll(/(?<=\n)(?=apiVersion: v1\nitems:)/g, "---\n");
  return parseAllDocuments(separated, { merge: true }).map((document): unknown => {
    try {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS();
    } catch (error) {
      throw new UserError(say("dump.broken", { file: name, detail: firstLine(error) }));
    }
  });
}

function jsonDocuments(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (error) {
    // Several outputs appended to one file meet at the start of a line.
    const parts = text.split(/(?<=\}\r?\n)\s*(?<=\n)(?=\{)/);
    if (parts.length === 1) throw error;
    return parts.map((part): unknown => JSON.parse(part));
  }
}

// The rest of a parser's message quotes the file, which may hold secrets.
const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : "").split(/:?\n|, "|, \.\.\."/)[0] ?? "";

function objectsIn(document: unknown, file: string, inherited = {}): RawObject[] {
  if (Array.isArray(document)) return document.flatMap((item) => objectsIn(item, file, inherited));
  const list = listed.safeParse(document).data;
  // The items of a `PodList` do not repeat their kind.
  if (list) return objectsIn(list.items, file, { kind: list.kind?.replace(/List$/, ""), apiVersion: list.apiVersion });
  const object = typeof document === "object" && anyObject.safeParse({ ...inherited, ...document }).data;
  if (!object) return [];
  if (object.apiVersion?.startsWith("events.k8s.io/")) {
    return [
      {
        ...object,
        file,
        apiVersion: "v1",
        involvedObject: object["regarding"],
        message: object["note"],
        lastTimestamp: object["deprecatedLastTimestamp"],
      },
    ];
  }
  return [{ ...object, file }];
}

const CUSTOM_GROUP = /^(?!(networking|rbac\.authorization|metrics)\.k8s\.io$).+\./;

/** Any custom resource in a namespace may be what somebody asks about. */
function asOtherWorkload(object: RawObject): OtherWorkload | [] {
  const isCustom = CUSTOM_GROUP.test(apiGroupOf(object.apiVersion ?? "")) && object.metadata.namespace;
  return (isCustom && otherWorkload.safeParse({ ...object, apiKind: object.kind }).data) || [];
}

/** If an object was dumped twice, the later version counts, whatever the order of the files. */
function latestOf<K extends Kind>(kind: K, raw: readonly RawObject[]): Objects[K][] {
  const { namespaced } = KINDS[kind];
  const latest = new Map<string, Objects[K]>();
  for (const object of raw.toSorted(
    (a, b) => Number(a.metadata.resourceVersion ?? 0) - Number(b.metadata.resourceVersion ?? 0),
  )) {
    const metadata = { ...object.metadata, namespace: namespaced ? (object.metadata.namespace ?? "default") : "" };
    const parsed = slim(kind, { ...object, metadata });
    if (!parsed.success) {
      const [first] = parsed.error.issues;
      const issue = first?.code === "invalid_union" ? (first.errors.at(-1)?.[0] ?? first) : first;
      const values = {
        file: object.file,
        name: `${kind}/${metadata.name}`,
        field: issue?.path.join(".") ?? "",
        detail: issue?.message ?? "",
      };
      throw new UserError(say("dump.badObject", values));
    }
    latest.set(keyOf(parsed.data), parsed.data);
  }
  return [...latest].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, object]) => object);
}

function newestMoment(snapshot: Snapshot): number {
  const objects = ALL_KINDS.flatMap((kind): readonly KubeObject[] => snapshot.of(kind).all());
  const changes = snapshot
    .of("Pod")
    .all()
    .flatMap((pod) => pod.status.conditions.map((condition) => instant(condition.lastTransitionTime) ?? 0));
  const renewals = snapshot
    .of("Lease")
    .all()
    .map(({ spec }) => instant(spec.renewTime) ?? 0);
  const moments = [objects.map(createdAt), changes, renewals, snapshot.of("Event").all().map(lastSeenAt)].flat();
  return moments.reduce((newest, moment) => Math.max(newest, moment), 0);
}
