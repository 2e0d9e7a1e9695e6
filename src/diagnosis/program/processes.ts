import { code, say } from "../../locales/phrase.ts";
import { sharesGpus } from "../../snapshot/gpu-hardware.ts";
import type { Finding } from "../finding.ts";
import { noGpu } from "./gpu-access.ts";
import { type Explain, findingOf, gpusGiven, launchOf, migSliceOf, type Sighting, valuesOf } from "./sighting.ts";

// These set the processes that a command starts against the GPUs that its container has.

const LAUNCHER = /(?<!\S)(--(?:nproc[_-]per[_-]node|num[_-](?:processes|shard)|num_gpus))[= ](\d{1,4})\b/g;
/** A model server starts the product of these. */
const PARALLEL =
  /(?<!\S)(--(?:tensor|pipeline|data)[_-]parallel[_-]size|--[tpd]p(?:[_-]size)?|-[tpd]p)[= ](\d{1,4})\b/g;
/** With any of these, the sizes count the processes of other pods too, or do not multiply. */
const SPREAD =
  /--(nnodes|num[_-]machines)[= ](?!1\b)|\bray\b|multi-node|--dist-init-addr|size-local|--headless|dp-attention/;

/** Returns the options that set how many processes the container starts, and that number. */
function processesOf(sighting: Sighting): { options: string[]; processes: number } {
  const { command, env } = launchOf(sighting);
  const [launcher] = command.matchAll(LAUNCHER);
  const written = (launcher ? [launcher] : [...command.matchAll(PARALLEL)]).map(
    ([, option = "", count]): [string, number] => [option, Number(count)],
  );
  const perPod = Number(env.get("PET_NPROC_PER_NODE"));
  if (written.length === 0 && perPod) return { options: ["PET_NPROC_PER_NODE"], processes: perPod };
  if (SPREAD.test(command) && !/per.node|num_gpus/.test(launcher?.[0] ?? "")) return { options: [], processes: 1 };
  const sizes = new Map(written.filter(([, count]) => count > 1));
  return { options: [...sizes.keys()], processes: [...sizes.values()].reduce((all, count) => all * count, 1) };
}

/** Slices are counted like GPUs, but a program cannot spread over them. */
function onSlices(sighting: Sighting, options: readonly string[]): Finding | undefined {
  const { node } = sighting;
  const values = { ...valuesOf(sighting), options: options.map(code) };
  const kind = migSliceOf(sighting) ? "mig" : node && sharesGpus(node) && gpusGiven(sighting.container) > 1 && "time";
  if (!kind) return undefined;
  return findingOf(sighting, "gpu-count-mismatch", say(`slices.${kind}`, values), say("slices.one", values));
}

/** Returns a finding if the command starts more processes than the container has usable GPUs. */
export function outnumbered(sighting: Sighting): Finding | undefined {
  const gpus = gpusGiven(sighting.container);
  const { options, processes } = processesOf(sighting);
  const [option] = options;
  // A device claim may bring any number of GPUs.
  if (!option || processes < 2 || gpus === 0 || sighting.container.resources?.["claims"]) return undefined;
  const sliced = onSlices(sighting, options);
  if (sliced || processes <= gpus) return sliced;
  const values = { ...valuesOf(sighting), gpus, processes, option, options: options.map(code) };
  const match = sighting.hasOptions ? "processes.matchForRun" : "processes.match";
  const advice = options.length > 1 ? say("processes.product", values) : say(match, values);
  return findingOf(sighting, "gpu-count-mismatch", say("processes.summary", values), advice);
}

/** Where the command is not known, the error's wording tells whose option it is. */
const USUAL_OPTIONS: readonly (readonly [RegExp, string])[] = [
  [/parallel size|world.size|required GPUs|adjusted local rank/i, "--tensor-parallel-size"],
  [/your machine only has/, "devices"],
  [/No slot/, "--num_gpus"],
  [/NotEnoughCUDADevices/, "--num-shard"],
];

export const tooManyProcesses: Explain = (sighting) => {
  const { container, line } = sighting;
  const gpus = gpusGiven(container);
  if (gpus === 0) return noGpu(sighting);
  const [written] = processesOf(sighting).options;
  const usual = USUAL_OPTIONS.find(([pattern]) => pattern.test(line))?.[1];
  const option = written ?? usual ?? "--nproc_per_node";
  const counted = outnumbered(sighting) ?? onSlices(sighting, [option]);
  if (counted) return counted;
  const advice = say(written || !usual ? "processes.number" : "processes.lower", { gpus, option });
  const summary = /Duplicate/.test(line) && written ? "processes.sameGpu" : "processes.tooFew";
  return findingOf(sighting, "gpu-count-mismatch", say(summary, { ...valuesOf(sighting), gpus }), advice);
};
