const STEPS = 180;
const STEPS_A_SECOND = 2;
const EPOCHS = 3;

const clock = (seconds: number): string =>
  [seconds / 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");

/** Under `TQDM_POSITION=-1`, tqdm gives each redraw a line, and then moves the cursor back up. */
function redraw(step: number): string {
  const percent = Math.round((100 * step) / STEPS);
  const times = `${clock(step / STEPS_A_SECOND)}<${clock((STEPS - step) / STEPS_A_SECOND)}`;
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
    redraw(step),
  ];
}

/** This script prints what Hugging Face's Trainer does: a bar over all steps, and a falling loss. */
export const FINETUNE = {
  seconds: STEPS / STEPS_A_SECOND + 1,
  exitCode: 0,
  lines: [
    [0, "[simulated] Fine-tuning on 5,760 samples"] as const,
    ...Array.from({ length: STEPS }, (_, index) => index + 1).flatMap((step) =>
      printedAt(step).map((text) => [step / STEPS_A_SECOND, text] as const),
    ),
    [STEPS / STEPS_A_SECOND, "Saved the model"] as const,
  ],
};
