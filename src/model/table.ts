import { groupBy } from "./collections.ts";
import type { KubeObject } from "./objects/common.ts";

/** Which namespaces were listed. What lies outside them is unknown, not absent. */
export type Coverage = "all" | readonly string[];

/** An index is known by its function, so define each one once. */
export type Index<T> = (object: T) => string | undefined;

export const keyOf = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.name}`;
const byNamespace: Index<KubeObject> = (object) => object.metadata.namespace;

const NOTHING: readonly never[] = [];

/** The objects of one kind: immutable, and indexed on first use. */
export class Table<T extends KubeObject> {
  readonly coverage: Coverage;
  private readonly objects: readonly T[];
  private readonly indexes = new Map<Index<T>, ReadonlyMap<string | undefined, readonly T[]>>();

  constructor(objects: readonly T[], coverage: Coverage) {
    this.objects = objects;
    this.coverage = coverage;
  }

  all(): readonly T[] {
    return this.objects;
  }

  /** Returns the same array for the same contents, so what is derived from it can be memoized. */
  where(index: Index<T>, key: string): readonly T[] {
    let groups = this.indexes.get(index);
    if (!groups) this.indexes.set(index, (groups = groupBy(this.objects, index)));
    return groups.get(key) ?? NOTHING;
  }

  in(namespace: string): readonly T[] {
    return this.where(byNamespace, namespace);
  }

  get(name: string, namespace = ""): T | undefined {
    return this.where(keyOf, `${namespace}/${name}`)[0];
  }

  /** Whether an object that is not here is really absent: from one namespace, or from the whole cluster. */
  covers(namespace?: string): boolean {
    return this.coverage === "all" || (namespace !== undefined && this.coverage.includes(namespace));
  }

  /** A what-if. It costs as much as the change, not as much as the table. */
  with(put: readonly T[], removed: readonly T[] = []): Table<T> {
    return new Overlay(this, put, removed);
  }
}

class Overlay<T extends KubeObject> extends Table<T> {
  private readonly base: Table<T>;
  private readonly hidden: Table<T>;
  private readonly hiddenObjects: ReadonlySet<T>;
  private readonly merged = new WeakMap<readonly T[], readonly T[]>();

  constructor(base: Table<T>, put: readonly T[], removed: readonly T[]) {
    super(put, base.coverage);
    this.base = base;
    const hidden = [...put, ...removed].flatMap((object) => base.where(keyOf, keyOf(object)));
    this.hidden = new Table(hidden, base.coverage);
    this.hiddenObjects = new Set(hidden);
  }

  override all(): readonly T[] {
    return this.merge(this.base.all(), super.all(), this.hidden.all());
  }

  override where(index: Index<T>, key: string): readonly T[] {
    return this.merge(this.base.where(index, key), super.where(index, key), this.hidden.where(index, key));
  }

  private merge(below: readonly T[], put: readonly T[], hidden: readonly T[]): readonly T[] {
    if (put.length === 0 && hidden.length === 0) return below;
    const identity = put.length > 0 ? put : hidden;
    const merged = this.merged.get(identity) ?? [...below.filter((object) => !this.hiddenObjects.has(object)), ...put];
    this.merged.set(identity, merged);
    return merged;
  }
}
