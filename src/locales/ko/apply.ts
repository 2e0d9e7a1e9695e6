import { apply as english } from "../en/apply.ts";

export const apply: Record<keyof typeof english, string> = {
  "command.apply": "프로젝트의 매니페스트를 검사해 바뀔 내용을 보여 주고, 확인을 받으면 적용합니다",
  "command.delete": "확인을 받은 뒤 /gpu apply로 만든 것을 삭제합니다",
  "option.manifests": "매니페스트: YAML이나 JSON 파일, 또는 이를 묶은 zip",
  "option.project": "프로젝트 또는 KIND/NAME(기본값: 그룹이 적용한 것 전부)",
  "help.apply": "`/gpu apply`: 매니페스트로 프로젝트 배포(되돌리려면 `/gpu delete`)",
  "button.apply": "적용",

  "apply.unreachable":
    "지금은 클러스터에 연결할 수 없어 아무것도 바꾸지 않았습니다. 1분 뒤에 다시 시도하세요. 클러스터가 응답하는지는 `/gpu status`에서 볼 수 있습니다.",
  "apply.tooMuch":
    "`{name}` 파일은 한 번에 처리하기에 너무 큽니다. 오브젝트는 {objects}개, 매니페스트는 {size}까지 받습니다. 파일을 나누고, 큰 데이터는 이미지에 넣으세요.",
  "apply.noManifest":
    "`{name}`에서 매니페스트를 찾지 못했습니다. 오브젝트마다 `apiVersion`, `kind`, `metadata`가 있는 YAML이나 JSON 파일, 또는 이를 묶은 zip을 첨부하세요.",
  "apply.refused": "아무것도 적용하지 않았습니다: 고칠 문제 {count}건",
  "apply.together": "전체 합산",
  "apply.yaml.broken": "{line}번째 줄을 읽을 수 없습니다. {hint}",
  "apply.yaml.syntax":
    "그 줄과 바로 위의 들여쓰기, 따옴표, 쉼표, 괄호를 확인하세요. 콜론 같은 기호가 들어간 값은 따옴표로 감싸야 합니다.",
  "apply.yaml.tab": "탭으로 들여쓰기되어 있습니다. YAML에서는 공백만 쓸 수 있습니다.",
  "apply.yaml.repeated":
    "같은 키가 두 번 나옵니다. 하나를 제거하거나, 새 오브젝트가 시작되는 곳이라면 그 앞에 `---` 줄을 넣으세요.",
  "apply.yaml.alias": "별표가 가리키는 앵커가 앞에 없습니다. 문자열이라면 따옴표로 감싸세요.",
  "apply.yaml.template": "값을 채우지 않은 템플릿으로 보입니다. Helm을 쓴다면 `helm template`의 출력을 첨부하세요.",
  "apply.yaml.tooComplex":
    "너무 길거나 중첩이 너무 깊습니다. 또는 별칭이 지나치게 확장되거나 매핑이 아닌 것을 병합합니다. 파일을 나눠 올리고, 오브젝트를 단순하게 풀어 쓰세요.",
  "apply.notObject":
    "{number}번째 문서는 쿠버네티스 오브젝트가 아닙니다. `apiVersion`, `kind`, `metadata`를 넣거나 문서를 제거하세요.",
  "apply.twice": "`{file}`에도 같은 것이 있습니다. 둘 중 하나만 남기거나 하나의 이름을 바꾸세요.",
  "apply.kind":
    "`kind`: {kinds}만 적용하며, 철자도 이와 같아야 합니다. 그 밖의 것은 빼세요. 단독 Pod는 Job으로 바꾸면 됩니다.",
  "apply.secret":
    "`kind`: 봇은 Secret을 다루지 않습니다. 파일에서 빼고, kubectl로 만들거나 운영진에게 요청하세요. 그렇게 만든 Secret도 파드에서 쓸 수 있습니다. 이 파일은 이미 채팅 서비스에 올라갔으므로, 실제 비밀번호가 들어 있다면 바꾸세요.",
  "apply.apiVersion": "`apiVersion`: `{apiVersion}` 값을 쓰세요.",
  "apply.name": "`metadata.name`: 영문 소문자, 숫자, 하이픈으로 된 63자 이내의 이름을 지정하세요. 예: `miner-1`",
  "apply.missing": "`{field}` 필드가 없습니다. 필드를 추가하거나 철자와 들여쓰기를 확인하세요.",
  "apply.range":
    "`{field}` 값이 너무 작거나 큽니다. 컨테이너는 1개부터 10개까지, 레플리카는 1000개까지, 제한 시간은 1초부터 허용됩니다.",
  "apply.needsText": '`{field}` 값은 문자열이어야 합니다. 따옴표로 감싸세요. 예: `"8080"`, `"yes"`',
  "apply.needsType": "`{field}` 값은 `{type}` 타입이어야 합니다. 따옴표, 하이픈, 들여쓰기를 확인하세요.",

  "apply.no.namespace":
    "그룹의 네임스페이스에만 적용할 수 있습니다. 제거하거나 `{namespace}` 네임스페이스를 지정하세요.",
  "apply.no.baseline": "노드 내부에 접근하는 설정이어서 파드 시큐리티 `baseline` 수준에서 금지됩니다. 제거하세요.",
  "apply.no.account": "봇이 적용하는 것에는 클러스터의 계정이나 토큰을 주지 않습니다. 제거하세요.",
  "apply.no.node": "스케줄러를 우회하는 설정입니다. 제거하거나 `nodeSelector`를 사용하세요.",
  "apply.no.priority": "파드가 다른 그룹의 파드를 앞지르게 될 수 있습니다. 제거하세요.",
  "apply.no.device":
    "대기열이 모르게 GPU를 점유할 수 있는 설정입니다. 제거하고, `resources.limits`의 `nvidia.com/gpu`로 요청하세요.",
  "apply.no.nvidia":
    "`NVIDIA_*` 변수로 다른 그룹의 GPU에 접근하게 될 수 있습니다. 제거하세요. `resources.limits`의 `nvidia.com/gpu`만으로 충분합니다.",
  "apply.no.envFrom":
    "GPU가 있는 컨테이너에 `NVIDIA_*` 변수가 들어갈 수 있습니다. 이번에 함께 올리는 ConfigMap을 쓰거나, `APP_` 같은 `prefix`를 붙이거나, `env`에 변수를 하나씩 지정하세요.",
  "apply.no.runtime": "그룹의 RuntimeClass가 아닙니다. 제거하세요. 올바른 값은 봇이 추가합니다.",
  "apply.no.toleration":
    "그룹의 것이 아닌 노드를 쓰게 하는 설정입니다. 제거하세요. 필요한 톨러레이션은 봇이 추가합니다.",
  "apply.no.grace": "제한 시간이 지난 뒤에도 파드가 그만큼 GPU를 더 점유하게 됩니다. {max} 이하로 지정하세요.",
  "apply.no.volume":
    "네임스페이스 밖의 스토리지에 접근하는 설정입니다. PersistentVolumeClaim이나 `emptyDir`을 사용하세요.",
  "apply.no.claim": "다른 사람의 데이터를 가져오게 될 수 있습니다. 제거하세요. 볼륨은 클러스터가 찾아 줍니다.",
  "apply.no.retention":
    "봇이 파드를 중지하거나 삭제할 때 데이터가 예고 없이 사라지게 됩니다. 제거하세요. 클레임은 `/gpu delete`가 먼저 확인을 받고 삭제합니다.",
  "apply.no.exposed":
    "외부 주소가 없는 `ClusterIP` Service만 허용됩니다. 제거하세요. 파드는 Service의 이름으로 접속할 수 있습니다.",
  "apply.no.owner": "삭제 여부가 다른 것에 묶이게 됩니다. 제거하세요.",
  "apply.no.label": "봇이 자신이 만든 것을 알아보려고 직접 설정하는 값입니다. 제거하세요.",
  "apply.no.runName": "이런 형식의 이름은 작업에만 씁니다. 다른 이름을 지정하세요.",
  "apply.no.suspend": "Job의 시작 시점은 대기열이 정합니다. 제거하거나, 지금은 이 Job을 빼세요.",
  "apply.no.image": "이미지 이름이 아닙니다. 이름은 공백이나 자리 표시자 없이 소문자로 씁니다. 예: `redis:7`",
  "apply.foreign":
    "같은 이름의 오브젝트가 이미 있는데, `/gpu apply`로 만든 것이 아니어서 건드리지 않습니다. 매니페스트에서 이름을 바꾸거나 빼세요. 또는 기존 것을 먼저 삭제하세요.",
  "apply.terminating": "같은 이름의 이전 오브젝트가 아직 삭제 중입니다. 그것을 쓰는 파드가 없어지면 다시 시도하세요.",
  "apply.restricted":
    "네임스페이스에 파드 시큐리티 `restricted` 수준이 적용되어 있어, {fields} 때문에 파드가 거부됩니다. 그곳에 지정한 값을 제거하세요. 허용되는 값은 봇이 채웁니다.",
  "apply.tooLong":
    "`activeDeadlineSeconds`: `longestTime` 규칙에 따라 최대 {time}까지 허용됩니다. {max} 이하로 지정하세요.",
  "apply.closed":
    "{why} 때문에 {until}까지는 GPU를 점유할 수 없습니다. 그 뒤에 적용하거나, 지금은 `replicas: 0`으로 적용하세요.",
  "apply.othersWait":
    "대기열에 있는 다른 그룹의 작업 {count}개보다 먼저 GPU를 점유하게 됩니다. 기다리는 작업이 없을 때 적용하거나, 지금은 `replicas: 0`으로 적용하세요. Job으로 바꾸면 알아서 차례를 기다립니다.",
  "apply.mostGpus":
    "레플리카에 GPU {asked}개가 필요하고 그룹이 그 밖에 {held}개를 점유하고 있는데, `mostGpus` 규칙은 {max}개까지 허용합니다. `replicas`를 줄이거나 GPU를 먼저 반환하세요.",
  "apply.overQuota":
    "레플리카에 필요한 `{line}`의 양은 {need}인데, `{quota}` 쿼터의 한도는 {max}입니다. `replicas`나 `resources`를 줄이세요.",
  "apply.serverRefuses": "클러스터가 거부합니다: `{detail}`",

  "apply.title": "{project} 프로젝트를 적용할까요?",
  "apply.intro": "클러스터의 모의 실행(dry run)을 통과했습니다. **아직 아무것도 바뀌지 않았습니다.**",
  "apply.changedSince": "⚠️ 지난 미리 보기 이후 클러스터가 바뀌었으므로 다시 확인하세요.",
  "apply.skipped": "매니페스트가 없어 건너뛴 파일: {files}.",
  "apply.new": "신규",
  "apply.unchanged": "변경 없음",
  "apply.changes": "변경 예정",
  "apply.configMap": "이것을 환경 변수로 읽는 파드는 재시작할 때까지 이전 값을 유지합니다.",
  "apply.otherProject": "`{project}` 프로젝트에 그대로 남습니다.",
  "apply.job":
    "{gpus, plural, =0{GPU를 쓰지 않는} other{GPU #개를 쓰는}} 작업으로 대기열에 들어가며, 제한 시간은 {limit}입니다(`activeDeadlineSeconds`). 실패해도 다시 실행하지 않습니다.",
  "apply.jobRepeat": "아직 끝나지 않은 `{id}` 작업이 바로 이 Job입니다.",
  "apply.jobEarlier": "이전 버전인 `{id}` 작업은 취소하지 않으면 계속 진행됩니다.",
  "apply.hold":
    "⏳ GPU {gpus}개를 {at}까지 점유하며, 그때 {why} 때문에 레플리카 수를 0으로 줄입니다. 그 뒤에 다시 적용하면 다시 시작합니다.",
  "apply.added": "봇이 추가하는 필드: {fields}.",
  "apply.warning": "⚠️ 클러스터의 경고: `{detail}`",
  "apply.why.time": "`longestTime` 규칙",
  "apply.why.quietHours": "`quietHours` 규칙",
  "apply.why.maintenance": "점검",

  "apply.done": "{project} 프로젝트를 적용했습니다",
  "apply.created": "생성됨",
  "apply.changed": "변경됨",
  "apply.submitted": "`{id}` 작업(상태 카드는 이 채널에 있음)",
  "apply.until": "{at}까지 GPU 점유",
  "apply.next":
    "파드가 시작하는지는 `/gpu status`에서 볼 수 있습니다. 되돌리려면 `/gpu delete name:{project}` 명령을 사용하세요.",
  "apply.stopped": "도중에 중단했습니다",
  "apply.unknownOutcome": "분명한 응답을 받지 못해 처리되었는지 알 수 없습니다.",
  "apply.retry": "문제가 해결되면 버튼을 다시 누르세요. 이미 처리한 것은 반복하지 않습니다.",
  "apply.doneHeading": "완료",
  "apply.untriedHeading": "시도하지 않음",
  "apply.none": "없습니다.",
  "apply.scaledDown":
    "⏳ {why} 때문에 {name}의 레플리카 수를 0으로 줄이고 GPU를 회수했습니다. 볼륨 클레임은 그대로 있습니다. 같은 파일로 `/gpu apply`를 실행하면 다시 시작합니다.",

  "delete.nothing":
    "그룹에 `/gpu apply`로 만든 것이 없습니다. kubectl로 만든 것에는 `/gpu cancel`이나 `/gpu cleanup`을 사용하세요.",
  "delete.notFound":
    "`/gpu apply`로 만든 것 중에 `{name}` 항목은 없습니다. 프로젝트 이름이나 `deployment/miner` 같은 KIND/NAME을 지정하세요. 그룹의 프로젝트: {projects}.",
  "delete.title": "{count, plural, =1{다음 항목을} other{다음 #개를}} 삭제할까요?",
  "delete.intro": "파드가 있으면 로그까지 함께 삭제합니다. 되돌릴 수 없습니다.",
  "delete.data":
    "⚠️ **{names}의 데이터가 영구히 사라집니다.** 데이터를 남기려면 나머지를 `name`에 지정해 하나씩 삭제하세요.",
  "delete.project": "{project} 프로젝트",
  "delete.run": "`{id}` 작업이 취소됩니다",
  "delete.done": "삭제했습니다",
  "delete.deleted": "삭제됨",
  "delete.gone": "이미 없어졌거나 교체되어 건드리지 않음",
  "apply.used": "이미 사용한 버튼이라 아무것도 하지 않았습니다. 파일을 한 번 더 적용하면 아래와 같이 됩니다.",
};
