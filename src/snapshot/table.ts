import { groupBy } from "../util/collections.ts";
import type { KubeObject } from "./objects/common.ts";

/** Which namespaces were listed. What lies outside them is unknown, not absent. */
export type Coverage = "all" | readonly string[];

/** An index is known by its function, so define each one once. */
export type Index<T> = (object: T) => string | undefined;

export const keyOf = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.name}`;
const byNamespace: Index<KubeObject> = (object) => object.metadata.namespace;

/** A change to one object. A creation has no old side, and a deletion has no new one. */
export interface Replacement<T> {
  readonly before?: T;
  readonly after?: T;
}

/** Groups that changed lately are kept apart, so that a change does not copy the whole index. */
interface Groups<T> {
  readonly settled: ReadonlyMap<string | undefined, readonly T[]>;
  readonly recent?: ReadonlyMap<string, readonly T[]>;
}

/** Past this many changes, rebuilding an index is as quick as updating it. */
export const MAX_REPLACEMENTS = 1000;

const NOTHING: readonly never[] = [];

const groupOf = <T>({ settled, recent }: Groups<T>, key: string): readonly T[] =>
  recent?.get(key) ?? settled.get(key) ?? NOTHING;

/** The objects of one kind: immutable, and indexed on first use. */
export class Table<T extends KubeObject> {
  readonly coverage: Coverage;
  private readonly objects: readonly T[];
  private readonly indexes = new Map<Index<T>, { groups: Groups<T>; behind: readonly Replacement<T>[] }>();

  constructor(objects: readonly T[], coverage: Coverage) {
    this.objects = objects;
    this.coverage = coverage;
  }

  all(): readonly T[] {
    return this.objects;
  }

  /** Returns the same array for the same contents, so what is derived from it can be memoized. */
  where(index: Index<T>, key: string): readonly T[] {
    let built = this.indexes.get(index);
    if (!built || built.behind.length > 0) {
      const groups = built ? mended(built.groups, index, built.behind) : { settled: groupBy(this.objects, index) };
      this.indexes.set(index, (built = { groups, behind: NOTHING }));
    }
    return groupOf(built.groups, key);
  }

  /**
   * Returns the table of `objects`, which are this table's after `replacements`. It inherits the indexes, and updates
   * each on first use.
   */
  succeededBy(objects: readonly T[], replacements = replacementsBetween(this.objects, objects)): Table<T> {
    const next = new Table(objects, this.coverage);
    for (const [index, { groups, behind }] of this.indexes) {
      if (behind.length + replacements.length <= MAX_REPLACEMENTS)
        next.indexes.set(index, { groups, behind: [...behind, ...replacements] });
    }
    return next;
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

  /** The objects that what-ifs have replaced or removed on the way to this table. */
  displaced(): readonly T[] {
    return NOTHING;
  }

  /** Returns a what-if copy, at a cost that depends on the size of the change and not of the table. */
  with(put: readonly T[], removed: readonly T[] = []): Table<T> {
    return new Overlay(this, put, removed);
  }
}

function replacementsBetween<T>(old: readonly T[], next: readonly T[]): readonly Replacement<T>[] {
  const gone = new Set(old);
  const added = next.filter((object) => !gone.delete(object));
  return [...added.map((after) => ({ after })), ...[...gone].map((before) => ({ before }))];
}

function mended<T extends KubeObject>(
  stale: Groups<T>,
  index: Index<T>,
  replacements: readonly Replacement<T>[],
): Groups<T> {
  const gone = new Set(replacements.flatMap(({ before }) => before ?? []));
  const added = groupBy(
    replacements.flatMap(({ after }) => after ?? []),
    index,
  );
  const recent = new Map(stale.recent);
  for (const key of new Set([...[...gone].map(index), ...added.keys()])) {
    if (key !== undefined)
      recent.set(
        key,
        [...groupOf(stale, key), ...(added.get(key) ?? [])].filter((object) => !gone.has(object)),
      );
  }
  if (recent.size <= MAX_REPLACEMENTS) return { settled: stale.settled, recent };
  const settled = new Map(stale.settled);
  for (const [key, group] of recent) {
    if (group.length > 0) settled.set(key, group);
    else settled.delete(key);
  }
  return { settled };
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

  override displaced(): readonly T[] {
    return [...this.base.displaced(), ...this.hidden.all()];
  }

  private merge(below: readonly T[], put: readonly T[], hidden: readonly T[]): readonly T[] {
    if (put.length === 0 && hidden.length === 0) return below;
    const identity = put.length > 0 ? put : hidden;
    const merged = this.merged.get(identity) ?? [...below.filter((object) => !this.hiddenObjects.has(object)), ...put];
    this.merged.set(identity, merged);
    return merged;
  }
}
