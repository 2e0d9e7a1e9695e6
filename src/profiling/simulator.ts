import { code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { groupBy } from "../util/collections.ts";
import type { Launch } from "./launch.ts";

/** These names match the command's options. */
export type Simulator = "gpgpu-sim" | "accel-sim";

const CLOCKS = /^GPGPU-Sim uArch: clock freqs: ([1-9]\d{0,12})\.\d{1,9}:([1-9]\d{0,12})\./m;
// The line must be complete, since a file may stop in the middle of a number.
const STATISTIC =
  /^\t?(kernel_name|kernel_launch_uid|gpu_sim_cycle|L2_BW|L1D_total_cache_(?:accesses|misses)) {1,2}=(.{0,4000})\n/gm;

/** Accel-Sim is built on GPGPU-Sim and prints its banner too, but replays traces where GPGPU-Sim runs PTX. */
function writerOf(output: string): Simulator | undefined {
  if (output.includes("GPGPU-Sim PTX: pushing kernel")) return "gpgpu-sim";
  return /Accel-Sim \[build|^Processing kernel .{1,500}\.traceg/m.test(output) ? "accel-sim" : undefined;
}

type Block = Map<string, string>;

/** The statistics that follow each launch. */
function blocksOf(output: string): Block[] {
  const blocks: Block[] = [];
  for (const [, name = "", value = ""] of output.matchAll(STATISTIC)) {
    if (name === "kernel_name") blocks.push(new Map());
    blocks.at(-1)?.set(name, value.trim());
  }
  return blocks;
}

const count = (block: Block | undefined, name: string): number =>
  Number(/^\d{1,20}(\.\d{1,9})?/.exec(block?.get(name) ?? "")?.[0]);

export function readSimulation(output: string, option: Simulator): Launch[] {
  const writer = writerOf(output) ?? option;
  if (writer !== option) throw new UserError(say("handIn.wrongOption", { option: code(option), other: code(writer) }));
  const clocks = CLOCKS.exec(output);
  if (!clocks) throw new UserError(say("handIn.notSimulator", { option: code(option) }));
  const [coreHertz, interconnectHertz] = [Number(clocks[1]), Number(clocks[2])];

  const blocks = blocksOf(output);
  // At its limit GPGPU-Sim prints the unfinished launch as if it were whole, and then once more with no name.
  const stopped = output.includes("** break due to reaching the maximum cycles");
  const unfinished = stopped ? blocks.findLast((block) => block.get("kernel_name")) : undefined;

  const launches = blocks.flatMap((block, index): Launch[] => {
    const [symbol, cycles] = [block.get("kernel_name"), count(block, "gpu_sim_cycle")];
    if (!symbol || !cycles) return [];
    if (block.get("kernel_launch_uid")?.includes(" ")) {
      return symbol.split(" ").map((each) => ({ symbol: each, flaw: "overlapped" }));
    }
    if (block === unfinished) return [{ symbol, flaw: "cutShort" }];
    // Cycles and L2_BW start again with each launch, while the cache's counters run on.
    const added = (name: string): number => count(block, name) - (index && count(blocks[index - 1], name));
    const [accesses, misses] = [added("L1D_total_cache_accesses"), added("L1D_total_cache_misses")];
    // The simulator works L2_BW out as if the core's cycles were the interconnect's.
    const l2Bytes = (count(block, "L2_BW") * 1e9 * cycles) / interconnectHertz;
    return [
      {
        symbol,
        ms: (cycles * 1000) / coreHertz,
        l2Bytes: l2Bytes >= 0 ? l2Bytes : undefined,
        l1MissPercent: accesses > 0 && misses >= 0 ? (100 * misses) / accesses : undefined,
      },
    ];
  });
  return [...groupBy(launches, ({ symbol }) => symbol).values()].map(([first]) => first);
}
