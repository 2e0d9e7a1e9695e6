import { firstFitting, fit, passesWithTime } from "../fit/fit.ts";
import { neverFits, quotaShortfalls } from "../fit/quota.ts";
import { createdAt } from "../model/objects/common.ts";
import type { Node } from "../model/objects/node.ts";
import type { Pod } from "../model/objects/pod.ts";
import { awaitsScheduler, gpusOf } from "../model/pods.ts";
import { hasAutoscaler, type Snapshot } from "../model/snapshot.ts";

/** `place` counts from 1. `held` means that its turn is not the trouble, and the diagnosis says what is. */
export type Turn = "go" | "held" | { readonly place: number };

export interface Line {
  /** Released runs whose pods the snapshot does not show yet. */
  readonly released: readonly Pod[];
  /** Oldest first. */
  readonly waiting: readonly Pod[];
}

/**
 * First come, first served: the turn of each waiting pod. A run that waits for GPUs keeps later runs off the nodes that
 * will take it. One that can never start blocks nobody, and one without GPUs goes whenever it fits.
 */
export function plan({ released, waiting }: Line, snapshot: Snapshot): Turn[] {
  const seated = new Map<string, Pod>();
  let world = snapshot;
  const seat = (pod: Pod, node: Node | undefined): void => {
    const { namespace, name } = pod.metadata;
    seated.set(`${namespace}/${name}`, { ...pod, spec: { ...pod.spec, nodeName: node?.metadata.name } });
    world = snapshot.with("Pod", [...seated.values()]);
  };
  for (const pod of [...awaitingScheduler(snapshot), ...released]) seat(pod, firstFitting(pod, world));

  let afterDeadlines: Snapshot | undefined;
  const reservedNodes = new Set<Node>();
  const reservedQuotas = new Set<string>();
  let place = 0;
  return waiting.map((pod): Turn => {
    const { namespace } = pod.metadata;
    const wantsGpus = gpusOf(pod) > 0;
    // A holder without a time limit may never leave, and nothing is kept idle for what may never come.
    const later = (): Snapshot => (afterDeadlines ??= withoutTimeLimitedPods(snapshot));

    const shortfalls = quotaShortfalls(pod, world, { newJob: true });
    const fits = fit(pod, world);
    const unseen = !snapshot.of("Node").covers();
    const hopeful = unseen || fits.some(({ misfits }) => misfits.every(passesWithTime));
    if (shortfalls.some(neverFits) || (!hopeful && !hasAutoscaler(snapshot))) return "held";
    if (shortfalls.length > 0) {
      if (wantsGpus && quotaShortfalls(pod, later()).length === 0) reservedQuotas.add(namespace);
      return "held";
    }

    // An autoscaler adds a node only for a pod that it sees Pending.
    if (!hopeful) {
      seat(pod, undefined);
      return "go";
    }

    const open = fits.find(({ node, misfits }) => misfits.length === 0 && !(wantsGpus && reservedNodes.has(node)));
    if ((open || unseen) && !(wantsGpus && reservedQuotas.has(namespace))) {
      seat(pod, open?.node);
      return "go";
    }
    if (!wantsGpus) return "held";
    if (!reservedQuotas.has(namespace)) {
      for (const { node, misfits } of fit(pod, later())) if (misfits.length === 0) reservedNodes.add(node);
    }
    return { place: ++place };
  });
}

/** Pods that Kubernetes will place before any run that is released now. */
function awaitingScheduler(snapshot: Snapshot): Pod[] {
  return snapshot.podsWithoutNode.filter(awaitsScheduler).toSorted((a, b) => createdAt(a) - createdAt(b));
}

function withoutTimeLimitedPods(snapshot: Snapshot): Snapshot {
  const limited = snapshot
    .of("Pod")
    .all()
    .filter((pod) => pod.spec.activeDeadlineSeconds !== undefined);
  // Without the quotas' own counts, their use is what the remaining pods add up to.
  const quotas = snapshot
    .of("ResourceQuota")
    .all()
    .map((quota) => ({ ...quota, status: { used: {} } }));
  return snapshot.with("Pod", [], limited).with("ResourceQuota", quotas);
}
