import { maxBy } from "../util/collections.ts";
import { decimal, millisecondsIn } from "./numbers.ts";

/** A figure that the program printed, with its line, so that the reader can see whether it is the right one. */
export interface Printed {
  readonly value: number;
  readonly unit: "ms" | "GB/s" | "GFLOPS";
  readonly line: string;
}

const NUMBER = String.raw`\d(?:[\d.,]{0,24}\d)?(?:e[+-]?\d\d?)?`;
const RATE = String.raw`[MGT](?:i?B/s(?:ec)?|FLOP/?s)`;
const TIME = String.raw`(?:[mnuµμ]|mill?i|micro|nano)?s(?:ecs?|econds?|eg|egundos?)?`;
const FIGURE = new RegExp(String.raw`(?<![\w.,-])(${NUMBER}) ?(?:(${RATE})|(${TIME}))(?![\p{L}\d/])`, "giu");
/** Matches a unit before its figure, as in `Time (ms): 1.2` and `GFLOPS = 80`. */
const UNIT_FIRST = new RegExp(
  String.raw`(?:[(\[](${RATE}|${TIME})[)\]]|(?<!\d ?)(${RATE}))\s*[:=]\s*(${NUMBER})`,
  "giu",
);

const OF_THE_GPU = /kernel|gpu|cuda/i;
const OF_SOMETHING_ELSE =
  /cpu|host|se[cq]uen[ct]ial|serial|cop[yi]|memcpy|transfer|h2d|d2h|htod|dtoh|alloc|total|warm|calent|\binit|inici|compil|peak|pico|theor|te[oó]ric/i;
const OF_TIME = /time|tiempo|elapsed|dura[ct]i/i;

function converted(amount: number, rate: string | undefined, time: string): Omit<Printed, "line"> {
  if (!rate) return { value: amount * millisecondsIn(time), unit: "ms" };
  const bytesOrFlops = (/i/i.test(rate) ? 1024 : 1000) ** ("MGT".indexOf(rate.charAt(0).toUpperCase()) + 2);
  return { value: amount * (bytesOrFlops / 1e9), unit: /flop/i.test(rate) ? "GFLOPS" : "GB/s" };
}

/** A figure has rank 3 if it names this kernel, 2 if it says "kernel", 1 if it says "GPU", and otherwise 0. */
function figuresOn(line: string, kernel: string | undefined): (Printed & { rank: number })[] {
  const text = line.replaceAll(UNIT_FIRST, ": $3 $1$2");
  const matches = [...text.matchAll(FIGURE)];
  // So many matches are a series of readings, whose labels cannot be told apart.
  if (matches.length > 12) return [];
  let [from, label] = [0, ""];
  return matches.flatMap(({ 0: whole, 1: amount = "", 2: rate, 3: time = "", index }) => {
    const before = matches.length === 1 ? text : text.slice(from, index);
    from = index + whole.length;
    // In "CPU: 9 ms, 2 GB/s, GPU: 1 ms" the rate goes with the label before it.
    label = OF_THE_GPU.test(before) ? before : `${label} ${before}`;
    const words = label.split(/[^\p{L}\d_]/u);
    if (OF_SOMETHING_ELSE.test(words.filter((word) => word !== kernel).join(" "))) return [];
    const rank = kernel && words.includes(kernel) ? 3 : /kernel/i.test(label) ? 2 : Number(OF_THE_GPU.test(label));
    const figure = converted(decimal(amount), rate, time);
    return figure.value > 0 && (rank || rate || OF_TIME.test(label)) ? [{ ...figure, line: line.trim(), rank }] : [];
  });
}

/** Picks the best-ranked figures, and the last of equals. With several kernels, the line has to name this one. */
export function readPrinted(
  log: string,
  kernel: string | undefined,
  oneOfSeveral: boolean,
): { time?: Printed; rate?: Printed } {
  const name = kernel?.split("::").at(-1);
  const figures = log
    .split("\n")
    .filter((line) => line.length <= 300 && /\d/.test(line))
    .slice(-20_000)
    .flatMap((line) => figuresOn(line, name))
    .filter(({ rank }) => rank === 3 || !oneOfSeveral)
    .toReversed();
  const best = (isTime: boolean): Printed | undefined =>
    maxBy(
      figures.filter(({ unit }) => (unit === "ms") === isTime),
      ({ rank }) => rank,
    );
  return { time: best(true), rate: best(false) };
}
