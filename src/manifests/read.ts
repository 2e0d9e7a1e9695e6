import { z } from "zod";
import { code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { podTemplate } from "../snapshot/objects/pod.ts";
import { isMapping } from "../snapshot/patch.ts";
import { showBytes } from "../snapshot/quantity.ts";
import { sum } from "../util/collections.ts";
import { isGarbled } from "../util/garbled.ts";
import { asWritten } from "./exported.ts";
import { fieldAt, showPath } from "./fields.ts";
import { manifest, type Manifest, type Problem, PROJECT_KINDS, refTo, RESOURCES } from "./manifest.ts";
import { YamlReader } from "./yaml.ts";

const MAX = { characters: 500_000, objects: 50, documents: 500 };

export const upload = z.object({ name: z.string(), files: z.array(z.object({ name: z.string(), text: z.string() })) });
export type Upload = z.infer<typeof upload>;

/** An object of a kind that projects may have. It has no `manifest` if its fields are of the wrong types. */
export interface ManifestEntry {
  readonly file: string;
  readonly ref: string;
  readonly written: unknown;
  readonly manifest?: Manifest;
}

export interface Reading {
  /** The entries are in the order in which they are applied. */
  readonly entries: readonly ManifestEntry[];
  readonly problems: readonly Problem[];
  /** The uploaded files that hold no manifest. */
  readonly skipped: readonly string[];
}

export function readManifests({ name, files }: Upload): Reading {
  const tooMuch = (): UserError =>
    new UserError(say("apply.tooMuch", { name, size: showBytes(MAX.characters), objects: MAX.objects }));
  if (sum(files, ({ text }) => text.length) > MAX.characters) throw tooMuch();
  if (sum(files, ({ text }) => text.match(/^(---|\.\.\.)/gm)?.length ?? 0) > MAX.documents) throw tooMuch();

  const reader = new YamlReader();
  const problems: Problem[] = [];
  const skipped: string[] = [];
  const objects = files.flatMap(({ name: file, text }) => {
    try {
      const found = isGarbled(text) ? [] : reader.documentsOf(text).flatMap(objectsIn);
      const isManifest = found.some((object) => isMapping(object) && ("kind" in object || "apiVersion" in object));
      if (isGarbled(text, isManifest && found)) throw new UserError(say("upload.notUtf8", { name: file }));
      if (isManifest) return found.map((object, index) => ({ file, object, number: index + 1 }));
      skipped.push(file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(...error.reasons.map((reason) => ({ file, text: reason })));
    }
    return [];
  });
  if (objects.length > MAX.objects) throw tooMuch();
  if (objects.length + problems.length === 0) throw new UserError(say("apply.noManifest", { name }));

  const entries: ManifestEntry[] = [];
  for (const { file, object, number } of objects) {
    const entry = entryOf(file, number, asWritten(object), problems);
    const twin = entry && entries.find(({ ref }) => ref === entry.ref);
    if (twin) problems.push({ file, ref: twin.ref, text: say("apply.twice", { file: twin.file }) });
    else if (entry) entries.push(entry);
  }
  const rank = (entry: ManifestEntry): number => PROJECT_KINDS.findIndex((kind) => kind === entry.manifest?.kind);
  return { entries: entries.toSorted((a, b) => rank(a) - rank(b)), problems, skipped };
}

const list = z.object({
  kind: z.string().endsWith("List"),
  apiVersion: z.unknown().optional(),
  items: z.array(z.unknown()),
});

function objectsIn(document: unknown): unknown[] {
  if (Array.isArray(document)) return document.flatMap(objectsIn);
  const { kind, apiVersion, items } = list.safeParse(document).data ?? {};
  if (!items) return document === null ? [] : [document];
  // The items of a `DeploymentList` need not repeat their kind.
  const inherited = kind === "List" ? {} : { kind: kind?.replace(/List$/, ""), apiVersion };
  return items.flatMap((item) => objectsIn(isMapping(item) ? { ...inherited, ...item } : item));
}

const heading = z.looseObject({
  kind: z.string().max(63),
  metadata: z.looseObject({ name: z.unknown().optional(), generateName: z.string().optional() }),
});
/** The part of a manifest that the diagnosis and the scheduler will read. */
const schedulable = z.object({ spec: z.object({ template: podTemplate.optional() }).optional() });

function entryOf(file: string, number: number, object: unknown, problems: Problem[]): ManifestEntry | undefined {
  const head = heading.safeParse(object).data;
  if (!head) return void problems.push({ file, text: say("apply.notObject", { number }) });
  const { generateName, ...metadata } = head.metadata;
  const name = metadata.name ?? generateName?.replace(/-$/, "");
  const isNamed = typeof name === "string" && /^[a-z0-9]([-.a-z0-9]{0,61}[a-z0-9])?$/.test(name);
  const ref = refTo(head.kind, typeof name === "string" ? name.slice(0, 63) : `#${number}`);
  const refuse = (text: Problem["text"]): undefined => void problems.push({ file, ref, text });

  const kind = PROJECT_KINDS.find((known) => known === head.kind);
  if (!kind)
    return refuse(head.kind === "Secret" ? say("apply.secret") : say("apply.kind", { kinds: PROJECT_KINDS.map(code) }));
  const { apiVersion } = RESOURCES[kind];
  if (head["apiVersion"] !== apiVersion) refuse(say("apply.apiVersion", { apiVersion }));
  if (!isNamed) refuse(say("apply.name"));

  const written = { ...head, metadata: { ...metadata, name: isNamed ? name : "" } };
  const parsed = manifest.safeParse(written);
  const issues = (parsed.error ?? schedulable.safeParse(written).error)?.issues ?? [];
  for (const issue of issues) {
    const { path, value } = fieldAt(written, issue.path);
    const field = showPath(path);
    if (value === undefined) refuse(say("apply.missing", { field }));
    else if (issue.code !== "invalid_type") refuse(say("apply.range", { field }));
    else if (issue.expected === "string") refuse(say("apply.needsText", { field }));
    else refuse(say("apply.needsType", { field, type: issue.expected }));
  }
  return { file, ref, written, manifest: isNamed && issues.length === 0 ? parsed.data : undefined };
}
