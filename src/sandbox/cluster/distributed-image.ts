import type { Script } from "./simulated-pod.ts";

const STEPS = 12;

/** Stands in for a torchrun job across nodes. If it `breaks`, rank 1 runs out of memory, and exits after its partners. */
function distributed(rank: number, breaks: boolean): Script {
  const steps = Array.from({ length: breaks ? 3 : STEPS }, (_, index) => index + 1);
  const lines: Script["lines"] = [
    [0, `[simulated] torchrun train.py, as rank ${rank}. No pod talks to another.`],
    ...(rank === 0
      ? steps.map((step) => [step / 2, `step ${step}/${STEPS}  loss ${(2.3 / Math.sqrt(step)).toFixed(4)}`] as const)
      : []),
  ];
  if (!breaks) {
    const file = { name: "model.txt", data: Buffer.from("[simulated] The trained weights\n") };
    return { seconds: STEPS / 2, exitCode: 0, lines, outputs: () => Promise.resolve([file]) };
  }
  const traceback = [
    "Traceback (most recent call last):",
    '  File "train.py", line 48, in <module>',
    "    loss.backward()",
    rank === 1
      ? "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 6.00 GiB"
      : "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.1]:41873",
  ];
  return {
    seconds: rank === 1 ? 4 : 2,
    exitCode: 1,
    lines: [...lines, ...traceback.map((line) => [2, `[rank${rank}]: ${line}`] as const)],
  };
}

export const distributedScriptFor = (image: string, rank: number): Script | undefined =>
  /^sandbox\/distributed(-crash)?:1$/.test(image) ? distributed(rank, image.includes("crash")) : undefined;
