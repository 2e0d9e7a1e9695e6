export const handIn = {
  "handIn.title": "Hand-in table",
  "handIn.titleFor": "Hand-in table for {kernel}",
  "handIn.run": "Run {run}",
  "handIn.real": "Real GPU",
  "handIn.kernel": "Kernel",
  "handIn.figure": "Figure",
  "handIn.notes": "Notes",
  "handIn.time": "Time (ms)",
  "handIn.processTime": "Time* (ms)",
  "handIn.throughput": "Throughput ({unit})",
  "handIn.l2Throughput": "L2 throughput (GB/s)",
  "handIn.l1": "L1 miss rate (%)",
  "handIn.discrepancy": "discrepancy (%)",
  "handIn.missing": "missing",
  "handIn.gaps": "What is missing",
  "handIn.sources": "Where the figures come from",
  "handIn.note": "**{where}:** {note}",
  "handIn.formula":
    "Discrepancy is (simulator − real) ÷ real × 100. The simulators and Nsight Compute give the kernel's first launch. Use the same input in all three, and simulate a GPU like the real one.",

  "handIn.cycles": "Simulated cycles ÷ the core clock, not how long the simulator took.",
  "handIn.printed": "Your program printed {line} without the profiler.",
  "handIn.oneLaunch": "Check that this times one launch, with no copies.",
  "handIn.profiledToo": "Nsight Compute measured {ms, number, ::@###} ms.",
  "handIn.profiledTime": "Measured under Nsight Compute, with emptied caches, so it can differ from a plain run.",
  "handIn.wholeProcess": "This is the whole process, with CUDA's start-up and the copies, and not the kernel's time.",
  "handIn.sameWork": "The work that your program reported (throughput × time) ÷ the simulated time.",
  "handIn.simulatedL2": "Traffic to and from the L2 cache, from `L2_BW`.",
  "handIn.profiledL2": "Traffic to and from the L2 cache, measured under Nsight Compute.",
  "handIn.simulatedL1": "Misses ÷ accesses of the L1 data cache in this launch.",
  "handIn.profiledL1": "100 − Nsight Compute's L1 hit rate.",
  "handIn.print": "To use your own measurement, print a line such as {line}.",

  "handIn.noRun": "There is no run. Start one with `/gpu run` and `profile:True`, then give it as `run`.",
  "handIn.not-profiled": "This run was not profiled. Run it again with `profile:True`.",
  "handIn.no-profiler":
    "The image has no Nsight Compute (`ncu`). Run it again in one that has, such as a CUDA `devel` image.",
  "handIn.program-failed":
    "Your program failed, so none of its figures count. See `/gpu logs`, mend it and run it again.",
  "handIn.results-unreadable":
    "I could not read Nsight Compute's results. Run it again, and tell staff if that does not help.",
  "handIn.permission": "`profiler-permission`. {cause} Pass this on to staff: {fix}",
  "handIn.countersBusy":
    "Another tool held the GPU's counters. Run it again. If that does not help, ask staff to pause DCGM's profiling metrics.",
  "handIn.profilerError": "Nsight Compute reported {error}. If your program is not the cause, show that to staff.",
  "handIn.noLaunch":
    "Nsight Compute saw no kernel run, so doubt any time that was printed. Check `cudaGetLastError()` after the launch.",
  "handIn.noMetric": "Nsight Compute gave no value for this on this GPU. Tell staff.",
  "handIn.unprinted": "I found no such figure for this kernel in your program's output.",
  "handIn.noFile": "Attach the simulator's output as {option}.",
  "handIn.otherKernels":
    "The output has other kernels, but no finished launch of this one. Check that it is from the same program, run to its end.",
  "handIn.noStatistics":
    "The output has no kernel's statistics. Let the simulation finish, in performance mode, and look for an error in its last lines.",
  "handIn.cutShort":
    "The simulation reached its limit in this kernel. Set `-gpgpu_max_cycle`, `-gpgpu_max_insn` and `-gpgpu_max_cta` to 0, or use a smaller input.",
  "handIn.overlapped":
    "The simulator counted this launch together with another. Use one stream, and call `cudaDeviceSynchronize()` after each launch.",
  "handIn.unknownWork":
    "Your program printed a throughput but no time, so I cannot tell how much work the kernel does.",
  "handIn.noL2":
    "The output has no `L2_BW` line. Use version 4 of GPGPU-Sim, or have the real run print its time and throughput.",
  "handIn.noL1":
    "The output counts no access to the L1 data cache in this launch. Check `-gpgpu_cache:dl1` and `-gpgpu_gmem_skip_L1D`.",
  "handIn.incomparable": "The time of a whole process cannot be compared with that of a simulated kernel.",
  "handIn.realIsZero": "The real figure is 0, and there is no percentage of 0.",

  "handIn.nothing":
    "There is nothing to make a table from. Start a run with `/gpu run` and `profile:True`, or attach a simulator's output.",
  "handIn.wrongOption": "The file under {option} comes from the other simulator. Attach it as {other}.",
  "handIn.notSimulator":
    "The file under {option} is not a simulator's output, or lacks its start: it has no `clock freqs` line. Save all that the simulator prints, with `> output.txt`, and attach that.",
  "handIn.whichKernel": "The table is for one kernel, and I found {kernels}. Name one in `kernel`.",
  "handIn.noSuchKernel": "I found no kernel {kernel}, only {kernels}.",
  "handIn.shared": "⚠️ This GPU is shared between pods, so others' work may be in the real GPU's timings.",
} as const;
