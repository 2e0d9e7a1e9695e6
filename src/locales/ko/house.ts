import { house as english } from "../en/house.ts";

export const house: Record<keyof typeof english, string> = {
  "rule.longestTime": "**time**: `longestTime` 규칙에 따라 최대 {max}까지 허용됩니다.",
  "rule.mostGpus": "**gpus**: `mostGpus` 규칙에 따라 그룹이 동시에 점유할 수 있는 GPU는 {max}개입니다.",
  "rule.mostWaiting":
    "`mostWaiting` 규칙에 따라 멤버마다 대기 작업을 {max, plural, other{#개}}까지 둘 수 있습니다. 하나가 시작되기를 기다리거나 하나를 취소하세요.",
  "rule.allowedImages": "**image**: `allowedImages` 규칙에 따라 {patterns}만 허용됩니다.",
  "rule.largestImage":
    "**image**: 다운로드 크기가 {size}인데, `largestImage` 규칙은 {max}까지 허용합니다. `runtime`이나 `base` 이미지가 `devel`보다 작습니다.",

  "cleanup.nothing": "그룹에 잔여 워크로드가 없습니다. 작업의 Job은 봇이 알아서 정리합니다.",
  "cleanup.ended": "종료됨",
  "cleanup.live": "**아직 끝나지 않음**, 만든 지 하루 넘음",
  "cleanup.more": "{count}개가 더 있습니다. 정리한 뒤 다시 요청하세요.",
  "cleanup.question":
    "위 {count}개를 파드와 로그까지 함께 삭제할까요? 되돌릴 수 없습니다. 남겨 둘 것에는 `{label}=true` 레이블을 붙인 뒤 다시 요청하세요.",
  "cleanup.done": "{count, plural, =0{이미 모두 삭제되어 있습니다.} other{잔여 워크로드 #개를 삭제했습니다.}}",
  "sweep.warning":
    "🧹 {at}에 다음을 삭제합니다: {names}. `sweepAfter` 규칙에 따라 만든 지 {after} 넘은 것은 정리됩니다. 남겨 둘 것에는 `{label}=true` 레이블을 붙이세요.",
  "idle.nudge":
    "💤 {who} {name}에 할당된 GPU가 {idle} 동안 유휴 상태이고, 다른 그룹의 작업 {waiting}개가 기다리고 있습니다. 다 썼다면 `/gpu cancel`로 반환하세요.",

  "usage.title": "{from}부터 {to}까지의 GPU 사용량",
  "usage.line": "GPU {hours}시간, 작업 {runs}개, 평균 대기 {wait}",
  "usage.legend": "파란색: GPU 사용 시간(kubectl로 실행한 것 포함). 노란색: 작업의 평균 대기 시간.",
};
