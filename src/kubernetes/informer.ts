import { isDeepStrictEqual } from "node:util";
import { type Kind, KINDS, type Objects } from "../snapshot/objects/kinds.ts";
import { MAX_REPLACEMENTS, type Replacement, Table } from "../snapshot/table.ts";
import { Reflector, type ReflectorHost } from "./reflector.ts";

/** Watches one kind across the cluster or, if the account may not, in each namespace that it serves. */
export class Informer<K extends Kind> {
  private readonly wide: Reflector<K>;
  private readonly narrow: Reflector<K>[] = [];
  private cached: Table<Objects[K]> | undefined;
  /** The changes since `cached` was made. This is undefined after a list, or if there were too many to keep. */
  private replacements: Replacement<Objects[K]>[] | undefined;
  private readonly host: ReflectorHost;
  private readonly kind: K;
  private readonly onChange: (change?: Replacement<Objects[K]>) => void;
  private namespaces: readonly string[];

  constructor(
    host: ReflectorHost,
    kind: K,
    namespaces: readonly string[],
    onChange: (change?: Replacement<Objects[K]>) => void,
  ) {
    this.host = host;
    this.kind = kind;
    this.namespaces = namespaces;
    this.onChange = onChange;
    this.wide = this.reflector(undefined);
  }

  serve(namespaces: readonly string[]): void {
    this.namespaces = namespaces;
    this.narrowIfDenied();
  }

  get isBehind(): boolean {
    return [this.wide, ...this.narrow].some((reflector) => reflector.state === "behind");
  }

  get table(): Table<Objects[K]> {
    const { cached, replacements } = this;
    if (cached && replacements?.length === 0) return cached;
    const sources = this.wide.listed ? [this.wide] : this.narrow.filter((reflector) => reflector.listed);
    const objects = sources.flatMap((reflector) => [...reflector.objects.values()]);
    const coverage = this.wide.listed ? "all" : sources.map((reflector) => reflector.namespace ?? "");
    this.replacements = [];
    return (this.cached =
      cached && isDeepStrictEqual(cached.coverage, coverage)
        ? cached.succeededBy(objects, replacements)
        : new Table(objects, coverage));
  }

  relist(): void {
    for (const reflector of [this.wide, ...this.narrow]) reflector.relist();
  }

  stop(): void {
    for (const reflector of [this.wide, ...this.narrow]) reflector.stop();
  }

  private reflector(namespace: string | undefined): Reflector<K> {
    return new Reflector(this.host, this.kind, namespace, (change) => {
      if (change && this.replacements && this.replacements.length < MAX_REPLACEMENTS) this.replacements.push(change);
      else this.replacements = undefined;
      if (!change) this.narrowIfDenied();
      this.onChange(change);
    });
  }

  private narrowIfDenied(): void {
    const { namespaced, only } = KINDS[this.kind];
    if (this.wide.state === "following") for (const reflector of this.narrow.splice(0)) reflector.stop();
    if (this.wide.state !== "denied" || !namespaced || only) return;
    for (const namespace of this.namespaces)
      if (!this.narrow.some((reflector) => reflector.namespace === namespace))
        this.narrow.push(this.reflector(namespace));
  }
}
