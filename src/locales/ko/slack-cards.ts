import type { slackCards as english } from "../en/slack-cards.ts";

export const slackCards: Record<keyof typeof english, string> = {
  "slackCards.filesLost":
    "파일을 올리지 못했습니다. 나중에 다시 요청하세요. 실행의 파일은 카드의 결과 버튼으로 받을 수 있습니다.",
  "slackCards.logInThread": "전체 로그는 이 카드의 스레드에 있습니다.",
  "slackCards.shellOpen": "셸이 열렸습니다. 이 채널에서 `run:{id}` 옵션을 붙여 `/gpu exec`를 사용하세요.",
  "slackCards.shellHow":
    "스레드에서는 명령을 쓸 수 없으니 채널에서 `/gpu exec command:nvidia-smi`를 실행해 보세요. 명령은 매번 `/work`에서 새로 시작하며, 그곳의 파일은 유지됩니다.",
};
