import { isOwn, MANAGED_BY } from "../domain/own-pods.ts";
import { gpuResourcesOf } from "../snapshot/gpu-hardware.ts";
import type { KubeObject } from "../snapshot/objects/common.ts";
import { GPU } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { unique } from "../util/collections.ts";

// These objects limit a group's namespace to its share of the GPUs, and keep other groups out of it.

/** An administrator hands a namespace to the bot with this label. The admission policy keeps the bot from setting it. */
const ADOPT = "gpubot/adopt";

export const handOverCommand = (namespace: string): string => `kubectl label namespace ${namespace} ${ADOPT}=true`;

export const isManaged = (namespace: KubeObject | undefined): boolean =>
  namespace !== undefined && (isOwn(namespace) || namespace.metadata.labels[ADOPT] === "true");

export const GPU_LINE = `requests.${GPU}`;

/** A quota leaves a resource that it does not name unlimited, so each kind of GPU on offer gets a line. */
export const gpuLinesFor = ({ nodes }: Snapshot): string[] =>
  unique([GPU, ...nodes.flatMap(gpuResourcesOf)]).map((resource) => `requests.${resource}`);

/**
 * Returns a NetworkPolicy spec that admits the namespace's own pods, and those of any namespace that is no group's, so
 * that ingress controllers, monitoring and shared services go on working.
 */
export function isolationFrom(groups: readonly { readonly namespace: string }[], snapshot: Snapshot): object {
  const unlabelled = unique(groups.map(({ namespace }) => namespace))
    .filter((name) => !isManaged(snapshot.of("Namespace").get(name)))
    .toSorted();
  const matchExpressions = [
    ...Object.entries({ ...MANAGED_BY, [ADOPT]: "true" }).map(([key, value]) => ({ key, values: [value] })),
    ...(unlabelled.length > 0 ? [{ key: "kubernetes.io/metadata.name", values: unlabelled }] : []),
  ].map((expression) => ({ ...expression, operator: "NotIn" }));
  return {
    podSelector: {},
    policyTypes: ["Ingress"],
    ingress: [{ from: [{ podSelector: {} }, { namespaceSelector: { matchExpressions } }] }],
  };
}
