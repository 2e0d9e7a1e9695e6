import { seatedOn, without } from "../diagnosis/remedies/what-if.ts";
import { firstFitting, fit, passesWithTime } from "../fit/fit.ts";
import { chargeOf, linesOf, neverFits, quotaShortfalls, quotasFor } from "../fit/quota.ts";
import { memoize } from "../model/collections.ts";
import { SECOND } from "../model/duration.ts";
import { allocatableOf } from "../model/nodes.ts";
import type { Node } from "../model/objects/node.ts";
import type { Pod } from "../model/objects/pod.ts";
import { gpusOf, holdsResources, requestsOf } from "../model/pods.ts";
import { GPU } from "../model/quantity.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { type Entry, freedAt } from "./entry.ts";

/** What holds for a kind of pod whatever is released. */
export interface Prospects {
  /** The nodes that would take it once other pods have ended. */
  readonly hosts: readonly Node[];
  readonly exceedsQuota: boolean;
  /** How many like it the quota admits at once, beside the group's pods that have no time limit. */
  readonly atOnce: number;
}

/** A node with room now. A run may take it if it is gone by `until`. */
interface Opening {
  readonly node: Node;
  readonly until: number;
}

/** When each of the node's GPUs comes free, soonest first. */
export function gpuTimes(node: Node, snapshot: Snapshot, endOf: (pod: Pod) => number): number[] {
  const held = snapshot
    .podsOn(node)
    .flatMap((pod) => Array.from({ length: requestsOf(pod)[GPU] ?? 0 }, () => endOf(pod)));
  const offered = allocatableOf(node)[GPU] ?? 0;
  const free = Array.from({ length: Math.max(0, offered - held.length) }, () => snapshot.now);
  return [...free, ...held.toSorted((a, b) => a - b || 0)].slice(-offered || Infinity);
}

/** The cluster as one decision sees it: with the pods that it has seated, and the nodes that it keeps for someone. */
export class Board {
  world: Snapshot;
  readonly prospects: (pod: Pod) => Prospects;
  private readonly base: Snapshot;
  private readonly seated: Pod[] = [];
  private readonly reservations = new Map<Node, { pod: Pod; at: number }>();
  /** Room only shrinks during a decision, so a pod that has found none is not fitted again. */
  private readonly cramped = new Set<Pod>();
  private readonly overQuota = new Set<Pod>();
  private openings = new Map<Pod, Opening[]>();
  private held = new Map<string, Pod[]>();

  constructor(snapshot: Snapshot) {
    this.world = this.base = snapshot;
    this.prospects = memoize((pod: Pod) => prospectsOf(pod, snapshot));
  }

  seat(pod: Pod, node: Node | undefined): void {
    this.seated.push(seatedOn(node?.metadata.name, pod));
    this.world = this.base.with("Pod", [...this.seated]);
    [this.openings, this.held] = [new Map(), new Map()];
  }

  release({ id, pod, limit }: Entry, node: Node | undefined): void {
    this.seat(
      { ...pod, metadata: { ...pod.metadata, name: id }, spec: { ...pod.spec, activeDeadlineSeconds: limit / SECOND } },
      node,
    );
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
      : fit(pod, this.world, this.prospects(pod).hosts).filter(({ misfits }) => misfits.length === 0);
    if (fits.length === 0) this.cramped.add(pod);
    const openings = fits.map(({ node }) => ({ node, until: this.keptUntil(node, pod) }));
    this.openings.set(pod, openings);
    return openings;
  }

  /** Keeps the node that is sure to have room soonest. Nothing is kept idle for a holder that may never leave. */
  reserveFor({ pod, gpus }: Entry): void {
    const { hosts } = this.prospects(pod);
    if (hosts.some((node) => this.reservations.has(node))) return;
    const endOf = (other: Pod): number => freedAt(other, this.world);
    const soonest = hosts
      .map((node) => ({ node, at: gpuTimes(node, this.world, endOf)[gpus - 1] ?? Infinity }))
      .filter(({ at }) => at < Infinity)
      .toSorted((a, b) => a.at - b.at);
    for (const { node, at: withGpus } of soonest.slice(0, 8)) {
      // Its CPU and memory may come free later than its GPUs.
      const ends = this.world
        .podsOn(node)
        .map(endOf)
        .filter((end) => end > withGpus && end < Infinity)
        .toSorted((a, b) => a - b);
      const at = [withGpus, ...ends].find((end) => firstFitting(pod, this.asAt(end, node), [node]));
      if (at === undefined) continue;
      this.reservations.set(node, { pod, at });
      this.openings = new Map();
      return;
    }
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

function prospectsOf(pod: Pod, snapshot: Snapshot): Prospects {
  const hosts = fit(pod, snapshot).flatMap(({ node, misfits }) => (misfits.every(passesWithTime) ? node : []));
  const quotas = quotasFor(pod, snapshot);
  const limited =
    quotas.length > 0
      ? snapshot
          .of("Pod")
          .in(pod.metadata.namespace)
          .filter((other) => holdsResources(other) && freedAt(other, snapshot) < Infinity)
      : [];
  const later = without(limited, snapshot);
  const lines = quotasFor(pod, later).flatMap((quota) => linesOf(quota, later));
  const atOnce = Math.min(
    ...lines.map(({ line, used, hard }) =>
      chargeOf(pod, line) > 0 ? Math.floor((hard - used) / chargeOf(pod, line)) : Infinity,
    ),
  );
  return { hosts, atOnce, exceedsQuota: quotaShortfalls(pod, snapshot, { newJob: true }).some(neverFits) };
}
