import { firstFitting } from "../fit/fit.ts";
import { conditionOf, createdAt } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { awaitsScheduler } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { allGpusOf, HANDOVER, type Line, type LineEntry } from "./entry.ts";
import { Growth } from "./growth.ts";
import { KeptQuota } from "./kept-quota.ts";
import { KeptTurns } from "./kept-turns.ts";
import { Placement } from "./placement.ts";
import { overlap } from "./places.ts";
import { leavesSeats, type Reservation, Reservations } from "./reservations.ts";
import { seatsOnEmpty } from "./seats.ts";

/** A run keeps off the nodes in `avoid`. One that goes ahead of its turn must have ended by `promisedBy`. */
export interface Release {
  readonly avoid: readonly string[];
  readonly promisedBy?: number;
}

/** A `capped` run waits for `mostGpus`. A `held` one is blocked by something that the diagnosis explains. */
export type Verdict = Release | "waits" | "capped" | "held";

/** One pass releases at most this many runs. The next pass follows at once. */
const MAX_RELEASED = 50;

/** One walk down the line, which gives each run room or keeps some for it. */
export class Pass {
  readonly placement: Placement;
  readonly turns = new KeptTurns();
  /** The pods that were ahead of the whole line, and that no node has room for. */
  readonly unplaced: Pod[] = [];
  private readonly snapshot: Snapshot;
  private readonly growth: Growth;
  private readonly quota: KeptQuota;
  private readonly reservations = new Reservations();
  /** Maps each pod to the counts of it for which a reservation has been tried. */
  private readonly tried = memoize<Pod, Set<number>>(() => new Set());
  /**
   * The hosts of the runs that were only just released. Kubernetes may bind their pods to any of them, so a run of
   * several pods is sure of its seats only while it has its hosts to itself.
   */
  private readonly binding = { any: new Set<readonly Node[]>(), several: new Set<readonly Node[]>() };
  /** Whether some run has, or may get, only a part of its pods. */
  private hasPartialRun = false;
  private released = 0;

  constructor({ released, runOf }: Line, snapshot: Snapshot) {
    const placement = (this.placement = new Placement(snapshot));
    this.snapshot = snapshot;
    this.quota = new KeptQuota(placement);

    // Kubernetes will place these before any run that is released now.
    const pending = snapshot.podsWithoutNode.filter(awaitsScheduler).toSorted((a, b) => createdAt(a) - createdAt(b));
    for (const [index, pod] of [...pending, ...released].entries()) {
      const { hosts, roomy } = placement.prospects(pod);
      const { pods = 1, releasedAt = 0 } = runOf?.(pod) ?? {};
      const node = firstFitting(pod, placement.world, roomy);
      if (node || index >= pending.length) placement.seat(pod, node);
      if (!node) this.unplaced.push(pod);
      else if (snapshot.now - releasedAt < HANDOVER) this.noteBinding(hosts, pods);
      if (pods > 1 && (!node || conditionOf(pod, "PodScheduled")?.status === "False")) this.hasPartialRun = true;
    }
    this.growth = new Growth(this.unplaced, snapshot);

    // A run that holds a part gets the rest before anybody else.
    for (const [run, missing] of groupBy(this.unplaced, (pod) => runOf?.(pod)))
      if (run?.pods !== undefined && run.pods > 1)
        this.reservations.add(missing[0], missing.length, placement.prospects(missing[0]).hosts, placement.world);
  }

  /** Whether the run could start if nothing else ran. */
  mightStart({ pod, pods }: LineEntry): boolean {
    const { hosts, maxInQuota } = this.placement.prospects(pod);
    if (maxInQuota < pods) return false;
    if (!this.snapshot.of("Node").covers()) return true;
    if (pods === 1) return hosts.length > 0 || this.growth.mightGetNode(pod);
    const { present, toCome } = this.seatsEver(pod);
    return present + toCome >= pods;
  }

  /** Call this once for each run that might start, in the order of the line. */
  decide(entry: LineEntry): Verdict {
    const { placement } = this;
    const { pod, pods, gpus, limit, tenant } = entry;
    const { hosts, atOnce } = placement.prospects(pod);
    const needsNoTurn = gpus === 0 && pods === 1;
    const isCapped = gpus > 0 && placement.gpusHeldIn(pod.metadata.namespace) + allGpusOf(entry) > tenant.mostGpus;
    if (isCapped || !placement.quotaAdmits(entry)) {
      if (needsNoTurn || atOnce < pods || hosts.length === 0) return "held";
      const roomAt = allGpusOf(entry) <= tenant.mostGpus ? this.quota.waitsForLimits(entry) : Infinity;
      // A short run of its own group that went ahead must not cost it its nodes.
      if (entry.keepsTurn && roomAt < Infinity) this.reserveFor(entry, roomAt);
      return isCapped ? "capped" : "waits";
    }

    const [finish, deadline] = [this.snapshot.now + limit + HANDOVER, this.quota.deadlineFor(entry)];
    if (finish > deadline || this.released >= MAX_RELEASED) return "waits";
    const isFull = placement.openTo(pod).length === 0;
    const release = (isFull ? undefined : this.intoRoom(entry, finish, deadline)) ?? this.asPending(entry, deadline);
    if (release) return release;
    this.reserveFor(entry);
    return needsNoTurn && isFull && hosts.length > 0 ? "held" : "waits";
  }

  private intoRoom(entry: LineEntry, finish: number, deadline: number): Release | undefined {
    const { placement, binding } = this;
    const { hosts } = placement.prospects(entry.pod);
    const isAmong = (sets: Set<readonly Node[]>): boolean => [...sets].some((other) => overlap(other)(hosts));
    if (isAmong(binding.several)) return undefined;
    const kept = this.inTheWayOf(entry);
    const avoid = kept.filter(({ at }) => finish > at).map(({ node }) => node);
    const seats = placement.seatsFor(entry, avoid, entry.isInSweep && entry.gpus === 0);
    if (seats.length < entry.pods) return undefined;
    if (entry.pods > 1 && this.hasPartialRun && !this.snapshot.of("Pod").covers()) return undefined;
    if (entry.pods > 1 && isAmong(binding.any)) {
      binding.several.add(hosts);
      this.turns.keep(entry);
      return undefined;
    }
    const promises = kept.filter(({ node }) => seats.includes(node)).map(({ at }) => at);
    return this.release(entry, seats, avoid, Math.min(deadline, ...promises));
  }

  /** An autoscaler adds a node only for a pod that it sees Pending. */
  private asPending(entry: LineEntry, deadline: number): Release | undefined {
    const { placement, growth } = this;
    const { pod, pods, gpus } = entry;
    const { hosts } = placement.prospects(pod);
    const isBlind = !this.snapshot.of("Node").covers();
    if (!growth.allows(pod, hosts) || (this.hasPartialRun && (pods > 1 || (gpus > 0 && !isBlind)))) return undefined;
    // Nobody knows when such a pod starts, so it may use no reserved node. It needs another in case none is added.
    const avoid = this.reservations.binding(pod).flatMap(({ node }) => (hosts.includes(node) ? node : []));
    if (hosts.length > 0 && hosts.every((node) => avoid.includes(node))) return undefined;
    const seats = placement.seatsFor(entry, avoid);
    if (seats.length === pods) return undefined;
    if (pods > 1 && !isBlind && seats.length + this.seatsEver(pod).toCome < pods) return undefined;
    growth.add(pod, pods - seats.length);
    this.hasPartialRun ||= pods > 1;
    return this.release(entry, seats, avoid, deadline);
  }

  private release(entry: LineEntry, seats: readonly Node[], avoid: readonly Node[], promisedBy: number): Release {
    this.placement.release(entry, seats);
    if (seats.length > 0) this.noteBinding(this.placement.prospects(entry.pod).hosts, entry.pods);
    if (entry.gpus > 0) this.turns.pass();
    this.released++;
    return { ...(promisedBy < Infinity && { promisedBy }), avoid: avoid.map(({ metadata }) => metadata.name) };
  }

  private noteBinding(hosts: readonly Node[], pods: number): void {
    this.binding.any.add(hosts);
    if (pods > 1) this.binding.several.add(hosts);
  }

  private reserveFor(entry: LineEntry, notBefore = 0): void {
    const { placement } = this;
    const { pod, pods, gpus } = entry;
    if (this.tried(pod).has(pods)) return;
    this.tried(pod).add(pods);
    const { hosts } = placement.prospects(pod);
    const { present, toCome } = pods > 1 ? this.seatsEver(pod) : { present: 1, toCome: 0 };
    const count = present >= pods ? pods : pods - toCome;
    const at = count > 0 ? this.reservations.add(pod, count, hosts, placement.world, notBefore) : undefined;
    if (gpus === 0) return;
    this.turns.waits(entry, hosts, at !== undefined);
    if (at !== undefined) this.quota.waitsForNodes(entry, at);
  }

  /** Returns the reservations that the run would spoil by staying on their node. */
  private inTheWayOf({ pod, pods }: LineEntry): Reservation[] {
    const { world, prospects } = this.placement;
    // Spare room is given to one pod at a time, since Kubernetes might bind several there.
    const isAlone = (node: Node): boolean => pods === 1 && ![...this.binding.any].some((hosts) => hosts.includes(node));
    return this.reservations
      .binding(pod)
      .filter(({ node }) => prospects(pod).hosts.includes(node))
      .filter((kept) => !(isAlone(kept.node) && this.spares(world)(kept)(pod)));
  }

  private readonly spares = memoize((world: Snapshot) =>
    memoize((kept: Reservation) => memoize((pod: Pod) => leavesSeats(kept, pod, world))),
  );

  /** At most how many copies of the pod the present nodes could hold, and those that an autoscaler may add. */
  private readonly seatsEver = memoize((pod: Pod) => {
    const { hosts } = this.placement.prospects(pod);
    return { present: seatsOnEmpty(pod, hosts), toCome: this.growth.seatsToCome(pod, hosts) };
  });
}
