import { AUTOSCALER_STATUS } from "./objects/addons.ts";
import type { KubeObject } from "./objects/common.ts";
import { type Event, lastSeenAt } from "./objects/event.ts";
import { apiKindOf, type Kind, type Objects } from "./objects/kinds.ts";
import type { Node } from "./objects/node.ts";
import type { Pod } from "./objects/pod.ts";
import type { OtherWorkload } from "./operators/other.ts";
import { holdsResources } from "./pods.ts";
import { type Index, Table } from "./table.ts";

export type Tables = { [K in Kind]?: Table<Objects[K]> } & { Other?: Table<OtherWorkload> };

/** A snapshot's link is `current`, or else says why it has stopped following the cluster. */
export type Link = "current" | "loading" | "unreachable" | "unauthorized" | "no-credentials";

export interface Moment {
  readonly now: number;
  readonly link: Link;
  /** When the contents were last known to be true, if they ever were. */
  readonly asOf?: number;
}

/** Every kind that is not watched has this one array, so that what is memoized on it stays memoized. */
const NONE: readonly never[] = [];

const byHeldNode: Index<Pod> = (pod) => (holdsResources(pod) ? (pod.spec.nodeName ?? "") : undefined);
const byInvolvedObject: Index<Event> = ({ involvedObject: { kind, namespace, name } }) =>
  `${kind}/${namespace}/${name}`;

/** An immutable view of a cluster at one moment, built from watches or from a dump. */
export class Snapshot {
  readonly moment: Moment;
  private readonly tables: Tables;

  constructor(tables: Tables, moment: Moment) {
    this.tables = tables;
    this.moment = moment;
  }

  get now(): number {
    return this.moment.now;
  }

  get isCurrent(): boolean {
    return this.moment.link === "current";
  }

  of<K extends Kind>(kind: K): Table<Objects[K]> {
    const tables: { [Known in Kind]?: Table<Objects[Known]> } = this.tables;
    return tables[kind] ?? new Table<Objects[K]>(NONE, NONE);
  }

  /** The custom resources of kinds that have no adapter. They are not watched. */
  get others(): Table<OtherWorkload> {
    return this.tables.Other ?? new Table<OtherWorkload>(NONE, NONE);
  }

  withOthers(others: readonly OtherWorkload[]): Snapshot {
    return new Snapshot({ ...this.tables, Other: new Table(others, []) }, this.moment);
  }

  /** Returns a what-if copy in which `put` are created or replaced, and `removed` are gone. */
  with<K extends Kind>(kind: K, put: readonly Objects[K][], removed: readonly Objects[K][] = []): Snapshot {
    if (put.length + removed.length === 0) return this;
    return new Snapshot({ ...this.tables, [kind]: this.of(kind).with(put, removed) }, this.moment);
  }

  get nodes(): readonly Node[] {
    return this.of("Node").all();
  }

  /** The pods that hold some of the node's resources. */
  podsOn(node: Node): readonly Pod[] {
    return this.of("Pod").where(byHeldNode, node.metadata.name);
  }

  get podsWithoutNode(): readonly Pod[] {
    return this.of("Pod").where(byHeldNode, "");
  }

  /** Returns the object's events, newest first, without those about an earlier object of the same name. */
  eventsAbout(object: KubeObject): Event[] {
    const { namespace, name, uid } = object.metadata;
    return this.of("Event")
      .where(byInvolvedObject, `${apiKindOf(object)}/${namespace}/${name}`)
      .filter(({ involvedObject }) => !uid || !involvedObject.uid || [uid, name].includes(involvedObject.uid))
      .toSorted((a, b) => lastSeenAt(b) - lastSeenAt(a));
  }
}

export function hasAutoscaler(snapshot: Snapshot): boolean {
  const { name, namespace } = AUTOSCALER_STATUS;
  return snapshot.of("NodePool").all().length > 0 || snapshot.of("ConfigMap").get(name, namespace) !== undefined;
}
