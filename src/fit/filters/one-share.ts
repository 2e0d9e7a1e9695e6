import type { Node } from "../../snapshot/objects/node.ts";
import { containersOf } from "../../snapshot/pods.ts";
import { amountOf, GPU } from "../../snapshot/quantity.ts";
import { memoize } from "../../util/memoize.ts";
import type { Filter } from "../misfit.ts";

/** Plain time-slicing is left out, since no label shows whether it was set to refuse. */
const strictAmong = memoize(
  (nodes: readonly Node[]): ReadonlySet<string> =>
    new Set(
      nodes
        .filter(
          ({ metadata: { labels } }) =>
            labels["nvidia.com/gpu.sharing-strategy"] === "mps" ||
            labels["cloud.google.com/gke-gpu-sharing-strategy"] === "time-sharing",
        )
        .map(({ metadata }) => metadata.name),
    ),
);

/** The scheduler would place a container that asks for several shares, and the kubelet would then refuse it. */
export const oneShare: Filter = ({ spec }, snapshot) => {
  const strict = strictAmong(snapshot.nodes);
  if (strict.size === 0) return undefined;
  const resource = [GPU, `${GPU}.shared`].find((name) =>
    containersOf(spec).some(({ resources }) => amountOf(name, resources?.limits?.[name]) > 1),
  );
  return resource
    ? ({ metadata }) => (strict.has(metadata.name) ? [{ reason: "one-share", resource }] : [])
    : undefined;
};
