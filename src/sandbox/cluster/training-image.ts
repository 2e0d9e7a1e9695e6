import type { Script } from "./simulated-pod.ts";

const STEPS = 180;
const STEPS_A_SECOND = 2;
const EPOCHS = 3;

const clock = (seconds: number): string =>
  [seconds / 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");

/** Under `TQDM_POSITION=-1`, tqdm gives each redraw a line, and then moves the cursor back up. */
function redraw(step: number, second: number): string {
  const percent = Math.round((100 * step) / STEPS);
  const times = `${clock(second)}<${clock((STEPS - step) / STEPS_A_SECOND)}`;
  const bar = "█".repeat(percent / 10).padEnd(10);
  return `\r${String(percent).padStart(3)}%|${bar}| ${step}/${STEPS} [${times},  ${STEPS_A_SECOND}.00it/s]\u001b[A`;
}

function printedAt(step: number): string[] {
  const epoch = ((EPOCHS * step) / STEPS).toFixed(2);
  const loss = 0.3 + 2 * Math.exp(-step / 40) + 0.04 * Math.sin(step * 1.7);
  const accuracy = 0.93 - 0.6 * Math.exp(-step / 50);
  return [
    ...(step % 4 === 0 ? [`{'loss': ${loss.toFixed(4)}, 'epoch': ${epoch}}`] : []),
    ...(step % 30 === 0 ? [`{'eval_accuracy': ${accuracy.toFixed(4)}, 'epoch': ${epoch}}`] : []),
    ...(step % 12 === 0 ? [`Saved checkpoint-${step}`] : []),
  ];
}

/** This script prints what Hugging Face's Trainer does after step `from`: a bar over all steps, and a falling loss. */
export function finetune(from = 0): Script {
  const seconds = (STEPS - from) / STEPS_A_SECOND;
  const steps = Array.from({ length: STEPS - from }, (_, index) => from + index + 1);
  return {
    seconds: seconds + 1,
    exitCode: 0,
    lines: [
      [0, from > 0 ? `[simulated] Going on from checkpoint-${from}` : "[simulated] Fine-tuning on 5,760 samples"],
      ...steps.flatMap((step) => {
        const second = (step - from) / STEPS_A_SECOND;
        return [...printedAt(step), redraw(step, second)].map((text) => [second, text] as const);
      }),
      [seconds, "Saved the model"],
    ],
    after: (log) => finetune(Number(log.match(/(?<=checkpoint-)\d+/g)?.at(-1) ?? from)),
  };
}
