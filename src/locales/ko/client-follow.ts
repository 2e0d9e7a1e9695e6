import type { clientFollow as english } from "../en/client-follow.ts";

export const clientFollow: Record<keyof typeof english, string> = {
  "follow.logs.about": "실행의 로그를 출력합니다",
  "follow.logs.flag": "실행이 끝날 때까지 계속 출력합니다",
  "follow.wait.about": "실행이나 스윕이 끝나기를 기다렸다가 그 종료 코드로 종료합니다",
  "follow.wait.json": "최종 상태를 JSON으로 출력합니다",
  "follow.noOutput": "`gpu logs`에는 `--output`을 쓸 수 없습니다. 로그를 저장하려면 `gpu logs RUN > FILE`을 쓰세요.",
  "follow.nothing": "그룹에 아직 지켜볼 실행이 없습니다. `gpu run IMAGE`로 시작하세요.",
  "follow.detached":
    "연결을 끊었습니다. `{id}`은(는) 계속됩니다.\n다시 지켜보기: `{again}`\n취소하기: `gpu cancel {id}`",
  "follow.reconnecting": "봇과 연결이 끊겼지만 실행은 멈추지 않습니다. 봇이 응답하면 여기서부터 이어 갑니다.",
  "follow.gaveUp": "{time} 동안 시도한 뒤 중단했습니다. 실행은 계속되고 있을 수 있으니 `gpu status`로 확인하세요.",
  "follow.noStart":
    "[…] 여기서 줄이 빠졌을 수 있습니다. 노드는 컨테이너가 마지막으로 시작된 뒤의 로그 중 마지막 몇 MB만 보관합니다.",
  "follow.noEnd": "[…] 마지막 줄이 빠졌을 수 있습니다. 노드가 로그의 끝부분을 주지 않았습니다.",
  "follow.unsure": "[…] 여기서 줄이 빠지거나 반복될 수 있습니다. 저장된 로그에서 정확한 위치를 찾지 못했습니다.",
  "follow.attemptOver": "🔁 {number}번째 시도는 여기까지입니다.",
  "follow.unreadable": "지금은 `{pod}`의 로그를 읽을 수 없습니다. 클러스터가 로그를 주면 여기서부터 이어 갑니다.",
  "follow.unmaskable":
    "`{pod}`의 로그는 표시하지 않습니다. 시크릿을 복호화할 수 없어 가릴 수도 없습니다. `/gpu secret`을 확인하세요.",
  "follow.deleted": "끝나기 전에 삭제되어 종료 코드가 없습니다.",
  "follow.sweep": "스윕의 로그는 실행마다 따로 있습니다. 예: `gpu logs -f {member}`",
};
