import { gpuTypeOf } from "../snapshot/gpu-type.ts";
import type { Node } from "../snapshot/objects/node.ts";
import { memoize } from "../util/memoize.ts";
import type { LineEntry } from "./entry.ts";
import type { Placement } from "./placement.ts";

export const overlap = memoize((some: readonly Node[]) => {
  const own = new Set(some);
  return memoize((others: readonly Node[]) => others.some((node) => own.has(node)));
});

/** Returns each run's place. A run is not behind one whose `gpu-type` keeps the two off each other's nodes. */
export function placesIn(line: readonly LineEntry[], placement: Placement): number[] {
  if (!line.some(({ pod }) => gpuTypeOf(pod))) return line.map((_, index) => index + 1);
  const ahead = new Map<readonly Node[], { count: number; type?: string }>();
  return line.map(({ pod }) => {
    const [{ hosts }, type] = [placement.prospects(pod), gpuTypeOf(pod)];
    let place = 1;
    for (const [nodes, others] of ahead) if (others.type === type || overlap(hosts)(nodes)) place += others.count;
    ahead.set(hosts, { count: (ahead.get(hosts)?.count ?? 0) + 1, type });
    return place;
  });
}
