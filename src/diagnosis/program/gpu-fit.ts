import { say, type Text } from "../../locales/phrase.ts";
import { gpuModelOf, sharesGpus } from "../../snapshot/gpu-hardware.ts";
import { present } from "../../util/collections.ts";
import { type Explain, findingOf, type Sighting, valuesOf } from "./sighting.ts";

// These set what a program asks of its GPUs against the cards that it got.

function architectureOf({ node }: Sighting): string | undefined {
  const [major, minor = 0] = ["major", "minor"].map((part) => node?.metadata.labels[`nvidia.com/gpu.compute.${part}`]);
  return major && `sm_${major}${minor}`;
}

export function cardLines(sighting: Sighting): Text[] {
  const { node } = sighting;
  const model = node && gpuModelOf(node);
  if (!node || !model) return [];
  const memory = node.metadata.labels["nvidia.com/gpu.memory"];
  const details = present(model, architectureOf(sighting), memory && `${memory} MiB`).join(", ");
  return present(say("card.model", { node: node.metadata.name, details }), sharesGpus(node) && say("card.timeSliced"));
}

/** Cards from this architecture on need CUDA 12.8. */
const BLACKWELL = 100;

export const frameworkArch: Explain = (sighting) => {
  const architecture = architectureOf(sighting) ?? /capability (sm_\d+)/.exec(sighting.line)?.[1];
  const values = valuesOf(sighting);
  const advice =
    Number(architecture?.slice(3)) >= BLACKWELL
      ? say("frameworkArch.newer")
      : say("frameworkArch.other", { card: architecture ?? values.card });
  return findingOf(sighting, "gpu-arch-mismatch", say("frameworkArch.summary", values), advice, ...cardLines(sighting));
};
