import { admission as english } from "../en/admission.ts";

export const admission: Record<keyof typeof english, string> = {
  "quota.summary": "네임스페이스의 쿼터 {quota}에 남은 여유가 부족합니다.",
  "quota.neverSummary": "네임스페이스의 쿼터 {quota} 전체보다 많은 양을 요청합니다.",
  "quota.short": "`{line}`: {requested}만큼 필요한데, `{quota}` 쿼터의 한도 {hard} 중 {used}만큼 사용 중입니다",
  "quota.over": "`{line}`: 요청량은 {requested}인데, `{quota}` 쿼터의 전체 한도는 {hard}입니다",
  "quota.usedBy": "사용 중인 워크로드: {owners}",
  "quota.countsPending": "아직 시작하지 않은 파드도 사용량에 포함됩니다: {owners}",
  "quota.countsJobs": "끝난 Job도 삭제하기 전까지는 사용량에 포함됩니다.",
  "quota.freeSome": "그중 하나가 끝나기를 기다리거나, 더 이상 필요 없는 것을 중지하세요.",
  "quota.askLess": "요청량을 줄이세요.",
  "quota.raise": "{quota} 쿼터를 늘리세요.",
  "quota.needsRequests":
    "`{quota}` 쿼터에 따라 모든 컨테이너가 CPU와 메모리를 명시해야 하는데, 명시하지 않은 컨테이너가 있습니다.",
  "quota.unstated": "{containers}: {lines} 없음",
  "quota.stateThem": "초기화 컨테이너를 포함한 모든 컨테이너에 CPU와 메모리의 요청량과 상한을 지정하세요.",
  "quota.users": "사용 중인 워크로드",
  "quota.unused": "사용 중인 파드가 없습니다. 끝난 파드는 쿼터를 쓰지 않습니다.",
  "quota.notStarted": "시작 전",

  "limitRange.summary": "네임스페이스의 LimitRange가 파드를 거부합니다.",
  "limitRange.min": "`{resource}`: 지정한 값은 {asked}인데, LimitRange `{limitRange}`의 최솟값은 {bound}입니다",
  "limitRange.max": "`{resource}`: 지정한 값은 {asked}인데, LimitRange `{limitRange}`의 최댓값은 {bound}입니다",
  "limitRange.ratio":
    "`{resource}`: 상한이 요청량의 {asked}배인데, LimitRange `{limitRange}`에서는 {bound}배까지 허용합니다",
  "limitRange.default":
    "`{resource}`: 요청량은 {asked}인데 상한이 없어, LimitRange `{limitRange}`에서 그보다 작은 값({bound})을 상한으로 채웁니다",
  "limitRange.containers": "해당 컨테이너: {containers}",
  "limitRange.stateBoth": "요청량과 상한을 모두 그 범위 안에서 지정하세요.",
  "limitRange.defaults": "네임스페이스의 LimitRange가 요청량을 대신 채웠는데, 그만큼을 수용할 수 없습니다.",
  "limitRange.filledIn":
    "`{container}` 컨테이너에 `{resource}` 값이 없어 LimitRange `{limitRange}`에서 채웠습니다: 요청량 {quantity}, 상한 {limit}",

  "missing.summary": "`{field}`에 지정한 {kind} `{name}` 오브젝트가 없습니다.",
  "missing.meant": "혹시 `{meant}`인가요?",
  "missing.correct": "`{field}` 필드를 고치거나 제거하세요.",
  "missing.create": "클러스터에 있어야 하는 것이라면 해당 {kind} 오브젝트를 만드세요.",
  "missing.createAccount": "ServiceAccount를 만드세요.",

  "security.summary": "네임스페이스에 파드 시큐리티 `{level}` 수준이 적용되어 있는데, 파드가 이를 위반합니다.",
  "security.fields": "문제가 되는 필드: {fields}",
  "security.baseline": "위에 나온 항목을 제거하세요.",
  "security.restricted":
    "`securityContext`에 `runAsNonRoot: true`, `runAsUser`, `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]`, `seccompProfile.type: RuntimeDefault`를 설정하세요. `/gpu run`을 쓰면 자동으로 설정됩니다.",

  "webhook.denied": "클러스터의 어드미션 규칙 `{name}`에서 파드를 거부합니다.",
  "webhook.comply": "메시지가 요구하는 대로 매니페스트를 고치세요.",
  "webhook.unreachable": "`{name}` 웹훅이 응답하지 않아 파드를 만들 수 없습니다.",
  "webhook.noEndpoint": "웹훅의 Service `{service}`에 준비된 파드가 없습니다",
  "webhook.servedOn": "웹훅의 `{service}` Service는 {nodes}에서 실행됩니다",
  "webhook.networkDown": "`{node}`의 네트워크 에이전트가 준비되지 않았습니다: {agent}",
  "webhook.repair": "웹훅의 파드나 그 파드로 가는 네트워크를 복구하세요. 그러면 파드가 자동으로 만들어집니다.",

  "line.summary":
    "대기열에서 {place, selectordinal, =1{첫 번째} other{#번째}}입니다.{ahead, plural, =0{} other{ 앞에 작업이 #개 있습니다.}}",
  "line.probably": "{at}에 시작할 것으로 예상됩니다",
  "line.by": "앞지르는 작업이 없으면 늦어도 {at}에는 시작합니다",
  "line.openEnded": "제한 시간 없이 GPU를 점유한 워크로드가 있어 시작 시각을 약속할 수 없습니다",
  "line.outsiders": "kubectl로 만든 Pending 파드 {count}개가 대기열 전체보다 앞에 있습니다",
  "line.capped":
    "`mostGpus` 규칙에 따라 그룹이 동시에 점유할 수 있는 GPU는 {max}개이므로, 그룹의 다른 작업이 먼저 끝나야 합니다",
  "closed.quiet-hours": "야간 중지 시간대와 겹치게 되므로, 그 시간대가 끝나는 {until}까지 기다립니다.",
  "closed.maintenance": "예고된 점검과 겹치게 되므로, 점검이 끝나는 {until}까지 기다립니다.",
  "suspended.summary": "{name}의 실행이 일시 중지되어(`spec.suspend: true`) 파드를 만들지 않습니다.",
  "suspended.resume": "`spec.suspend`를 `false`로 설정하세요.",
  "gated.summary": "스케줄링 게이트({gates})가 있는 동안에는 스케줄러가 이 파드를 처리하지 않습니다.",
  "gated.evidence": "게이트는 그것을 담당하는 컨트롤러만 해제합니다. 빈 GPU가 있어도 달라지지 않습니다.",
  "gated.controller": "그 게이트를 담당하는 컨트롤러가 실행 중인지 확인하세요.",

  "scheduler.down": "스케줄러가 파드를 배치하지 않고 있습니다.",
  "scheduler.unknown": "`schedulerName`이 `{name}`인데, 그 이름으로 이 파드를 처리하는 스케줄러가 없습니다.",
  "scheduler.unseen": "{age} 동안 어떤 스케줄러도 이 파드에 대해 보고하지 않았습니다",
  "scheduler.lease": "`kube-scheduler`가 {since}에 마지막으로 Lease를 갱신했습니다",
  "scheduler.restart": "`kube-scheduler`(K3s에서는 `k3s` 서비스)를 재시작하고 로그를 확인하세요.",
  "scheduler.install": "클러스터에 있어야 하는 것이라면 `{name}` 스케줄러를 시작하세요.",
};
