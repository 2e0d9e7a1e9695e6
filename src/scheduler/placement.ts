import { seatedOn } from "../diagnosis/remedies/what-if.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import { fit } from "../fit/fit.ts";
import { offeredGpus } from "../snapshot/nodes.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, holdsResources, TIME_LIMIT } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { sum } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import type { LineEntry } from "./entry.ts";
import { type Prospects, prospectsIn, roomInQuota } from "./prospects.ts";
import { copiesBeside, copyOn, seatsFor } from "./seats.ts";

/** What is known of one namespace. It is worked out anew when a pod is seated there. */
interface Account {
  readonly holders: readonly Pod[];
  readonly gpus: number;
  readonly quotaRoom: (pod: Pod) => number;
}

/** The cluster as one scheduling pass sees it, including the pods placed so far. */
export class Placement {
  world: Snapshot;
  readonly prospects: (pod: Pod) => Prospects;
  private readonly base: Snapshot;
  private readonly seated: Pod[] = [];
  private readonly accounts = new Map<string, Account>();
  /** Room only shrinks during a pass, so a node that had none for a pod is not tried again. */
  private readonly open = new Map<Pod, { nodes: readonly Node[]; world: Snapshot }>();
  private readonly seatings = memoize<Snapshot, (pod: Pod) => Map<string, Node[]>>(() => memoize(() => new Map()));

  constructor(snapshot: Snapshot) {
    this.world = this.base = snapshot;
    this.prospects = prospectsIn(snapshot);
  }

  seat(pod: Pod, node: Node | undefined): void {
    this.seated.push(seatedOn(node?.metadata.name, pod));
    this.world = this.base.with("Pod", [...this.seated]);
    this.accounts.delete(pod.metadata.namespace);
  }

  /** A pod for which `seats` has no node is Pending. */
  release({ id, pod, pods, limit }: LineEntry, seats: readonly Node[]): void {
    const seconds = limit / SECOND;
    const labels = { ...pod.metadata.labels, [RUN_LABEL]: id };
    const metadata = { ...pod.metadata, labels, annotations: { [TIME_LIMIT]: String(seconds) } };
    const own = { ...pod, metadata, spec: { ...pod.spec, activeDeadlineSeconds: seconds } };
    for (let index = 0; index < pods; index++) this.seat(copyOn(undefined, own, `${id}~${index}`), seats[index]);
  }

  /** The namespace's pods that have GPUs, or will have as soon as any are free. */
  holdersIn(namespace: string): readonly Pod[] {
    return this.accountOf(namespace).holders;
  }

  gpusHeldIn(namespace: string): number {
    return this.accountOf(namespace).gpus;
  }

  quotaAdmits({ pod, pods }: LineEntry): boolean {
    return this.accountOf(pod.metadata.namespace).quotaRoom(pod) >= pods;
  }

  /** Returns the nodes that have room for the pod now. */
  openTo(pod: Pod): readonly Node[] {
    const { world } = this;
    const known = this.open.get(pod);
    if (known && (known.world === world || known.nodes.length === 0)) return known.nodes;
    const nodes = fit(pod, world, known?.nodes ?? this.prospects(pod).roomy).flatMap(({ node, misfits }) =>
      misfits.length === 0 ? node : [],
    );
    this.open.set(pod, { nodes, world });
    return nodes;
  }

  /** Returns a node for each of the run's pods that has room outside `avoid`. */
  seatsFor({ pod, pods }: LineEntry, avoid: readonly Node[], sparesGpus = false): readonly Node[] {
    const known = this.seatings(this.world)(pod);
    const key = [pods, sparesGpus, ...avoid.map(({ metadata }) => metadata.name)].join();
    let seats = known.get(key);
    if (!seats) {
      const nodes = this.openTo(pod).filter(
        (node) => !avoid.includes(node) && !(sparesGpus && this.strands(pod, node)),
      );
      known.set(key, (seats = seatsFor(pod, pods, this.world, nodes)));
    }
    return seats;
  }

  /**
   * Whether the pod would leave a free GPU of the node without room for a pod of its own size. A group's first pod on a
   * node may, so that a large one gets to run at all.
   */
  private strands(pod: Pod, node: Node): boolean {
    const others = this.world.podsOn(node);
    const isFirst = !others.some((other) => other.metadata.namespace === pod.metadata.namespace && gpusOf(other) === 0);
    return !isFirst && copiesBeside(others, pod, node) <= offeredGpus(node) - sum(others, gpusOf);
  }

  private accountOf(namespace: string): Account {
    let account = this.accounts.get(namespace);
    if (!account) {
      const { world } = this;
      const holders = world
        .of("Pod")
        .in(namespace)
        .filter((pod) => holdsResources(pod) && gpusOf(pod) > 0);
      account = { holders, gpus: sum(holders, gpusOf), quotaRoom: memoize((pod: Pod) => roomInQuota(pod, world)) };
      this.accounts.set(namespace, account);
    }
    return account;
  }
}
