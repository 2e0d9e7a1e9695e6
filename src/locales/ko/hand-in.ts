import { handIn as english } from "../en/hand-in.ts";

export const handIn: Record<keyof typeof english, string> = {
  "handIn.title": "제출용 표",
  "handIn.titleFor": "{kernel} 제출용 표",
  "handIn.run": "작업 {run}",
  "handIn.real": "실제 GPU",
  "handIn.kernel": "커널",
  "handIn.figure": "지표",
  "handIn.notes": "비고",
  "handIn.time": "시간 (ms)",
  "handIn.processTime": "시간* (ms)",
  "handIn.throughput": "처리량 ({unit})",
  "handIn.l2Throughput": "L2 처리량 (GB/s)",
  "handIn.l1": "L1 미스율 (%)",
  "handIn.discrepancy": "오차 (%)",
  "handIn.missing": "없음",
  "handIn.gaps": "빠진 수치",
  "handIn.sources": "수치의 출처",
  "handIn.note": "**{where}:** {note}",
  "handIn.formula":
    "오차는 (시뮬레이터 − 실제) ÷ 실제 × 100입니다. 시뮬레이터와 Nsight Compute의 수치는 커널의 첫 번째 실행 기준입니다. 세 곳 모두 같은 입력을 쓰고, 실제 GPU와 비슷한 GPU를 시뮬레이션하세요.",

  "handIn.cycles": "시뮬레이션한 사이클 수 ÷ 코어 클럭입니다. 시뮬레이터를 실행하는 데 걸린 시간이 아닙니다.",
  "handIn.printed": "프로파일러 없이 실행했을 때 프로그램이 출력한 값({line})입니다.",
  "handIn.oneLaunch": "복사를 빼고 커널 실행 한 번만 측정한 시간인지 확인하세요.",
  "handIn.profiledToo": "Nsight Compute의 측정값은 {ms, number, ::@###} ms입니다.",
  "handIn.profiledTime": "캐시를 비운 상태에서 Nsight Compute로 측정했으므로 일반 실행과 다를 수 있습니다.",
  "handIn.wholeProcess": "커널의 시간이 아니라, CUDA 초기화와 복사를 포함한 프로세스 전체의 시간입니다.",
  "handIn.sameWork": "프로그램이 보고한 작업량(처리량 × 시간) ÷ 시뮬레이션상의 시간입니다.",
  "handIn.simulatedL2": "L2 캐시를 오가는 트래픽으로, `L2_BW`에서 가져왔습니다.",
  "handIn.profiledL2": "L2 캐시를 오가는 트래픽으로, Nsight Compute로 측정했습니다.",
  "handIn.simulatedL1": "이 커널 실행에서 L1 데이터 캐시의 미스 횟수 ÷ 접근 횟수입니다.",
  "handIn.profiledL1": "100 − Nsight Compute의 L1 적중률입니다.",
  "handIn.print": "직접 측정한 값을 쓰려면 {line} 같은 줄을 출력하세요.",

  "handIn.noRun": "작업이 없습니다. `/gpu run`에 `profile:True`를 붙여 실행한 뒤, 그 작업을 `run`에 지정하세요.",
  "handIn.not-profiled": "프로파일링하지 않은 작업입니다. `profile:True`를 붙여 다시 실행하세요.",
  "handIn.no-profiler":
    "이미지에 Nsight Compute(`ncu`)가 없습니다. CUDA `devel` 이미지처럼 이 도구가 들어 있는 이미지에서 다시 실행하세요.",
  "handIn.program-failed":
    "프로그램이 실패해 그 수치는 쓸 수 없습니다. `/gpu logs`를 확인하고, 고친 뒤 다시 실행하세요.",
  "handIn.results-unreadable":
    "Nsight Compute의 결과를 읽지 못했습니다. 다시 실행하고, 문제가 계속되면 운영진에게 알리세요.",
  "handIn.permission": "`profiler-permission`. {cause} 운영진에게 다음 내용을 전해 주세요: {fix}",
  "handIn.countersBusy":
    "다른 도구가 GPU 카운터를 사용하고 있었습니다. 다시 실행하세요. 문제가 계속되면 운영진에게 DCGM의 프로파일링 메트릭을 일시 중지해 달라고 요청하세요.",
  "handIn.profilerError":
    "Nsight Compute가 오류를 보고했습니다: {error}. 프로그램이 원인이 아니라면 운영진에게 이 내용을 보여 주세요.",
  "handIn.noLaunch":
    "Nsight Compute가 커널 실행을 감지하지 못했으므로, 출력된 시간이 있어도 믿기 어렵습니다. 커널을 호출한 뒤 `cudaGetLastError()`를 확인하세요.",
  "handIn.noMetric": "이 GPU에서는 Nsight Compute가 이 값을 제공하지 않았습니다. 운영진에게 알리세요.",
  "handIn.unprinted": "프로그램의 출력에서 이 커널의 해당 수치를 찾지 못했습니다.",
  "handIn.noFile": "시뮬레이터의 출력을 {option} 옵션에 첨부하세요.",
  "handIn.otherKernels":
    "출력에 다른 커널은 있지만, 이 커널이 끝까지 실행된 기록은 없습니다. 같은 프로그램을 끝까지 실행한 출력인지 확인하세요.",
  "handIn.noStatistics":
    "출력에 커널 통계가 없습니다. 성능 모드로 시뮬레이션을 끝까지 실행하고, 출력 끝부분에 오류가 있는지 확인하세요.",
  "handIn.cutShort":
    "이 커널을 실행하던 중에 시뮬레이션이 한도에 도달했습니다. `-gpgpu_max_cycle`, `-gpgpu_max_insn`, `-gpgpu_max_cta`를 0으로 설정하거나 더 작은 입력을 쓰세요.",
  "handIn.overlapped":
    "시뮬레이터가 이 커널 실행을 다른 실행과 합쳐서 집계했습니다. 스트림을 하나만 쓰고, 커널을 호출할 때마다 그 뒤에 `cudaDeviceSynchronize()`를 호출하세요.",
  "handIn.unknownWork": "프로그램이 처리량만 출력하고 시간은 출력하지 않아 커널의 작업량을 알 수 없습니다.",
  "handIn.noL2":
    "출력에 `L2_BW` 줄이 없습니다. GPGPU-Sim 버전 4를 쓰거나, 실제 GPU에서 실행할 때 시간과 처리량을 출력하게 하세요.",
  "handIn.noL1":
    "출력에 이 커널 실행의 L1 데이터 캐시 접근이 한 번도 집계되지 않았습니다. `-gpgpu_cache:dl1`과 `-gpgpu_gmem_skip_L1D`를 확인하세요.",
  "handIn.incomparable": "프로세스 전체의 시간은 시뮬레이션한 커널의 시간과 비교할 수 없습니다.",
  "handIn.realIsZero": "실제 수치가 0이어서 백분율을 계산할 수 없습니다.",

  "handIn.nothing":
    "표를 만들 자료가 없습니다. `/gpu run`에 `profile:True`를 붙여 작업을 실행하거나 시뮬레이터의 출력을 첨부하세요.",
  "handIn.wrongOption": "{option} 옵션에 첨부한 파일은 다른 시뮬레이터의 출력입니다. {other} 옵션에 첨부하세요.",
  "handIn.notSimulator":
    "{option} 옵션에 첨부한 파일에 `clock freqs` 줄이 없습니다. 시뮬레이터의 출력이 아니거나 앞부분이 빠졌습니다. `> output.txt`로 시뮬레이터의 출력 전체를 저장해 첨부하세요.",
  "handIn.whichKernel":
    "표는 커널 하나에 대해 만드는데, 커널이 여러 개 있습니다: {kernels}. `kernel`에 하나를 지정하세요.",
  "handIn.noSuchKernel": "{kernel} 커널을 찾지 못했습니다. 찾은 커널은 {kernels}뿐입니다.",
  "handIn.shared": "⚠️ 이 GPU는 여러 파드가 함께 쓰므로 실제 GPU의 측정 시간에 다른 사람의 작업이 섞였을 수 있습니다.",
};
