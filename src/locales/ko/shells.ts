import type { shells as english } from "../en/shells.ts";

export const shells: Record<keyof typeof english, string> = {
  "shell.command": "실행 또는 내 개발 셸에서 터미널을 엽니다. 셸이 없으면 새로 시작합니다",
  "shell.starting": "개발 셸을 시작합니다: `{name}`",
  "shell.settingUp": "셸의 파일과 패키지를 기다리는 중입니다. Ctrl-C를 누르면 기다리지 않습니다.",
  "shell.staysOpen": "`{name}` 셸은 한동안 쓰지 않으면 닫힙니다. 지금 닫으려면 `gpu cancel {name}` 명령을 실행하세요.",
  "shell.flagsUnused":
    "`{name}` 셸이 이미 열려 있어 옵션을 무시하고 그 셸에 접속합니다. 이 옵션으로 새 셸을 열려면 `gpu dev` 명령을 쓰세요.",
  "shell.flagsWithRun": "옵션은 새 셸을 위한 것이므로 RUN과 함께 쓸 수 없습니다. 둘 중 하나를 빼세요.",
  "shell.tooLong": "명령이 너무 깁니다. 파일에 넣어 입력으로 보내세요: `gpu shell < script.sh`",
  "shell.dropped":
    "`{name}` 연결이 끊겨 이 셸이 종료되었습니다. 실행이 계속되고 있다면 파일은 그대로 있으며 `gpu shell {name}` 명령으로 돌아갈 수 있습니다.",
  "shell.killed":
    "강제로 종료되었습니다. 실행이 취소되거나 시간 또는 메모리가 다하면 이렇게 됩니다. 현재 상태는 `gpu status {name}` 명령으로 볼 수 있습니다.",
  "forward.command": "실행의 포트를 이 컴퓨터로 연결합니다. PORT는 LOCAL:REMOTE 형식도 됩니다",
  "forward.badPort":
    "포트가 아닙니다: `{value}`. `8888`처럼 1부터 65535 사이의 숫자를 쓰거나, `9999:8888`처럼 로컬 포트와 원격 포트를 쓰세요.",
  "forward.taken":
    "이 컴퓨터의 다른 프로그램이 {port}번 포트를 쓰고 있습니다. 그 프로그램을 닫거나 빈 포트를 자동으로 고르세요: `{other}`",
  "forward.cannotListen":
    "이 컴퓨터의 {port}번 포트를 열 수 없습니다({detail}). 빈 포트를 자동으로 고르세요: `{other}`",
  "forward.ready": "Ctrl-C를 누를 때까지 `{name}`의 {port}번 포트를 다음 주소로 연결합니다:",
  "forward.nobody":
    "`{name}`의 {port}번 포트에서 대기 중인 프로그램이 없습니다. `gpu shell {name}` 등으로 서버를 시작한 뒤 다시 시도하세요. 포워딩은 계속 열려 있습니다.",
  "forward.failed": "`{name}`의 {port}번 포트에 연결하지 못했습니다: `{detail}`",
  "forward.forbidden":
    "봇의 역할에 `pods/portforward` 권한이 없어 `{namespace}`에서 포트를 포워딩할 수 없습니다. 운영진이 `gpubot rbac | kubectl apply -f -` 명령을 실행하거나 차트를 업그레이드하면 됩니다.",
  "forward.closed": "이 토큰에는 해당 id로 열린 포워딩이 없습니다. `/v1/runs/RUN/forward`에서 열고 연결을 유지하세요.",
  "forward.dropped": "연결이 끊겼습니다. 계속 다시 시도하며 주소는 바뀌지 않습니다.",
  "forward.back": "다시 연결되었습니다.",
};
