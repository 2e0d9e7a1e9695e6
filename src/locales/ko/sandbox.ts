import type { sandbox as english } from "../en/sandbox.ts";

export const sandbox: Record<keyof typeof english, string> = {
  "cli.sandbox": "로컬 클러스터와 로컬 채팅 페이지로 봇 체험",
  "cli.tour": "브라우저 없이 터미널에서 둘러보기 재생",
  "cli.kubeconfig": "로컬 클러스터 대신 이 실제 클러스터 사용",
  "cli.slack": "모의 Discord 대신 모의 Slack 사용",
  "cli.noToken": "DISCORD_TOKEN과 SLACK_BOT_TOKEN이 모두 설정되지 않아 봇 대신 샌드박스를 엽니다.",
  "sandbox.starting":
    "실제 쿠버네티스 컨트롤 플레인, Valkey, 봇을 모의 GPU 노드 및 로컬 모의 {service} 서버와 함께 시작하는 중입니다…",
  "sandbox.startingReal":
    "Valkey, 봇, 로컬 모의 {service} 서버를 시작합니다. 작업은 클러스터에서 실제 Job으로 실행됩니다.",
  "sandbox.open": "**샌드박스가 준비되었습니다.** 브라우저에서 다음 주소를 여세요:",
  "sandbox.stop": "Ctrl-C를 누르면 중지하고 모두 제거합니다.",
  "sandbox.toured": "둘러보기가 끝났습니다. run, status, why-pending, cancel, 장애와 복구를 모두 거쳤습니다.",
  "sandbox.tourIsSimulated":
    "둘러보기는 API 서버를 강제 종료하므로 로컬 클러스터에서만 실행됩니다. `--tour`나 `--kubeconfig`를 빼세요.",
  "sandbox.missing":
    "샌드박스에 필요한 프로그램({programs})을 찾거나 받아 오지 못했습니다. 대신 예제 클러스터의 진단 결과를 보여 드립니다:",
  "sandbox.getOnLinux":
    "샌드박스 전체를 쓰려면 micromamba (https://mamba.readthedocs.io) 또는 conda를 설치한 뒤 `npm start`를 다시 실행하세요.",
  "sandbox.getOnMac": "샌드박스 전체를 쓰려면: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "샌드박스 전체를 쓰려면 `docker compose --profile sandbox up` 명령을 실행하세요. 또는 `wsl --install` 후 WSL에 micromamba를 설치하고 `npm start`를 실행하세요.",
  "sandbox.getLinux":
    "이 시스템용 컨트롤 플레인은 없습니다. 샌드박스 전체를 쓰려면 다음을 실행하세요: `docker compose --profile sandbox up`",
};
