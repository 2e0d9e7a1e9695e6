import { toPng } from "../../chat/picture.ts";
import { PRESETS } from "../../config/settings.ts";
import { SMI_COMMAND } from "../../domain/nvidia-smi.ts";
import { FILES_IMAGE } from "../../domain/storage.ts";
import type { NamedFile } from "../../util/files.ts";
import type { Script } from "./simulated-pod.ts";
import { finetune } from "./training-image.ts";
import { tune, TUNING_IMAGE } from "./tuning-image.ts";

const paced = (step: number, lines: readonly string[]): Script["lines"] =>
  lines.map((text, index) => [index * step, text]);
const count = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

async function lossCurve(): Promise<NamedFile[]> {
  const losses = count(40).map((step) => 2.3 / Math.sqrt(step));
  const points = losses.map((loss, index) => `${20 + index * 11},${200 - loss * 78}`).join(" ");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="470" height="200"><rect width="470" height="200" fill="#fff"/>
    <polyline points="${points}" fill="none" stroke="#5865f2" stroke-width="3"/>
    <text x="300" y="30" font-size="14">loss (simulated)</text></svg>`;
  const rows = losses.map((loss, index) => `${index + 1},${loss.toFixed(4)}\n`);
  return [
    { name: "loss.csv", data: Buffer.from(`step,loss\n${rows.join("")}`) },
    { name: "loss.png", data: await toPng(svg) },
  ];
}

const IMAGES: Readonly<Record<string, Script>> = {
  "sandbox/vector-add:1": {
    seconds: 4,
    exitCode: 0,
    lines: paced(0.7, [
      "[simulated] Adding two vectors of 16,777,216 floats",
      "Copied 128 MiB to the device",
      "Launched 65,536 blocks of 256 threads",
      "Copied the result back; largest error 0.0",
      "PASSED",
    ]),
  },
  "sandbox/train:1": {
    seconds: 1200,
    exitCode: 0,
    lines: paced(3, [
      "[simulated] Training on 50,000 samples",
      ...count(399).map((step) => `step ${step}/399  loss ${(2.3 / Math.sqrt(step)).toFixed(4)}`),
    ]),
  },
  "sandbox/finetune:1": finetune(),
  "sandbox/crash:1": {
    seconds: 3,
    exitCode: 1,
    lines: paced(0.5, [
      "[simulated] Loading the model",
      "Traceback (most recent call last):",
      '  File "train.py", line 31, in <module>',
      "    activations = model(batch.cuda())",
      "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 GiB",
    ]),
  },
  "sandbox/on-cpu:1": {
    seconds: 1200,
    exitCode: 0,
    lines: [
      ...paced(0, [
        "[simulated] Fitting 2,100 spectra",
        "WARNING:jax._src.xla_bridge: An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.",
        ...count(2100).map((spectrum) => `read spectrum ${spectrum}`),
      ]),
      ...paced(
        30,
        count(40).map((step) => `step ${step}/2000  loss ${(3 / Math.sqrt(step)).toFixed(3)}  (30 s/step)`),
      ),
    ],
  },
  "sandbox/torchrun:1": {
    seconds: 3,
    exitCode: 1,
    lines: paced(0.2, [
      "[simulated] torchrun --nproc_per_node=2 train.py",
      "[rank1]: Traceback (most recent call last):",
      '[rank1]:   File "train.py", line 12, in <module>',
      "[rank1]:     torch.cuda.set_device(local_rank)",
      "[rank1]: RuntimeError: CUDA error: invalid device ordinal",
      "E0302 14:00:03.000000 1 api.py:874] failed (exitcode: 1) local_rank: 1 (pid: 69) of binary: python",
      "Traceback (most recent call last):",
      '  File "torchrun", line 8, in <module>',
      "    sys.exit(main())",
      "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: train.py FAILED",
    ]),
  },
  [FILES_IMAGE]: { seconds: 86_400, exitCode: 0, lines: paced(0, ["[simulated] The sandbox executes no command."]) },
  "sandbox/hello:1": { seconds: 0, exitCode: 0, lines: paced(0, ["[simulated] Hello"]) },
  "sandbox/plot:1": {
    seconds: 2,
    exitCode: 0,
    lines: paced(0.5, ["[simulated] Training for 40 steps", "Wrote /output/loss.csv and /output/loss.png"]),
    outputs: lossCurve,
  },
  "sandbox/chatty:1": {
    seconds: 3,
    exitCode: 0,
    lines: paced(0.001, [
      "[simulated] A long log",
      ...count(2000).map((block) => `\u001b[32mblock ${block}\u001b[0m hashed`),
    ]),
  },
};

/** `memory` is in MiB. */
interface SimulatedGpu {
  readonly model: string;
  readonly memory: number;
}

function largeModel({ model, memory }: SimulatedGpu): Script {
  const fits = memory >= 20 * 1024;
  const ending = fits
    ? ["Generated 256 tokens", "Done"]
    : [
        "Traceback (most recent call last):",
        '  File "generate.py", line 14, in <module>',
        '    model.to("cuda")',
        `torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of ${(memory / 1024).toFixed(2)} GiB`,
      ];
  const lines = paced(0.4, [`[simulated] Loading 20 GiB of weights onto ${model}`, ...ending]);
  return { seconds: 2, exitCode: fits ? 0 : 1, lines };
}

export const isPreset = (image: string): boolean => Object.values(PRESETS).includes(image);

/** Stands in for a registry, which has only the sandbox's own images and the presets. */
export function scriptFor(
  image: string,
  command: string,
  gpu: SimulatedGpu,
  env: ReadonlyMap<string, string> = new Map(),
): Script | undefined {
  if (image === TUNING_IMAGE) return tune(env);
  if (image === "sandbox/large-model:1") return largeModel(gpu);
  if (!isPreset(image)) return Object.hasOwn(IMAGES, image) ? IMAGES[image] : undefined;
  if (command.includes("idle=0")) return { seconds: 86_400, exitCode: 0, lines: [] };
  const lines = command.includes(SMI_COMMAND)
    ? ["[simulated] NVIDIA-SMI 550.54.15  CUDA Version: 12.4", `${gpu.model}, ${gpu.memory} MiB, 550.54.15`]
    : ["[simulated] The sandbox compiles and executes nothing.", "On a real cluster, your program's output is here."];
  return { seconds: 1, exitCode: 0, lines: paced(0, lines) };
}
