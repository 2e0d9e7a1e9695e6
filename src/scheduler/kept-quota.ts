import { chargeOf } from "../fit/quota.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { gpusOf, holdsResources } from "../snapshot/pods.ts";
import { sum } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { allGpusOf, freedAt, type LineEntry } from "./entry.ts";
import type { Placement } from "./placement.ts";
import { quotaLinesFor, roomIn } from "./prospects.ts";

/** A later run that is in the way has to have ended by `until`. */
interface Claim {
  readonly until: number;
  isInTheWay(entry: LineEntry): boolean;
}

/** Keeps room in a group's quota and `mostGpus` for its runs that are further ahead. */
export class KeptQuota {
  private readonly placement: Placement;
  private readonly claims = new Map<string, Claim[]>();
  private readonly waiting = { withGpus: new Set<string>(), without: new Set<string>() };

  constructor(placement: Placement) {
    this.placement = placement;
  }

  /** The group's first run that waits for these limits gets whatever room comes next. Returns when that is. */
  waitsForLimits({ pod, pods, gpus }: LineEntry): number {
    const { world } = this.placement;
    const { namespace } = pod.metadata;
    const waiting = gpus > 0 ? this.waiting.withGpus : this.waiting.without;
    if (waiting.has(namespace)) return Infinity;
    waiting.add(namespace);
    const short = pods > 1 ? quotaLinesFor(pod, world).filter((line) => roomIn([line], pod) < pods) : [];
    const competes = memoize(
      (other: Pod) => (gpus > 0 && gpusOf(other) > 0) || short.some(({ line }) => chargeOf(other, line) > 0),
    );
    const rivals = world
      .of("Pod")
      .in(namespace)
      .filter((other) => holdsResources(other) && competes(other));
    const until = Math.min(...rivals.map((other) => freedAt(other, world)));
    this.add(namespace, { until, isInTheWay: (entry) => competes(entry.pod) });
    return until;
  }

  /** A run whose nodes will have room at `until` has to be within the limits then. */
  waitsForNodes(kept: LineEntry, until: number): void {
    const { placement } = this;
    const { namespace } = kept.pod.metadata;
    const roomLeft = memoize((holders: readonly Pod[]) => {
      const heldUntil = (isCounted: (end: number) => boolean): number =>
        sum(holders, (pod) => (isCounted(freedAt(pod, placement.world)) ? gpusOf(pod) : 0));
      // The quota's `atOnce` already allows for pods that never end.
      const inQuota =
        placement.prospects(kept.pod).atOnce * kept.gpus - heldUntil((end) => end > until && end < Infinity);
      return Math.min(inQuota, kept.tenant.mostGpus - heldUntil((end) => end > until)) - allGpusOf(kept);
    });
    const isInTheWay = (entry: LineEntry): boolean =>
      entry.gpus > 0 && allGpusOf(entry) > roomLeft(placement.holdersIn(namespace));
    this.add(namespace, { until, isInTheWay });
  }

  /** Returns by when the run has to have ended, if it starts now. */
  deadlineFor(entry: LineEntry): number {
    let deadline = Infinity;
    for (const claim of this.claims.get(entry.pod.metadata.namespace) ?? [])
      if (claim.until < deadline && claim.isInTheWay(entry)) deadline = claim.until;
    return deadline;
  }

  private add(namespace: string, claim: Claim): void {
    this.claims.set(namespace, [...(this.claims.get(namespace) ?? []), claim]);
  }
}
