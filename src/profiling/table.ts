import { code, joined, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { chooseKernel } from "./kernel.ts";
import type { Launch } from "./launch.ts";
import { readNsight } from "./nsight.ts";
import { type Printed, readPrinted } from "./printed.ts";
import { readSimulation, type Simulator } from "./simulator.ts";

export interface HandInInput {
  readonly run?: {
    readonly id: string;
    readonly gpuModel?: string;
    readonly isGpuShared?: boolean;
    /** The program's output in the plain pass. */
    readonly log: string;
    /** The duration of the whole process in the plain pass, in milliseconds. */
    readonly wallTime?: number;
    /** The text of `ncu`'s log file. */
    readonly ncu?: string;
    readonly missing?: "no-profiler" | "not-profiled" | "program-failed" | "results-unreadable";
  };
  readonly gpgpuSim?: string;
  readonly accelSim?: string;
  /** The kernel that the user chose among several. */
  readonly kernel?: string;
}

/** A figure and where it comes from, or no figure and why. */
export interface Cell {
  readonly value?: number;
  readonly note: Text;
}

export interface Row {
  readonly label: Text;
  /** GPGPU-Sim's cell comes first, then Accel-Sim's. */
  readonly simulated: readonly Cell[];
  readonly real: Cell;
  /** Each simulator's discrepancy, in percent. One that is missing without a note lacks one of its two figures. */
  readonly discrepancies: readonly Partial<Cell>[];
}

const cell = (value: number | undefined, source: Text, reason: Text): Cell => ({
  value,
  note: value === undefined ? reason : source,
});
const quoted = ({ value, line }: Printed): Cell => ({ value, note: say("handIn.printed", { line: code(line) }) });
const l2Rate = ({ l2Bytes, ms }: Partial<Launch> = {}): number | undefined =>
  ms && l2Bytes !== undefined ? l2Bytes / ms / 1e6 : undefined;

function whyUnprofiled(run: HandInInput["run"], launches: readonly Launch[], chosen: Launch | undefined): Text {
  if (!run) return say("handIn.noRun");
  if (run.missing) return say(`handIn.${run.missing}`);
  const log = run.ncu ?? "";
  if (log.includes("ERR_NVGPUCTRPERM")) {
    return say("handIn.permission", {
      cause: say("cause.profiler-permission"),
      fix: say("advice.profiler-permission"),
    });
  }
  if (log.includes("driver resource was unavailable")) return say("handIn.countersBusy");
  const error = /^==ERROR== (.{1,200})/m.exec(log)?.[1];
  if (error) return say("handIn.profilerError", { error: code(error) });
  if (launches.length > 0) return say(chosen ? "handIn.noMetric" : "handIn.otherKernels");
  return say(log.includes("No kernels were profiled") ? "handIn.noLaunch" : "handIn.results-unreadable");
}

function whyUnsimulated(
  option: Simulator,
  launches: readonly Launch[] | undefined,
  chosen: Launch | undefined,
): Text | undefined {
  if (!launches) return say("handIn.noFile", { option: code(option) });
  if (!chosen) return say(launches.length > 0 ? "handIn.otherKernels" : "handIn.noStatistics");
  return chosen.flaw && say(`handIn.${chosen.flaw}`);
}

function row(label: Text, simulated: readonly Cell[], real: Cell, incomparable?: Text): Row {
  const discrepancies = simulated.map(({ value }) => {
    if (value === undefined || real.value === undefined) return {};
    if (incomparable || real.value === 0) return { note: incomparable ?? say("handIn.realIsZero") };
    return { value: (100 * (value - real.value)) / real.value };
  });
  return { label, simulated, real, discrepancies };
}

export function handInTable({ run, gpgpuSim, accelSim, kernel }: HandInInput): { kernel?: string; rows: Row[] } {
  if (!run && gpgpuSim === undefined && accelSim === undefined) throw new UserError(say("handIn.nothing"));
  const simulations = (
    [
      ["gpgpu-sim", gpgpuSim],
      ["accel-sim", accelSim],
    ] as const
  ).map(([option, output]) => ({
    option,
    launches: output === undefined ? undefined : readSimulation(output, option),
  }));
  // A program that failed may have printed a time for work that it never did.
  const sound = run?.missing === "program-failed" ? undefined : run;
  const profiled = readNsight(sound?.ncu ?? "");
  const choice = chooseKernel(
    [profiled, ...simulations.map(({ launches }) => launches ?? [])],
    kernel?.trim() || undefined,
  );
  const [real, ...chosen] = choice.launches;
  const { time, rate } = readPrinted(sound?.log ?? "", choice.name, choice.oneOfSeveral);

  const unprofiled = whyUnprofiled(run, profiled, real);
  const simulated = (valueOf: (launch: Launch) => number | undefined, source: Text, reason: Text): Cell[] =>
    simulations.map(({ option, launches }, index) => {
      const launch = chosen[index];
      return cell(launch && valueOf(launch), source, whyUnsimulated(option, launches, launch) ?? reason);
    });
  const print = (example: string): Text =>
    say("handIn.print", { line: code(`${choice.name ?? "Kernel"}: ${example}`) });
  const [printTime, printRate] = [print("1.23 ms"), print("45.6 GB/s")];
  const unprinted = (advice: Text): Text => (sound ? joined(" ", say("handIn.unprinted"), advice) : unprofiled);

  const times = simulated(({ ms }) => ms, say("handIn.cycles"), say("handIn.noStatistics"));
  const timeRow = (): Row => {
    const label = say("handIn.time");
    if (time) {
      const { value, note } = quoted(time);
      const check = real?.ms && say("handIn.profiledToo", { ms: real.ms });
      return row(label, times, { value, note: joined(" ", note, say("handIn.oneLaunch"), check) });
    }
    if (real?.ms)
      return row(label, times, { value: real.ms, note: joined(" ", say("handIn.profiledTime"), printTime) });
    const whole = cell(sound?.wallTime, joined(" ", say("handIn.wholeProcess"), printTime), unprinted(printTime));
    return row(whole.value === undefined ? label : say("handIn.processTime"), times, whole, say("handIn.incomparable"));
  };
  // The program knows how much work its kernel does. Where it does not say, all three tools count the L2 traffic.
  const rateRow = rate
    ? row(
        say("handIn.throughput", { unit: rate.unit }),
        simulated(
          ({ ms }) => time && ms && (rate.value * time.value) / ms,
          say("handIn.sameWork"),
          joined(" ", say("handIn.unknownWork"), printTime),
        ),
        quoted(rate),
      )
    : row(
        say("handIn.l2Throughput"),
        simulated(l2Rate, say("handIn.simulatedL2"), say("handIn.noL2")),
        cell(l2Rate(real), joined(" ", say("handIn.profiledL2"), printRate), unprinted(printRate)),
      );
  const missRow = row(
    say("handIn.l1"),
    simulated(({ l1MissPercent }) => l1MissPercent, say("handIn.simulatedL1"), say("handIn.noL1")),
    cell(real?.l1MissPercent, say("handIn.profiledL1"), unprofiled),
  );
  return { kernel: choice.name, rows: [timeRow(), rateRow, missRow] };
}
