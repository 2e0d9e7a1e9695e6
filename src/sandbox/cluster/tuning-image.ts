import type { Script } from "./simulated-pod.ts";

export const TUNING_IMAGE = "sandbox/tune:1";

const EPOCHS = 4;

/** This script's figures depend on the variables `lr`, `batch` and `seed`, so that a sweep has something to find. */
export function tune(env: ReadonlyMap<string, string>): Script {
  const number = (name: string, usual: number): number => Number(env.get(name) ?? usual);
  const [lr, batch, seed] = [number("lr", 0.01), number("batch", 32), number("seed", 1)];
  const start = `[simulated] Training with batches of ${batch}`;
  const crash = (error: string): Script => ({
    seconds: 1,
    exitCode: 1,
    lines: [start, "Traceback (most recent call last):", '  File "train.py", line 9, in <module>', error].map(
      (text) => [0, text],
    ),
  });
  if (!(lr > 0 && batch > 0 && Number.isFinite(seed))) return crash("ValueError: lr, batch and seed must be numbers");
  if (batch > 256) return crash(`torch.OutOfMemoryError: CUDA out of memory. Tried to allocate ${batch / 32} GiB`);

  // A rate of 0.01 is best, and one of 1 or more diverges.
  const floor =
    0.2 + 0.12 * (Math.log10(lr) + 2) ** 2 + 0.05 * Math.log10(lr) + batch / 4000 + 0.02 * Math.sin(seed * 2.3);
  const epochs = Array.from({ length: EPOCHS }, (_, index) => {
    const loss = lr >= 1 ? Number.NaN : floor + 2 / 3 ** (index + 1);
    const shown = (value: number): string => value.toFixed(4).toLowerCase();
    return [
      index / 2,
      `epoch ${index + 1}/${EPOCHS}  loss=${shown(loss)}  accuracy=${shown(Math.exp(-loss / 2))}`,
    ] as const;
  });
  return { seconds: EPOCHS / 2, exitCode: 0, lines: [[0, start], ...epochs] };
}
