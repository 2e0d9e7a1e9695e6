import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../src/locales/user-error.ts";
import { functionName } from "../../src/profiling/launch.ts";
import { readNsight } from "../../src/profiling/nsight.ts";
import { readPrinted } from "../../src/profiling/printed.ts";
import { readSimulation } from "../../src/profiling/simulator.ts";
import { handInCard } from "../../src/views/hand-in.ts";
import { words } from "../support/builders.ts";
import { accelSimOutput, gpgpuSimOutput, ncuFailure, ncuOutput, SAXPY } from "../support/profiles.ts";

const FILL = "_Z4fillPf";
const whole = (run = {}, rest = {}) => ({
  run: { id: "r1", log: "Kernel time: 1.2 ms\n100 GFLOPS\n", wallTime: 480, ncu: ncuOutput(), ...run },
  gpgpuSim: gpgpuSimOutput(),
  accelSim: accelSimOutput(),
  ...rest,
});
const tableOf = ({ sections }) =>
  sections[0].block
    .split("\n")
    .slice(1)
    .map((line) => line.trim().replaceAll(/ {2,}/g, "|"));
const notesOf = ({ sections }) => sections.flatMap(({ lines }) => lines.map((line) => words(line))).join("\n");

test.each([
  [SAXPY, "saxpy"],
  ["_Z3add4int4", "add"],
  ["_ZL4fillPf", "fill"],
  ["_ZN2ns5scaleIfEEvPT_", "ns::scale"],
  ["_ZN12_GLOBAL__N_14fillEPf", "fill"],
  ["void ns::scale<float>(float *)", "ns::scale"],
  ["plain_c", "plain_c"],
])("%s is called %s", (symbol, name) => {
  expect(functionName(symbol)).toBe(name);
});

test.each(
  ["raw", "details"].flatMap((page) => ["en-US", "es-AR", "fr-FR", "de-CH"].map((locale) => ({ page, locale }))),
)("ncu's $page page in $locale", (options) => {
  expect(readNsight(ncuOutput([{ ns: 997_632, hitRate: 12.25 }, { ns: 5 }], options))).toEqual([
    { symbol: SAXPY, ms: expect.closeTo(0.997632, 6), l2Bytes: 4e8, l1MissPercent: 87.75 },
  ]);
});

test.each([
  ["nsecond", "1420640", 1.42064],
  ["us", "997.632000", 0.997632],
  ["msecond", "1,42", 1.42],
])("ncu's duration in %s", (unit, ns, ms) => {
  expect(readNsight(ncuOutput([{ ns }]).replace('"ns"', `"${unit}"`))[0].ms).toBeCloseTo(ms, 6);
});

test.each([
  ["Kernel time: 1.23 ms", 1.23, undefined],
  ["tiempo: 1,2 ms\nancho de banda: 123,4 GB/s", 1.2, 123.4],
  ["Time (ms): 2.5\nEffective bandwidth (GB/s): 110", 2.5, 110],
  ["Performance= 1.5 TFlop/s, Time= 250 usec", 0.25, 1500],
  ["elapsed 1.5e-03 seconds\nGFLOPS = 80", 1.5, 80],
  ["Tiempo GPU: 1.234,5 microsegundos", 1.2345, undefined],
  ["CPU: 90 ms, 2 GB/s, GPU: 3 ms, 60 GB/s", 3, 60],
  ["GPU: 3 ms, CPU: 90 ms, 2 GB/s", 3, undefined],
  ["saxpy: 1 ms\nkernel: 2 ms\nGPU: 3 ms\ntime: 4 ms", 1, undefined],
  ["kernel: 9 ms\nkernel: 2 ms", 2, undefined],
  ["Copy to GPU: 3 ms\nTotal time: 9 ms\nTime: 80 ms (CPU)\nPeak: 900 GB/s", undefined, undefined],
  ["kernel time: 0.000 ms\nkernel time: -1 ms\nGPU: 40 SMs, 2 GFLOP\nretry in 5 s", undefined, undefined],
])("the program printed %j", (log, ms, throughput) => {
  const { time, rate } = readPrinted(log, "saxpy", false);
  expect([time, rate].map((figure) => figure && Number(figure.value.toFixed(6)))).toEqual([ms, throughput]);
});

test("a simulated kernel gets its first launch, and only its own share of the cache's counters", () => {
  const output = gpgpuSimOutput([{ symbol: FILL, misses: 1_000_000 }, { misses: 250_000 }, { cycles: 7 }], {
    interconnectMhz: 2400,
  });
  const filtered = output.replaceAll(/^(?!.*(clock freqs|^kernel_|gpu_sim_cycle|L2_BW|L1D_total|break due)).*\n/gm, "");
  for (const text of [output, filtered]) {
    expect(readSimulation(text, "gpgpu-sim").slice(1)).toEqual([
      { symbol: SAXPY, ms: 1.5, l2Bytes: 2.1e8, l1MissPercent: 25 },
    ]);
  }
});

test.each([
  {
    name: "what the program printed comes first",
    input: whole(),
    table: [
      "Time (ms)|1.5|1.2|1.2",
      "discrepancy (%)|+25.0|0.0",
      "Throughput (GFLOPS)|80|100|100",
      "discrepancy (%)|-20.0|0.0",
      "L1 miss rate (%)|60|45|50",
      "discrepancy (%)|+20.0|-10.0",
    ],
    note: "Nsight Compute measured 1.25 ms",
  },
  {
    name: "a silent program gets the profiler's figures",
    input: whole({ log: "" }),
    table: [
      "Time (ms)|1.5|1.2|1.25",
      "discrepancy (%)|+20.0|-4.0",
      "L2 throughput (GB/s)|280|336|320",
      "discrepancy (%)|-12.5|+5.0",
    ],
    note: "Measured under Nsight Compute",
  },
  {
    name: "a whole process is compared with nothing",
    input: whole({ log: "", ncu: ncuFailure() }),
    table: ["Time* (ms)|1.5|1.2|480", "discrepancy (%)|missing|missing", "L2 throughput (GB/s)|280|336|missing"],
    note: "not the kernel's time",
  },
  {
    name: "a failed program has no figures",
    input: whole({ missing: "program-failed" }),
    table: ["Time (ms)|1.5|1.2|missing"],
    note: "Real GPU: Your program failed",
  },
  {
    name: "among several kernels, a time must name its own",
    input: whole({ ncu: ncuOutput([{ symbol: FILL, ns: 9 }, {}]) }),
    table: ["Time (ms)|1.5|1.2|1.25"],
    note: "saxpy: 1.23 ms",
  },
])("$name", ({ input, table, note }) => {
  const card = handInCard(input, "en");
  expect(tableOf(card).slice(0, table.length)).toEqual(table);
  expect(notesOf(card)).toContain(note);
});

test.each([
  [/profiler-permission.*NVreg_RestrictProfilingToAdminUsers=0/, whole({ ncu: ncuFailure() })],
  [/DCGM/, whole({ ncu: ncuFailure("Profiling failed because a driver resource was unavailable.") })],
  [/reported LaunchFailed/, whole({ ncu: ncuFailure("LaunchFailed") })],
  [/saw no kernel run/, whole({ ncu: ncuFailure("") })],
  [/gave no value/, whole({ ncu: ncuOutput([{ hitRate: "n/a" }]) })],
  [/could not read/, whole({ ncu: "noise" })],
  [/has no Nsight Compute/, whole({ ncu: undefined, missing: "no-profiler" })],
  [/was not profiled/, whole({ ncu: undefined, missing: "not-profiled" })],
  [/no percentage of 0/, whole({ ncu: ncuOutput([{ hitRate: 100 }]) })],
  [/throughput but no time/, whole({ log: "9 GB/s" })],
  [/There is no run/, whole({}, { run: undefined })],
  [/Accel-Sim: Attach/, whole({}, { accelSim: undefined })],
  [/reached its limit/, whole({}, { gpgpuSim: gpgpuSimOutput([{}], { stopped: true }) })],
  [/together with another/, whole({}, { gpgpuSim: gpgpuSimOutput([{ symbol: `${FILL} ${SAXPY}` }]) })],
  [/no kernel's statistics/, whole({}, { gpgpuSim: gpgpuSimOutput().split("00\ngpu_tot")[0] })],
  [/no access to the L1/, whole({}, { accelSim: accelSimOutput([{ accesses: 0, misses: 0 }]) })],
  [/no L2_BW/, whole({ log: "" }, { gpgpuSim: gpgpuSimOutput().replace("L2_BW ", "") })],
  [/has other kernels/, whole({}, { accelSim: accelSimOutput([{ symbol: FILL }]), kernel: "saxpy" })],
])("a gap is explained: %s", (reason, input) => {
  const card = handInCard(input, "en");
  expect(tableOf(card).join()).toContain("missing");
  expect(notesOf(card)).toMatch(reason);
  expect(card.files[1].data).toMatch(reason);
});

const templates = gpgpuSimOutput([{ symbol: "_Z1kIfEvv" }, { symbol: "_Z1kIdEvv", cycles: 1200 }]);

test.each([
  [{}, "nothing to make a table from"],
  [{ gpgpuSim: accelSimOutput() }, "Attach it as accel-sim"],
  [{ accelSim: gpgpuSimOutput() }, "Attach it as gpgpu-sim"],
  [{ accelSim: "int main() {}" }, "not a simulator's output"],
  [{ gpgpuSim: "" }, "not a simulator's output"],
  [{ gpgpuSim: gpgpuSimOutput([{ symbol: FILL }, {}]) }, "I found fill and saxpy"],
  [{ gpgpuSim: templates, kernel: "k" }, "I found _Z1kIfEvv and _Z1kIdEvv"],
  [whole({}, { kernel: "saxpi" }), "no kernel saxpi, only saxpy"],
])("refusal (%#)", (input, reason) => {
  expect(() => handInCard(input, "en")).toThrow(reason);
});

test("a symbol picks one instance of a template", () => {
  expect(tableOf(handInCard({ gpgpuSim: templates, kernel: "_Z1kIdEvv" }, "en"))[0]).toBe(
    "Time (ms)|0.001|missing|missing",
  );
});

test("the files are in the reader's language, and the spreadsheet's numbers are plain", () => {
  const [markdown, csv] = handInCard(whole(), "es").files.map(({ data }) => data);
  expect(markdown).toMatch(/\| Tiempo \(ms\) +\| +1,5 \| +1,2 \| +1,2 \|/);
  expect(csv).toContain('\r\n"saxpy","Fallos de L1 (%), discrepancia (%)",20,-10,"",""\r\n');
});

test("a kernel's name stays text", () => {
  const input = { run: { id: "r1", log: "", gpuModel: "<b>" }, kernel: '=A1&"`[x](y)\n# z;=B1' };
  const [markdown, csv] = handInCard(input, "en").files.map(({ data }) => data);
  expect(markdown).toContain('# Hand-in table for `=A1&"ˋ[x](y) # z;=B1`\n\nRun `r1` · \\<b>\n');
  expect(csv).toContain('\r\n"\'=A1&""`[x](y) # z =B1",');
});

/** The table, or nothing if the input is refused. */
function outcome(input) {
  try {
    return handInCard(input, "es").sections[0].block;
  } catch (error) {
    if (error instanceof UserError) return "";
    throw error;
  }
}

test("no text makes anything but a table of numbers or a refusal", async () => {
  const noise = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("0", "-nan", "e99", "9".repeat(400), "\n", '","', "_ZN9"),
  );
  const damaged = (text) =>
    fc
      .array(fc.tuple(fc.nat(text.length), fc.nat(12), noise), { maxLength: 4 })
      .map((edits) =>
        edits.reduce((result, [at, length, put]) => result.slice(0, at) + put + result.slice(at + length), text),
      );
  const { run, gpgpuSim, accelSim } = whole();
  await fc.assert(
    fc.property(damaged(run.log), damaged(run.ncu), damaged(gpgpuSim), damaged(accelSim), (log, ncu, first, second) => {
      expect(outcome(whole({ log, ncu }, { gpgpuSim: first, accelSim: second, kernel: "saxpy" }))).not.toMatch(/NaN|∞/);
    }),
    { numRuns: 1000 },
  );
});

test.each(["9", " ", '","', "kernel_name = ", "time 1 ms\n", "kernel_name = k \ngpu_sim_cycle = 1\n"])(
  "10 MB of %j is read in time",
  (unit) => {
    const flood = unit.repeat(1e7 / unit.length);
    const input = whole({ log: flood, ncu: `${ncuOutput()}"${flood}"` }, { gpgpuSim: gpgpuSimOutput() + flood });
    expect(outcome(input)).toContain("1,5");
  },
);

test("the table of a run on a shared GPU warns of its timings, also in the file to hand in", () => {
  const card = handInCard(whole({ isGpuShared: true }), "en");
  for (const shown of [notesOf(card), card.files[0].data]) expect(shown).toContain("shared between pods");
  expect(notesOf(handInCard(whole(), "en"))).not.toContain("shared");
});
