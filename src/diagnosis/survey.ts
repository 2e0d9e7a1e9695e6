import { fit, misfitsOf, type NodeFit } from "../fit/fit.ts";
import type { MisfitOf } from "../fit/misfit.ts";
import { offeredGpus } from "../model/nodes.ts";
import type { Pod } from "../model/objects/pod.ts";
import { gpusOf } from "../model/pods.ts";
import type { Snapshot } from "../model/snapshot.ts";

/** How a pod that fits nowhere stands with the nodes. Both lists are empty if it fits somewhere. */
export interface Survey {
  /** The nodes that it was meant for: for a GPU pod, those with GPUs. */
  readonly meant: readonly NodeFit[];
  /** Those among them that come closest to taking it. The findings speak of these. */
  readonly closest: readonly NodeFit[];
}

/** Taints that someone chose, as opposed to those by which Kubernetes marks a node's state. */
export const chosenTaints = (nodeFit: NodeFit): MisfitOf<"taint">[] =>
  misfitsOf(nodeFit, "taint").filter(({ taint }) => !taint.key.startsWith("node.kubernetes.io/"));

export const tooLargeFor = (nodeFit: NodeFit): MisfitOf<"resource">[] =>
  misfitsOf(nodeFit, "resource").filter(({ requested, allocatable }) => requested > allocatable);

/** Those that pass, unless none does. */
function prefer(fits: readonly NodeFit[], passes: (nodeFit: NodeFit) => boolean): readonly NodeFit[] {
  const passing = fits.filter(passes);
  return passing.length > 0 ? passing : fits;
}

export function survey(pod: Pod, snapshot: Snapshot): Survey {
  const fits = fit(pod, snapshot);
  if (fits.some(({ misfits }) => misfits.length === 0)) return { meant: [], closest: [] };
  const meant = prefer(fits, ({ node }) => gpusOf(pod) === 0 || offeredGpus(node) > 0);
  const selected = prefer(meant, (nodeFit) => misfitsOf(nodeFit, "selector").length === 0);
  const largeEnough = prefer(selected, (nodeFit) => tooLargeFor(nodeFit).length === 0);
  return { meant, closest: prefer(largeEnough, (nodeFit) => chosenTaints(nodeFit).length === 0) };
}
