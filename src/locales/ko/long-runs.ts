import { longRuns as english } from "../en/long-runs.ts";

export const longRuns: Record<keyof typeof english, string> = {
  "option.resume": "제한 시간이 되면 다시 줄을 서서 폴더에서 이어서 실행",
  "resume.needsStorage":
    "`resume`은 그룹 볼륨의 폴더에서 이어서 실행하는데, 이 그룹에는 볼륨이 없습니다. 운영진에게 `storage` 설정을 요청하세요.",
  "resume.current":
    "최대 {max}번 중 {number}차 시도입니다. 각 시도는 이전 시도가 `$GPUBOT_RUN_DIR`에 저장한 내용에서 이어집니다.",
  "resume.usedUp":
    "{max}번 시도하고 총 {took} 실행했지만 끝나지 않아 중지했습니다. 저장한 내용은 폴더에 남아 있습니다.",
  "attempt.time-limit": "🔁 {number}차 시도가 {at}에 제한 시간에 도달해 다시 대기열에 들어갔습니다.",
  "extend.command": "실행 시간을 늘립니다",
  "extend.option.time": "늘릴 시간(예: 30m, 2h)",
  "extend.help": "`/gpu extend time:1h`: 실행 시간을 늘립니다",
  "extend.button": "{more} 추가",
  "extend.done": "`{id}`의 제한 시간은 이제 {limit}입니다.",
  "extend.doneUntil": "`{id}`의 제한 시간은 이제 {limit}이며 {at}까지 실행할 수 있습니다.",
  "extend.nothing": "대기 중이거나 실행 중인 작업이 없습니다. 동료의 작업을 연장하려면 `run`으로 지정하세요.",
  "extend.notARun": "제가 시작한 작업이 아니어서 제한 시간을 관리하지 않습니다. `activeDeadlineSeconds`를 바꾸세요.",
  "extend.ended": "`{id}`은(는) 이미 끝났습니다. `time`을 늘려 다시 실행하세요.",
  "extend.stopping": "이미 늦었습니다. `{id}`의 중지가 확정되었습니다. 다시 실행할 때 `time`을 늘리세요.",
  "extend.noCollector":
    "`{id}`은(는) 사이드카 없이 실행 중이라 시작할 때 제한 시간이 고정되었습니다. 다시 실행할 때 `time`을 늘리세요.",
  "extend.unreachable": "클러스터에 연결할 수 없어 제한 시간을 바꾸지 못했습니다. 연결이 돌아오면 다시 시도하세요.",
  "extend.forbidden":
    "`{namespace}`에서 파드를 수정할 권한이 없어 제한 시간을 바꾸지 못했습니다. 운영진이 `gpubot rbac`으로 허용할 수 있습니다.",
  "extend.atMost": "{why} 최대 {more}까지 추가할 수 있습니다.",
  "extend.noMore": "{why} 시간을 더 추가할 수 없습니다.",
  "extend.longest": "여기서는 한 번에 {max}까지 실행할 수 있습니다.",
  "extend.quietHours": "야간 중지 시간대 전에 끝나야 합니다.",
  "extend.maintenance": "예정된 점검 전에 끝나야 합니다.",
  "extend.promised": "짧은 작업이라 순서보다 먼저 시작했고, 다른 작업이 이 GPU를 기다리고 있습니다.",
};
