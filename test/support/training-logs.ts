// These logs are written in each library's format.

export const UP = "\u001b[A";

const two = (number) => String(Math.floor(number)).padStart(2, "0");
const clock = (seconds) =>
  `${seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : ""}${two((seconds % 3600) / 60)}:${two(seconds % 60)}`;

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** One redraw of tqdm, at `pace` seconds a step. */
export function tqdm(step, steps, { label, pace = 1, elapsed = step * pace, postfix } = {}) {
  const percent = Math.round((100 * step) / steps);
  const bar = "█".repeat(percent / 10).padEnd(10);
  const times =
    step === 0 ? "00:00<?, ?it/s" : `${clock(elapsed)}<${clock((steps - step) * pace)},  ${pace.toFixed(2)}s/it`;
  return `\r${label ? `${label}: ` : ""}${String(percent).padStart(3)}%|${bar}| ${step}/${steps} [${times}${postfix ? `, ${postfix}` : ""}]`;
}

/** Every redraw from step 0 to step `to`. */
export const bar = (to, steps, options) =>
  range(0, to)
    .map((step) => tqdm(step, steps, options))
    .join("");

/** A bar below another, or any bar under TQDM_POSITION=-1. */
export const nested = (to, steps, options) =>
  range(0, to)
    .map((step) => `\n${tqdm(step, steps, options)}${UP}`)
    .join("");

/** What `tqdm.write` prints. */
export const written = (text) => `\r${" ".repeat(45)}\r${text}\n`;

/** One redraw of Keras 3, at half a second a step. */
export function keras(step, steps, figures) {
  const seconds = Math.floor((step === steps ? steps : steps - step) / 2);
  const time = seconds > 60 && step < steps ? `${Math.floor(seconds / 60)}:${two(seconds % 60)}` : `${seconds}s`;
  const cells = Math.floor((20 * step) / steps);
  const drawn = `\u001b[32m${"━".repeat(cells)}\u001b[0m\u001b[37m${"━".repeat(20 - cells)}\u001b[0m`;
  const count = `${String(step).padStart(String(steps).length)}/${steps}`;
  return `${"\b".repeat(70)}\r\u001b[1m${count}\u001b[0m ${drawn} \u001b[1m${time}\u001b[0m 500ms/step - ${figures}${step === steps ? "\n" : ""}`;
}
