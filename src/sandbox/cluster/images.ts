/** A script in place of a program. No user's command is ever executed. */
export interface Script {
  /** Each with the second at which it is printed. */
  readonly lines: readonly (readonly [second: number, text: string])[];
  readonly seconds: number;
  readonly exitCode: number;
}

const paced = (step: number, lines: readonly string[]): Script["lines"] =>
  lines.map((text, index) => [index * step, text]);
const count = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

/** The sandbox's registry. Any other image does not exist. */
export const IMAGES: Readonly<Record<string, Script>> = {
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
  "sandbox/chatty:1": {
    seconds: 3,
    exitCode: 0,
    lines: paced(0.001, [
      "[simulated] A long log",
      ...count(2000).map((block) => `\u001b[32mblock ${block}\u001b[0m hashed`),
    ]),
  },
};
