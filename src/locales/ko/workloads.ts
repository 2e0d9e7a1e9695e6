import { workloads as english } from "../en/workloads.ts";

export const workloads: Record<keyof typeof english, string> = {
  "evidence.pod": "해당 파드: {name}",
  "operator.says": "오퍼레이터 메시지: `{text}`",
  "operator.missing": "{name}의 파드를 만드는 오퍼레이터가 없습니다.",
  "operator.absent": "클러스터는 {kind} 오브젝트를 받아들이지만, `{controller}` 같은 이름의 파드는 없습니다",
  "operator.down": "오퍼레이터 `{controller}`가 준비되지 않았습니다. {name}의 상태: `{state}`",
  "operator.runs":
    "`{controller}`는 실행 중이지만 {kind} 종류나 `{namespace}` 네임스페이스를 감시하지 않을 수 있습니다",
  "operator.untouched": "{age} 동안 상태도 이벤트도 없습니다",
  "operator.install": "오퍼레이터 `{controller}`를 설치하세요. 그러면 파드가 자동으로 만들어집니다.",
  "operator.repair": "오퍼레이터 `{controller}`의 로그를 읽고 `{namespace}`를 감시하는지 확인하세요.",
  "operator.suspended": "{name}이(가) 일시 중지되어 파드가 없습니다.",
  "operator.resume": "`{setting}`(으)로 다시 시작하세요.",
  "operator.overQuota": "파드 {count}개가 모두 동시에 실행되어야 하는데, 합계가 `{quota}` 쿼터를 넘습니다.",
  "operator.failed": "{name}이(가) 실패했지만 어느 파드에서도 원인이 보이지 않습니다.",
  "operator.failedWithoutPods": "{name}이(가) 실패했고, 로그를 확인할 파드가 남아 있지 않습니다.",
  "operator.complains": "{name}의 오퍼레이터가 파드에는 나타나지 않는 문제를 보고합니다.",
  "operator.correct": "오퍼레이터가 보고한 내용을 고친 뒤 다시 적용하세요.",
  "operator.keepsGpus": "{name}은(는) 끝났지만 파드가 아직 GPU {gpus}개를 점유하고 있습니다.",
  "operator.starting": "오퍼레이터가 아직 {name}의 파드를 만들고 있습니다.",
  "operator.lacksPods": "{name}의 파드가 부족하지만 오퍼레이터가 이유를 알려 주지 않습니다.",
  "operator.lacking": "파드가 부족한 역할: {sets}",
  "operator.readLog": "오퍼레이터의 로그를 확인하세요.",
  "operator.cannotDelete":
    "종류를 알 수 없어 {name}을(를) 삭제할 수 없습니다. `kubectl delete`를 쓰거나 파드 하나를 지정하세요.",

  "complaint.cause.rights": "{name}의 ServiceAccount `{account}`에 필요한 권한이 없습니다.",
  "complaint.advice.rights":
    "그 권한이 있는 Role을 `{account}`에 바인딩해 달라고 요청하거나 다른 `serviceAccountName`을 지정하세요.",
  "complaint.cause.runtime": "{name}에는 `{runtime}` 런타임이 필요하지만 설치되어 있지 않습니다.",
  "complaint.advice.runtime": "`{runtime}`을(를) 설치된 것으로 바꾸거나, 그 런타임을 설치해 달라고 요청하세요.",
  "complaint.cause.invalid": "오퍼레이터가 {name}의 매니페스트를 거부합니다.",
  "complaint.advice.invalid": "메시지에 나온 필드를 고친 뒤 다시 적용하세요.",
  "complaint.cause.lock": "{name}은(는) 다른 워크플로가 점유한 잠금이나 슬롯을 기다리고 있습니다.",
  "complaint.advice.lock": "그 워크플로가 끝나기를 기다리거나, 필요 없는 것을 중지하세요.",
  "complaint.cause.deadline": "{name}이(가) 제한 시간에 도달해 중지되었습니다.",
  "complaint.advice.deadline": "`activeDeadlineSeconds`를 늘리세요. 대기 시간도 포함됩니다.",
  "complaint.cause.metric": "{name}의 트라이얼은 실행되었지만 Katib이 출력에서 메트릭을 찾지 못했습니다.",
  "complaint.advice.metric": "메트릭을 `{metric}=0.9` 형식으로 출력하거나, 출력에 맞게 `metricsFormat`을 설정하세요.",

  "invalid.summary": "Kubernetes가 {name}의 파드를 유효하지 않다며 거부합니다.",
  "invalid.shorten": "더 짧은 이름으로 다시 만드세요. 이름에서 만들어지는 이름과 레이블은 {max}자까지만 허용됩니다.",
  "invalid.gpuLimit": "GPU는 `limits`에 적고, `requests`에는 같은 수를 적거나 생략하세요.",
  "invalid.correctField": "`{field}`을(를) 고친 뒤 다시 적용하세요.",

  "quota.addedContainers":
    "{containers} 컨테이너는 매니페스트에 없으며, 오퍼레이터나 웹훅이 requests와 limits 없이 추가합니다",
  "quota.patchAdded": "Argo의 `podSpecPatch` 같은 오퍼레이터 설정으로 {containers}에 CPU와 메모리를 지정하세요.",
  "quota.addDefaults": "네임스페이스에 기본 requests와 limits가 있는 LimitRange를 추가하세요.",
};
