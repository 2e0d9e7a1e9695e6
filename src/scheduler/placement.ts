import { seatedOn } from "../diagnosis/remedies/what-if.ts";
import { firstFitting, fit } from "../fit/fit.ts";
import { quotaShortfalls } from "../fit/quota.ts";
import { cardLoadsOn } from "../snapshot/card-loads.ts";
import { gpuResourceAmong, gpuResourcesOf } from "../snapshot/gpu-hardware.ts";
import { gpuTypeOf } from "../snapshot/gpu-type.ts";
import { allocatableOf } from "../snapshot/nodes.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, holdsResources, requestsOf, TIME_LIMIT } from "../snapshot/pods.ts";
import { sharedCardsOf } from "../snapshot/shared-cards.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import { type LineEntry, freedAt } from "./entry.ts";
import { type Prospects, prospectsIn } from "./prospects.ts";

/** A node that has room now. A run may take it if the run will have ended by `until`. */
interface Opening {
  readonly node: Node;
  readonly until: number;
}

/** When each of the node's GPUs comes free, soonest first. */
export function gpuTimes(node: Node, snapshot: Snapshot, endOf: (pod: Pod) => number): number[] {
  // A run takes whole cards, so a shared one comes free when its last pod ends.
  if (sharedCardsOf(node).length > 0)
    return cardLoadsOn(node)(snapshot.podsOn(node))
      .filter(({ card }) => card.healthy)
      .map(({ uses }) => Math.max(snapshot.now, ...uses.map(({ pod }) => endOf(pod))))
      .toSorted((a, b) => a - b || 0);
  const held: number[] = [];
  const resource = gpuResourceAmong(gpuResourcesOf(node));
  for (const pod of snapshot.podsOn(node))
    for (let gpus = requestsOf(pod)[resource] ?? 0; gpus > 0; gpus--) held.push(endOf(pod));
  const offered = allocatableOf(node)[resource] ?? 0;
  const free = Array.from({ length: Math.max(0, offered - held.length) }, () => snapshot.now);
  return [...free, ...held.toSorted((a, b) => a - b || 0)].slice(-offered || Infinity);
}

/** The cluster as one scheduling pass sees it, including the pods placed and the nodes reserved so far. */
export class Placement {
  world: Snapshot;
  readonly prospects: (pod: Pod) => Prospects;
  private readonly base: Snapshot;
  private readonly seated: Pod[] = [];
  private readonly reservations = new Map<Node, { pod: Pod; at: number }>();
  /** Room only shrinks during a pass, so a pod that did not fit is not tried again. */
  private readonly cramped = new Set<Pod>();
  private readonly overQuota = new Set<Pod>();
  private openings = new Map<Pod, Opening[]>();
  private held = new Map<string, Pod[]>();
  private readonly freeingTimes = memoize((world: Snapshot) =>
    memoize((node: Node) => gpuTimes(node, world, (pod) => freedAt(pod, world))),
  );

  constructor(snapshot: Snapshot) {
    this.world = this.base = snapshot;
    this.prospects = prospectsIn(snapshot);
  }

  seat(pod: Pod, node: Node | undefined): void {
    this.seated.push(seatedOn(node?.metadata.name, pod));
    this.world = this.base.with("Pod", [...this.seated]);
    [this.openings, this.held] = [new Map(), new Map()];
  }

  release({ id, pod, limit }: LineEntry, node: Node | undefined): void {
    const seconds = limit / SECOND;
    const metadata = { ...pod.metadata, name: id, annotations: { [TIME_LIMIT]: String(seconds) } };
    this.seat({ ...pod, metadata, spec: { ...pod.spec, activeDeadlineSeconds: seconds } }, node);
  }

  /** The namespace's pods that have GPUs, or will have as soon as any are free. */
  holdersIn(namespace: string): readonly Pod[] {
    const holders =
      this.held.get(namespace) ??
      this.world
        .of("Pod")
        .in(namespace)
        .filter((pod) => holdsResources(pod) && gpusOf(pod) > 0);
    this.held.set(namespace, holders);
    return holders;
  }

  quotaAdmits(pod: Pod): boolean {
    if (
      !this.overQuota.has(pod) &&
      !this.openings.has(pod) &&
      quotaShortfalls(pod, this.world, { newJob: true }).length > 0
    )
      this.overQuota.add(pod);
    return !this.overQuota.has(pod);
  }

  openingsFor(pod: Pod): readonly Opening[] {
    const known = this.openings.get(pod);
    if (known) return known;
    const fits = this.cramped.has(pod)
      ? []
      : fit(pod, this.world, this.prospects(pod).roomy).filter(({ misfits }) => misfits.length === 0);
    if (fits.length === 0) this.cramped.add(pod);
    const openings = fits.map(({ node }) => ({ node, until: this.keptUntil(node, pod) }));
    this.openings.set(pod, openings);
    return openings;
  }

  /**
   * Reserves the node that is sure to have room soonest, and returns when that is. No node is kept idle behind a pod
   * that may never end. Each `gpu-type` gets a node of its own.
   */
  reserveFor({ pod, gpus }: LineEntry): number | undefined {
    const { hosts } = this.prospects(pod);
    for (const [node, kept] of this.reservations)
      if (gpuTypeOf(kept.pod) === gpuTypeOf(pod) && hosts.includes(node)) return undefined;
    const endOf = (other: Pod): number => freedAt(other, this.world);
    const timesOn = this.freeingTimes(this.world);
    const soonest = hosts
      .filter((node) => !this.reservations.has(node))
      .map((node) => ({ node, at: timesOn(node)[gpus - 1] ?? Infinity }))
      .filter(({ at }) => at < Infinity)
      .toSorted((a, b) => a.at - b.at);
    for (const { node, at: withGpus } of soonest.slice(0, 8)) {
      // The node's CPU and memory may come free later than its GPUs.
      const ends = this.world
        .podsOn(node)
        .map(endOf)
        .filter((end) => end > withGpus && end < Infinity)
        .toSorted((a, b) => a - b);
      const at = [withGpus, ...ends].find((end) => firstFitting(pod, this.asAt(end, node), [node]));
      if (at === undefined) continue;
      this.reservations.set(node, { pod, at });
      this.openings = new Map();
      return at;
    }
    return undefined;
  }

  private asAt(moment: number, node: Node): Snapshot {
    return this.world.with(
      "Pod",
      [],
      this.world.podsOn(node).filter((pod) => freedAt(pod, this.world) <= moment),
    );
  }

  private keptUntil(node: Node, pod: Pod): number {
    const reservation = this.reservations.get(node);
    if (!reservation) return Infinity;
    const staying = seatedOn(node.metadata.name, { ...pod, metadata: { ...pod.metadata, name: "~staying" } });
    const bothFit = firstFitting(reservation.pod, this.asAt(reservation.at, node).with("Pod", [staying]), [node]);
    return bothFit ? Infinity : reservation.at;
  }
}
