import { say, type Text } from "../../locales/phrase.ts";
import { gpuModelOf, sharesGpus } from "../../snapshot/gpu-hardware.ts";
import { present } from "../../util/collections.ts";
import { type Explain, findingOf, gpusGiven, launchOf, type Sighting, valuesOf } from "./sighting.ts";
import { noGpu } from "./gpu-access.ts";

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

export const kvCache: Explain = (sighting) => {
  const values = valuesOf(sighting);
  const advice = sighting.name ? say("kvCache.length", values) : say("kvCache.smaller");
  return findingOf(sighting, "gpu-out-of-memory", say("kvCache.summary", values), advice, ...cardLines(sighting));
};

const PROCESS_OPTION =
  /(?<!\S)(--(?:nproc[_-]per[_-]node|num[_-](?:processes|gpus|shard)|tensor[_-]parallel[_-]size|tp(?:-size)?)|-tp)[= ](\d{1,4})\b/;
/** Where the command is not known, the error's wording tells whose option it is. */
const USUAL_OPTIONS: readonly (readonly [RegExp, string])[] = [
  [/parallel size|world.size|required GPUs/i, "--tensor-parallel-size"],
  [/your machine only has/, "devices"],
  [/No slot/, "--num_gpus"],
];

export const tooManyProcesses: Explain = (sighting) => {
  const { container, line, isRun } = sighting;
  const gpus = gpusGiven(container);
  if (gpus === 0) return noGpu(sighting);
  const [, written, count] = PROCESS_OPTION.exec(launchOf(sighting).command) ?? [];
  const values = { ...valuesOf(sighting), gpus, processes: Number(count) };
  const option = written ?? USUAL_OPTIONS.find(([pattern]) => pattern.test(line))?.[1];
  if (option && values.processes > gpus) {
    const advice = say(isRun ? "processes.matchForRun" : "processes.match", { ...values, option });
    return findingOf(sighting, "gpu-count-mismatch", say("processes.summary", values), advice);
  }
  const advice = say(written || !option ? "processes.number" : "processes.lower", {
    gpus,
    option: option ?? "--nproc_per_node",
  });
  const summary = /Duplicate/.test(line) && written ? "processes.sameGpu" : "processes.tooFew";
  return findingOf(sighting, "gpu-count-mismatch", say(summary, values), advice);
};
