import { course as english } from "../en/course.ts";

export const course: Record<keyof typeof english, string> = {
  "feature.off":
    "이 그룹에서는 `/gpu {feature}` 기능이 꺼져 있습니다. 운영진이 설정의 `features`에 `{feature}` 항목을 추가할 수 있습니다.",
  "feature.forbidden":
    "봇에 `{namespace}`에서 그 일을 할 클러스터 권한이 없습니다. 무엇이 빠졌는지는 운영진이 `gpubot check`로 확인할 수 있습니다.",
  "command.test": "GPU의 모델, 메모리, 드라이버, CUDA 버전을 확인합니다",
  "command.dev": "/gpu exec로 사용할 셸 파드를 제한된 시간 동안 엽니다",
  "command.exec": "셸이나 실행 중인 파드에서 명령을 실행하고 파일을 주고받습니다",
  "command.report": "프로파일링한 작업을 GPGPU-Sim, Accel-Sim과 비교한 제출용 표를 만듭니다",
  "option.file": "컴파일하고 실행할 .cu, .py, .ipynb, .sh 또는 .zip 파일(최대 1 MB)",
  "option.profile": "/gpu report에 쓸 수 있도록 Nsight Compute로 한 번 더 실행",
  "option.preset": "이미지 또는 프리셋(기본값 cuda)",
  "option.fileIn": "작업 폴더에 넣을 파일이나 zip",
  "option.execCommand": "예: nvcc -o add add.cu && ./add",
  "option.get": "실행한 뒤 가져올 파일이나 폴더",
  "option.execIn": "실행할 곳: 작업 또는 적용한 워크로드(기본값: 본인의 셸)",
  "option.wait": "기다릴 시간(기본값 1m, 최대 10m)",
  "option.profiled": "profile 옵션으로 제출한 작업(기본값: 본인의 가장 최근 작업)",
  "option.gpgpuSim": "GPGPU-Sim의 출력을 저장한 파일",
  "option.accelSim": "Accel-Sim의 출력을 저장한 파일",
  "option.kernel": "커널 이름(커널이 여러 개일 때)",
  "button.results": "결과",
  "invalid.profile":
    "**profile**: 프로파일링할 대상이 필요합니다. `file`을 첨부하거나 `command`를 지정하세요. 예: `command:./matmul`",
  "fact.file": "파일",
  "purpose.test": "GPU 테스트",
  "purpose.dev": "셸",
  "card.compiler": "컴파일러 메시지",
  "card.shellOpen":
    "셸이 열렸습니다. 이 카드의 스레드에서 `/gpu exec`를 사용하세요. `run:{id}` 옵션을 붙이면 이 채널 어디서나 쓸 수 있습니다.",
  "ended.notCompiled": "실패: 컴파일되지 않아 아무것도 실행하지 않았습니다. 첫 번째 오류를 고친 뒤 다시 제출하세요.",
  "ended.idle": "실행 중인 것이 없어 {took} 만에 셸을 닫았습니다.",
  "gpuTest.works": "GPU가 응답합니다",
  "gpuTest.gpu": "`{model}` · 메모리 {memory} · 드라이버 {driver}",
  "gpuTest.cuda": "이 드라이버가 지원하는 최신 CUDA 버전은 **{cuda}**입니다. 이 버전 이하의 이미지를 선택하세요.",
  "results.title": "{id} 결과",
  "results.leftOut":
    "제외된 파일: {files}. 용량은 {bytes}, 파일은 {max}개까지만 가져오므로 큰 파일은 압축하거나 저장하는 양을 줄이세요.",
  "results.cut": "노드에서 파일을 모두 읽어 오지 못해 일부가 빠졌을 수 있습니다.",
  "results.noShell":
    "봇의 보조 프로그램은 셸이 필요해서 이 이미지에서는 시작할 수 없으므로, `/output`의 파일을 가져오지 못합니다. 제출한 프로그램에는 영향이 없습니다.",
  "results.expired":
    "이미 삭제된 파일입니다. 파일은 최대 {kept} 동안 보관합니다. 봇이 파일을 올렸던 메시지에는 그대로 남아 있습니다.",
  "results.ofAttempt": "{id}의 결과 (중단된 시도 {number})",
  "dev.title": "{id}의 셸",
  "dev.how":
    "`/gpu exec command:nvidia-smi`를 실행해 보세요. 명령은 매번 `/work`에서 새로 시작하며, 그곳의 파일은 유지됩니다. 스레드에서는 답변이 그룹 전체에 보입니다.",
  "dev.files": "`file`로 파일을 넣고, `get`으로 가져옵니다.",
  "dev.closes":
    "{idle} 동안 실행 중인 것이 없거나 제한 시간에 도달하면 셸이 닫히고 파일도 함께 사라집니다. 다 썼다면 상태 카드의 취소 버튼을 눌러 GPU를 반환하세요.",
  "exec.title": "{name}에서 실행",
  "exec.copied": "넣은 파일: {files}.",
  "exec.ended": "종료 코드는 {exitCode}입니다.",
  "exec.stillRuns":
    "{waited} 동안 끝나지 않아 더 기다리지 않습니다. 아직 실행 중일 수 있습니다. `time`으로 기다릴 시간을 늘리거나, 오래 걸리는 일에는 `/gpu run`을 사용하세요.",
  "exec.nothingAt": "`{path}`에 파일이 없습니다.",
  "exec.sayWhat":
    "`command`에 명령을, `file`에 넣을 파일을, 또는 `get`에 가져올 경로를 지정하세요. 예: `command:nvidia-smi`",
  "exec.noShell": "그룹에 열려 있는 셸이 없습니다. `/gpu dev`로 셸을 열거나, 실행 중인 것의 이름을 `run`에 지정하세요.",
  "exec.notRunning":
    "`{name}`에는 실행 중인 파드가 없어 접속할 수 없습니다. 현재 상태는 `/gpu status`에서 볼 수 있습니다.",
  "exec.notMine":
    "`{name}` 워크로드는 봇이 만든 것이 아니며, 봇은 직접 만든 파드에만 접속합니다. `kubectl exec`를 사용하세요.",
  "exec.failed": "`{name}`에서 명령을 실행하지 못했습니다: `{detail}`",
  "exec.notCopied": "파드의 작업 폴더에 파일을 쓰지 못해 아무것도 실행하지 않았습니다: `{detail}`",
  "report.notEnded": "`{id}` 작업이 아직 끝나지 않았습니다. 멘션을 받은 뒤 다시 요청하세요.",
  "report.notRun":
    "`{name}` 워크로드는 봇으로 제출한 작업이 아닙니다. `/gpu run`에 `profile:True`를 붙여 프로그램을 제출하세요.",
  "status.loads": "CPU와 메모리 사용량",
  "status.load": "{name} · CPU {cpu} · 메모리 {memory}",
  "help.test": "`/gpu test`: GPU가 응답하는지, 어떤 GPU인지 확인",
  "help.file": "`/gpu run image:cuda file:vector_add.cu`: `.cu`를 컴파일해 실행(`.py`, `.sh`, zip도 가능)",
  "help.results": "프로그램이 `/output`에 저장한 파일은 작업이 끝나면 이곳에 올려 드립니다.",
  "help.report": "`/gpu report`: `profile:True`로 제출한 작업으로 만드는 제출용 표",
  "help.dev": "`/gpu dev`: `/gpu exec`로 명령을 실행할 셸 파드 열기",
  "help.exec": "`/gpu exec`: 실행 중인 파드에서 명령 실행",
};
