// Made-up figures in the tools' own formats. By default the real GPU takes 1.25 ms, moves 320 GB/s through L2 and
// misses 50% in L1; GPGPU-Sim has 1.5 ms, 280 GB/s and 60%; Accel-Sim has 1.2 ms, 336 GB/s and 45%.
export const SAXPY = "_Z5saxpyifPfS_";

const quoted = (cells) => cells.map((cell) => `"${cell}"`).join();
const CONNECTED = "==PROF== Connected to process 41 (/work/saxpy)";
const DISCONNECTED = "==PROF== Disconnected from process 41";

/** The log file of `ncu --csv`. */
export function ncuOutput(launches = [{}], { page = "raw", locale = "en-US" } = {}) {
  const titles = [
    "ID",
    "Process ID",
    "Process Name",
    "Host Name",
    "Kernel Name",
    "Context",
    "Stream",
    "Block Size",
    "Grid Size",
    "Device",
    "CC",
  ];
  const metrics = ["gpu__time_duration.sum", "l1tex__t_sector_hit_rate.pct", "lts__t_sectors_srcunit_tex.sum"];
  const units = ["ns", "%", "sector"];
  const rows = launches.flatMap(({ symbol = SAXPY, ns = 1_250_000, hitRate = 50, sectors = 12_500_000 }, id) => {
    const start = [id, 41, "saxpy", "127.0.0.1", symbol, 1, 7, "(256, 1, 1)", "(4096, 1, 1)", 0, "8.6"];
    const values = [ns, hitRate, sectors].map((value) => value.toLocaleString(locale));
    if (page === "raw") return [quoted([...start, ...values])];
    return metrics.map(
      (metric, at) => `${quoted([...start, "Command line profiler metrics", metric, units[at], values[at]])},`,
    );
  });
  const header =
    page === "raw"
      ? [quoted([...titles, ...metrics]), quoted([...titles.map(() => ""), ...units])]
      : [quoted([...titles, "Section Name", "Metric Name", "Metric Unit", "Metric Value", "Rule Name"])];
  return [CONNECTED, DISCONNECTED, ...header, ...rows, ""].join("\n");
}

/** The log file of an `ncu` that measured nothing: by default, for want of permission. */
export function ncuFailure(error = "ERR_NVGPUCTRPERM - no permission for the counters of device 0") {
  return [
    CONNECTED,
    ...(error ? [`==ERROR== ${error}`] : []),
    DISCONNECTED,
    "==WARNING== No kernels were profiled.",
    "",
  ].join("\n");
}

function simulation(launches, announce, { coreMhz = 1200, interconnectMhz = coreMhz, stopped = false }) {
  const total = { cycles: 0, accesses: 0, misses: 0 };
  const clocks = [coreMhz, interconnectMhz, coreMhz, 850].map((mhz) => (mhz * 1e6).toFixed(6));
  const blocks = launches.map(({ symbol = SAXPY, cycles, l2Bandwidth, accesses = 1_000_000, misses }, index) => {
    total.cycles += cycles;
    total.accesses += accesses;
    total.misses += misses;
    const uids = symbol.split(" ").map((_, at) => index + at + 1);
    return `${announce(symbol, index + 1)}
kernel_name = ${symbol} 
kernel_launch_uid = ${uids.join(" ")} 
gpu_sim_cycle = ${cycles}
gpu_tot_sim_cycle = ${total.cycles}
L2_BW  = ${l2Bandwidth.toFixed(4).padStart(12)} GB/Sec
L2_BW_total  =     111.0000 GB/Sec
L1D_cache:
\tL1D_total_cache_accesses = ${total.accesses}
\tL1D_total_cache_misses = ${total.misses}
\tL1D_total_cache_miss_rate = ${(total.misses / total.accesses).toFixed(4)}

gpgpu_simulation_time = 0 days, 0 hrs, 7 min, 5 sec (425 sec)
`;
  });
  const limit =
    "kernel_name = \nkernel_launch_uid = \ngpu_sim_cycle = 9\nGPGPU-Sim: ** break due to reaching the maximum cycles (or instructions) **\n";
  return `

        *** GPGPU-Sim Simulator Version 4.2.0  [build sample] ***

GPGPU-Sim uArch: clock freqs: ${clocks.join(":")}
${blocks.join("")}${stopped ? limit : ""}GPGPU-Sim: *** exit detected ***
`;
}

export function gpgpuSimOutput(launches = [{}], options = {}) {
  const filled = launches.map((launch) => ({ cycles: 1_800_000, l2Bandwidth: 280, misses: 600_000, ...launch }));
  return simulation(filled, (symbol) => `GPGPU-Sim PTX: pushing kernel '${symbol}' to stream 0`, options);
}

export function accelSimOutput(launches = [{}], options = {}) {
  const filled = launches.map((launch) => ({ cycles: 1_440_000, l2Bandwidth: 336, misses: 450_000, ...launch }));
  const announce = (symbol, uid) =>
    `Processing kernel ./traces/kernel-${uid}.traceg\nlaunching kernel name: ${symbol} uid: ${uid}`;
  return `Accel-Sim [build sample]${simulation(filled, announce, options)}`;
}
