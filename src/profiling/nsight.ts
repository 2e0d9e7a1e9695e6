import { groupBy } from "../util/collections.ts";
import type { Launch } from "./launch.ts";
import { decimal, millisecondsIn } from "./numbers.ts";

const DURATION = "gpu__time_duration.sum";
const L1_HITS = "l1tex__t_sector_hit_rate.pct";
const L2_SECTORS = "lts__t_sectors_srcunit_tex.sum";
const SECTOR_BYTES = 32;
/** This is far more than 50 launches print. The limit exists because the program itself may print millions of lines. */
const MAX_ROWS = 50_000;

export const NCU_ARGUMENTS: readonly string[] = [
  ["--csv", "--page", "raw", "--print-units", "base"],
  // The simulators print mangled names.
  ["--print-kernel-base", "mangled"],
  // Older versions would not follow a script to the program that it starts.
  ["--target-processes", "all"],
  // Only each kernel's first launch is profiled, so that a long loop over one kernel does not crowd out the next.
  ["--kernel-id", ":::1", "--launch-count", "50"],
  // The clocks stay as in the plain pass, and as others on the GPU expect them.
  ["--clock-control", "none"],
  ["--metrics", [DURATION, L1_HITS, L2_SECTORS].join()],
].flat();

interface Reading {
  readonly symbol: string;
  readonly metric: string;
  readonly unit: string;
  readonly value: string;
}

/** The details page has a row for each metric. The raw page has a column for each, under a row of units. */
function readings(log: string): Reading[] {
  const lines = log.split("\n").filter((line) => line.startsWith('"') && /",?$/.test(line));
  const start = lines.findIndex((line) => line.startsWith('"ID"'));
  const [header = [], ...body] = lines
    .slice(start, start + MAX_ROWS)
    .map((line) => line.slice(1, line.lastIndexOf('"')).split('","', 5000));
  const [kernel = -1, name = -1] = ["Kernel Name", "Metric Name"].map((title) => header.indexOf(title));
  const columns = [DURATION, L1_HITS, L2_SECTORS].map((metric) => ({ metric, at: header.indexOf(metric) }));
  return body.flatMap((row) => {
    const symbol = row[kernel]?.slice(0, 4000);
    if (!symbol) return [];
    if (name < 0)
      return columns.map(({ metric, at }) => ({ symbol, metric, unit: body[0]?.[at] ?? "", value: row[at] ?? "" }));
    const [metric = "", unit = "", value = ""] = row.slice(name);
    return [{ symbol, metric, unit, value }];
  });
}

/** `ncu` follows the locale: 997.632 is a whole number of nanoseconds in Spanish, but never of a larger unit. */
function amount({ unit, value }: Reading): number {
  return decimal(/^(ns|sector)/.test(unit) ? value.replaceAll(/[.,](?=\d{3}(?!\d))/g, "") : value);
}

const finite = (value: number): number | undefined => (Number.isFinite(value) ? value : undefined);

export function readNsight(log: string): Launch[] {
  return [...groupBy(readings(log), ({ symbol }) => symbol)].map(([symbol, own]) => {
    const first = (...names: string[]): Reading =>
      own.find(({ metric }) => names.includes(metric)) ?? { symbol, metric: "", unit: "", value: "" };
    const duration = first(DURATION, "Duration");
    return {
      symbol,
      ms: finite(amount(duration) * millisecondsIn(duration.unit)) || undefined,
      l2Bytes: finite(amount(first(L2_SECTORS)) * SECTOR_BYTES),
      // Counters from different replays can put a hit rate a little over 100.
      l1MissPercent: finite(Math.max(0, 100 - amount(first(L1_HITS, "L1/TEX Hit Rate")))),
    };
  });
}
