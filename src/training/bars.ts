import { HOUR, MINUTE, SECOND } from "../util/duration.ts";

export interface Epoch {
  readonly number: number;
  readonly of?: number;
}

/** One redraw of a progress bar. Times are in milliseconds. */
export interface Redraw {
  readonly source: "tqdm" | "lightning" | "keras";
  readonly purpose: "work" | "evaluation" | "loading";
  readonly isNamed: boolean;
  readonly step: number;
  readonly steps: number;
  readonly elapsed: number;
  readonly left?: number;
  readonly epoch?: Epoch;
}

const TQDM =
  /%\|[^|]{0,400}\| ?([\d.]{1,15}[kMG]?)\/([\d.]{1,15}[kMG]?) \[([\d:]{1,12})<([\d:]{1,12}|\?)([^,\]]{0,4},[^,\]]{0,40})?/;
/** Keras' downloads and predictions have no figures after the time, so they do not match. */
const KERAS =
  /^ {0,12}(\d{1,9})\/(\d{1,9}) (?:━{1,60} |\[[=>.]{1,60}\] )?(?:- )?(?:ETA: )?([\d:]{1,12})s?(?: -)?(?: (\d{1,6})(s|ms|us)\/step| \d{1,6}m?s\/epoch - \S{1,16})? - [\w/]{1,60}: /;
const LOADING =
  /\b(?:(?:down|up)?load(?:ing)?|fetching|extracting|resolving|tokeniz\w{1,5}|saving|writing|split)\b|^(?:map|filter)\b(?![:=] ?\d\.)/i;
const EVALUATION = /\b(?:eval|valid|val\b|test|predict|sanity)/i;
const EPOCH = /\bepoch:? ?[[(]? {0,3}(\d{1,6})(?: ?(?:\/|of) ?(\d{1,6}))?/i;
const EPOCH_HEADING = /^\W{0,40}epoch:? ?\[?(\d{1,6}) ?(?:\/|of) ?(\d{1,6})\W{0,40}$/i;
const EPOCH_SETTING = /(?:\b(?:max|num|n)_|(?<![\w-]|[a-z] ))epochs["']? ?[=:] ?(\d{1,6})\b/i;

const SCALES: Readonly<Record<string, number>> = { k: 1e3, M: 1e6, G: 1e9 };
const UNITS: Readonly<Record<string, number>> = { s: SECOND, ms: 1, us: 0.001 };

const countOf = (text: string): number => Math.round(Number.parseFloat(text) * (SCALES[text.slice(-1)] ?? 1));

function timeOf(clock: string): number {
  const [seconds = 0, minutes = 0, hours = 0] = clock.split(":").map(Number).toReversed();
  return hours * HOUR + minutes * MINUTE + seconds * SECOND;
}

function epochIn(found: RegExpExecArray | null): Epoch | undefined {
  return found ? { number: Number(found[1]), of: Number(found[2]) || undefined } : undefined;
}

function tqdmRedraw(line: string): Redraw | undefined {
  const found = TQDM.exec(line);
  if (!found) return undefined;
  const [, step = "", steps = "", elapsed = "", left = "?", rate = ""] = found;
  const label = line.slice(0, Math.max(0, found.index - 3)).trim();
  const isLoading = LOADING.test(label) || /B\/s|s\/B| examples/.test(rate);
  const isEvaluation = EVALUATION.test(label) && !/train/i.test(label);
  return {
    source: line.includes("v_num=") ? "lightning" : "tqdm",
    purpose: isLoading ? "loading" : isEvaluation ? "evaluation" : "work",
    isNamed: label !== "",
    step: countOf(step),
    steps: countOf(steps),
    elapsed: timeOf(elapsed),
    left: left === "?" ? undefined : timeOf(left),
    epoch: epochIn(EPOCH.exec(label)),
  };
}

/** Keras shows the time left during an epoch, and the time that it took at its end. */
function kerasRedraw(line: string): Redraw | undefined {
  const found = KERAS.exec(line);
  if (!found) return undefined;
  const [step, steps, time] = [Number(found[1]), Number(found[2]), timeOf(found[3] ?? "")];
  const bar = { source: "keras", purpose: "work", isNamed: false, step, steps } as const;
  if (step >= steps) return { ...bar, elapsed: time, left: 0 };
  // Both times are rounded to a whole unit, so the one with more digits gives the pace.
  const shown = Number(found[4]);
  const pace = shown > time / SECOND ? shown * (UNITS[found[5] ?? ""] ?? 0) : time / (steps - step);
  return { ...bar, elapsed: step * pace, left: time };
}

export function redrawIn(line: string): Redraw | undefined {
  const redraw = tqdmRedraw(line) ?? kerasRedraw(line);
  return redraw && redraw.steps > 0 && redraw.step <= redraw.steps && redraw.elapsed >= 0 ? redraw : undefined;
}

/** Reads a line such as `Epoch 2/5`, which announces the next bar. One with more words may sum up an epoch that is over. */
export const epochHeadingIn = (line: string): Epoch | undefined => epochIn(EPOCH_HEADING.exec(line));

/** Lightning's bar does not say how many epochs there are, but a program that prints its settings does. */
export const epochSettingIn = (line: string): number | undefined => Number(EPOCH_SETTING.exec(line)?.[1]) || undefined;
