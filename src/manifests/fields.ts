import { isDeepStrictEqual } from "node:util";
import { isMapping } from "../snapshot/patch.ts";
import { unique } from "../util/collections.ts";

export interface ManifestField {
  /** The path as people read it: `spec.template.spec.initContainers[fetch].image`. */
  readonly path: string;
  /** The path as rules match it: `spec.template.spec.containers[].image`. */
  readonly shape: string;
  readonly value: unknown;
}

/** No field of Kubernetes has a longer path. */
const LONGEST_PATH = 600;

const rootOf = (value: unknown): ManifestField => ({ path: "", shape: "", value });

function childOf({ path, shape }: ManifestField, key: string | number, value: unknown): ManifestField {
  const name = isMapping(value) && value["name"];
  const label = typeof name === "string" && /^[\w-]{1,63}$/.test(name) ? name : key;
  const dot = path ? "." : "";
  const [shown, matched] =
    typeof key === "number" ? [`[${label}]`, "[]"] : [dot + key, dot + (key === "initContainers" ? "containers" : key)];
  return { path: (path + shown).slice(0, LONGEST_PATH), shape: (shape + matched).slice(0, LONGEST_PATH), value };
}

function childrenOf(field: ManifestField): ManifestField[] {
  const { value } = field;
  if (Array.isArray(value)) return value.map((item, index) => childOf(field, index, item));
  return isMapping(value) ? Object.entries(value).map(([key, item]) => childOf(field, key, item)) : [];
}

const descendantsOf = (field: ManifestField): ManifestField[] =>
  childrenOf(field).flatMap((child) => [child, ...descendantsOf(child)]);

/** Returns every field, at every depth. */
export const fieldsOf = (object: unknown): ManifestField[] => descendantsOf(rootOf(object));

export function fieldAt(object: unknown, keys: readonly PropertyKey[]): ManifestField {
  return keys.reduce((field: ManifestField, key) => {
    const value: unknown = Reflect.get(Object(field.value), key);
    return childOf(field, typeof key === "number" ? key : String(key), value);
  }, rootOf(object));
}

export function without(object: unknown, isDropped: (field: ManifestField) => boolean): unknown {
  function rest(field: ManifestField): unknown {
    const { value } = field;
    if (Array.isArray(value))
      return childrenOf(field)
        .filter((child) => !isDropped(child))
        .map(rest);
    if (!isMapping(value)) return value;
    const children = Object.entries(value).map(([key, item]) => ({ key, child: childOf(field, key, item) }));
    return Object.fromEntries(
      children.filter(({ child }) => !isDropped(child)).map(({ key, child }) => [key, rest(child)]),
    );
  }
  return rest(rootOf(object));
}

export const showPath = (path: string): string => path.replace(/^spec\.template\.spec\./, "").slice(0, 200);

/** The only fields whose values are shown, since any other may hold a secret. */
const OPEN = /^spec\.(replicas|template\.spec\.containers\[]\.(image|resources\.\w+\..+))$/;

/** Returns the fields that differ, descending only as far as both objects go. */
export function changesBetween(before: unknown, after: unknown): string[] {
  function compare(old: ManifestField | undefined, next: ManifestField | undefined): string[] {
    if (isDeepStrictEqual(old?.value, next?.value)) return [];
    const { path = "", shape = "" } = next ?? old ?? {};
    if (!old || !next) return [`${next ? "+" : "−"} ${showPath(path)}`];
    const [olds, nexts] = [byPath(old), byPath(next)];
    const inner = unique([...olds.keys(), ...nexts.keys()]).flatMap((key) => compare(olds.get(key), nexts.get(key)));
    if (inner.length > 0) return inner;
    return [showPath(path) + (OPEN.test(shape) ? `: ${String(old.value)} → ${String(next.value)}` : "")];
  }
  return compare(rootOf(before), rootOf(after));
}

const byPath = (field: ManifestField): Map<string, ManifestField> =>
  new Map(childrenOf(field).map((child) => [child.path, child]));
