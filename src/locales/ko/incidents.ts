import { incidents as english } from "../en/incidents.ts";

export const incidents: Record<keyof typeof english, string> = {
  "incidentTitle.api": "클러스터에 연결할 수 없습니다",
  "incidentTitle.credentials": "클러스터가 봇의 자격 증명을 거부합니다",
  "incidentTitle.login": "클러스터 자격 증명을 가져올 수 없습니다",
  "incidentTitle.expiry": "자격 증명이 곧 만료됩니다",
  "incidentTitle.control-plane": "클러스터가 새 워크로드를 시작하지 못하고 있습니다",
  "incidentTitle.nodes": "노드 장애",
  "incidentTitle.pressure": "노드 리소스 부족",
  "incidentTitle.gpus": "GPU 장애",
  "incidentTitle.webhook": "새 파드가 거부되고 있습니다",
  "incidentTitle.service": "공유 서비스가 중단되었습니다",
  "incidentTitle.autoscaler": "오토스케일러가 노드를 추가하지 못합니다",
  "incidentTitle.namespace": "그룹의 네임스페이스가 없습니다",
  "incidentTitle.store": "큐(Valkey)에 연결할 수 없습니다",
  "incidentTitle.disk": "봇의 디스크 공간이 부족해지고 있습니다",

  "recoveryTitle.api": "클러스터가 다시 응답합니다",
  "recoveryTitle.credentials": "클러스터가 봇의 자격 증명을 다시 받아들입니다",
  "recoveryTitle.login": "자격 증명을 다시 가져올 수 있습니다",
  "recoveryTitle.expiry": "자격 증명이 갱신되었습니다",
  "recoveryTitle.control-plane": "컨트롤 플레인이 복구되어 새 워크로드가 다시 시작됩니다",
  "recoveryTitle.nodes": "노드 장애가 끝났습니다",
  "recoveryTitle.pressure": "노드 리소스 부족이 해소되었습니다",
  "recoveryTitle.gpus": "GPU가 복구되었습니다",
  "recoveryTitle.webhook": "새 파드를 다시 만들 수 있습니다",
  "recoveryTitle.service": "공유 서비스가 복구되었습니다",
  "recoveryTitle.autoscaler": "오토스케일러가 더 이상 실패하지 않습니다",
  "recoveryTitle.namespace": "네임스페이스가 복구되었습니다",
  "recoveryTitle.store": "큐가 복구되어 작업을 다시 접수합니다",
  "recoveryTitle.removed": "문제가 있던 노드가 제거되어 장애가 끝났습니다",
  "recoveryTitle.groupsRemoved": "네임스페이스가 없는 그룹이 더 이상 없어 장애가 끝났습니다",
  "recoveryTitle.disk": "봇의 디스크 공간이 다시 충분합니다",

  "fault.cluster-unreachable":
    "클러스터의 응답이 없습니다. 원인은 클러스터일 수도 있고, 중간의 네트워크일 수도 있습니다.",
  "fault.credentials-refused": "{names}에 사용하는 토큰이 만료되었거나 폐기되었습니다.",
  "fault.credentials-missing": "{names}에 사용하는 kubeconfig의 로그인 플러그인 또는 키 파일에 문제가 있습니다.",
  "fault.credentials-expiring": "{names}에 사용하는 자격 증명이 {at}에 만료됩니다.",
  "fault.scheduler-down": "스케줄러가 멈춰 어떤 파드도 노드를 배정받지 못합니다.",
  "fault.controllers-down": "컨트롤러 매니저가 멈춰 Job이나 Deployment가 파드를 만들지 못합니다.",
  "fault.node-down": "노드 {count}개가 응답하지 않습니다: {names}.",
  "fault.node-pressure": "노드 {count}개가 디스크, 메모리 또는 네트워크 부족으로 새 파드를 받지 않습니다: {names}.",
  "fault.gpus-lost": "노드 {count}개에서 GPU가 사라졌습니다: {names}.",
  "fault.gpu-software": "노드 {count}개에서 GPU 드라이버, 장치 플러그인 또는 오퍼레이터가 실패하고 있습니다: {names}.",
  "fault.webhook-down": "어드미션 웹훅({names})이 응답하지 않습니다. 이 웹훅 없이는 파드가 만들어지지 않습니다.",
  "fault.dns-down": "클러스터 DNS({names})에 준비된 파드가 없어 프로그램이 이름을 조회할 수 없습니다.",
  "fault.service-down": "서비스 {count}개({names})에 준비된 파드가 없어 연결이 거부됩니다.",
  "fault.autoscaler-failing": "{names}에서 노드를 만들 수 없습니다.",
  "fault.namespace-missing": "그룹 {count}개의 네임스페이스가 삭제되었거나 만들어진 적이 없습니다: {names}.",
  "fault.store-down": "큐가 없으면 작업을 접수하거나 시작하거나 추적할 수 없습니다.",
  "fault.disk-low": "큐와 파일은 {names}에 보관합니다. 이 디스크가 가득 차면 작업을 접수하거나 시작할 수 없습니다.",

  "botWill.api":
    "이미 시작한 작업은 아마 계속 실행되고 있을 것입니다. 새 작업은 저장되었다가 복구 후 자동으로 시작합니다.",
  "botWill.credentials":
    "이미 시작한 작업은 계속 실행됩니다. 새 작업은 저장되었다가 운영진이 토큰을 갱신하면 시작합니다.",
  "botWill.login": "이미 시작한 작업은 계속 실행됩니다. 새 작업은 저장되었다가 운영진이 로그인을 복구하면 시작합니다.",
  "botWill.expiry": "그때까지는 달라지는 것이 없습니다.",
  "botWill.control-plane": "이미 시작한 작업은 계속 실행됩니다. 새 작업은 저장되었다가 복구 후 자동으로 시작합니다.",
  "botWill.nodes": "대기 중인 작업은 순번을 유지하며 남은 노드를 사용합니다.",
  "botWill.pressure": "그 노드에서 축출된 작업은 대기열 맨 앞으로 돌아갑니다. 대기 중인 작업은 다른 노드를 사용합니다.",
  "botWill.gpus":
    "그 노드의 작업은 CUDA 오류로 실패할 수 있습니다. 대기 중인 작업은 순번을 유지하며 남은 GPU를 사용합니다.",
  "botWill.webhook": "이미 시작한 작업은 계속 실행됩니다. 새 작업은 저장되었다가 복구 후 자동으로 시작합니다.",
  "botWill.service":
    "작업은 여전히 시작되지만 이 서비스가 필요한 프로그램은 실패합니다. 실패한 프로그램은 다시 실행하지 않습니다.",
  "botWill.autoscaler": "대기 중인 작업은 순번을 유지하며, 노드가 추가되거나 GPU가 비면 시작합니다.",
  "botWill.namespace":
    "그곳에서 실행되던 것은 함께 사라졌습니다. 운영진이 다시 만들 때까지 새 작업은 접수되지 않습니다.",
  "botWill.store":
    "이미 시작한 작업은 계속 실행되며, 상태 카드는 복구 후 갱신됩니다. 그동안 새 작업은 접수하지 않습니다.",
  "botWill.disk": "그때까지는 달라지는 것이 없습니다.",

  "staffShould.api": "봇이 실행 중인 머신에서 VPN을 확인한 뒤 API 서버와 etcd를 확인하세요.",
  "staffShould.credentials": "해당 kubeconfig에 새 토큰을 넣으세요. 봇이 재시작 없이 읽어 들입니다.",
  "staffShould.login":
    "gpubot을 실행하는 사용자로 해당 플러그인을 설치하고 로그인하거나, kubeconfig에 토큰을 넣으세요. 재시작은 필요 없습니다.",
  "staffShould.expiry": "그 전에 해당 kubeconfig에 새 토큰을 넣으세요. 봇이 재시작 없이 읽어 들입니다.",
  "staffShould.control-plane": "해당 컴포넌트(K3s에서는 `k3s` 서비스)를 재시작하고 로그를 확인하세요.",
  "staffShould.nodes": "머신의 전원과 네트워크를 확인한 뒤 kubelet 로그를 확인하세요.",
  "staffShould.pressure": "그 노드의 디스크나 메모리를 확보하세요. 보통은 오래된 이미지가 원인입니다.",
  "staffShould.gpus":
    "노드의 드라이버와 장치 플러그인, GPU 카드를 확인하세요. `/gpu-admin doctor`로 GPU 스택 전체를 검사할 수 있습니다.",
  "staffShould.webhook": "웹훅의 파드나 그 파드로 가는 네트워크를 복구하세요.",
  "staffShould.service": "서비스의 파드가 준비되지 않는 이유를 확인하세요.",
  "staffShould.autoscaler": "오토스케일러가 보고한 문제를 고치거나, 영역과 인스턴스 유형을 더 허용하세요.",
  "staffShould.namespace":
    "채팅에서 만든 그룹이라면 `/gpu-admin setup` 또는 `group add`를 다시 실행하세요. 설정 파일의 그룹이라면 네임스페이스를 쿼터, 봇의 역할과 함께 다시 만드세요.",
  "staffShould.store": "Valkey를 시작하고, 디스크와 `REDIS_URL`을 확인하세요.",
  "staffShould.disk":
    "그 폴더 안의 파일은 지우지 말고 디스크 공간을 확보하세요. 또는 봇을 중지한 뒤 폴더를 더 큰 디스크로 옮기고 `dataDir`에 지정하세요.",

  "incident.since": "{since}에 시작되었습니다.",
  "incident.past": "영향에서 벗어난 대상: {names}.",
  "incident.gpusLeft": "{gpus, plural, =0{남은 GPU가 없습니다.} other{GPU #개가 남아 있습니다.}}",
  "incident.runsHit":
    "**그 노드에 있던 그룹의 작업:** {runs}. 노드가 곧 복구되지 않으면 대기열 맨 앞에 넣어 다시 시작합니다. 시도는 모두 합해 {max}번까지입니다.",
  "incident.workloadsHit":
    "**그 노드에 있던, kubectl로 만든 워크로드:** {names}. 이것들은 봇이 다시 시작하지 않습니다.",
  "incident.nothingHit": "그 노드에서 실행 중이던 그룹의 작업이나 워크로드는 없습니다.",
  "incident.doNotRetry": "**다시 시도하지 마세요**. 사용자의 잘못이 아닙니다. 해결되면 이곳에 알려 드립니다.",
  "incident.told": "알린 그룹: {groups}.",
  "incident.toldNobody": "영향을 받는 그룹이 없어 알리지 않았습니다.",
  "incident.calm": "{since}부터 정상으로 보입니다. 이 상태가 유지되는지 지켜보고 있습니다.",
  "incident.over": "{at}에 끝났습니다.",
  "incident.whatHappened": "{since}부터 보고된 내용:",

  "recovery.unreachableFor": "{since}부터 {lasted} 동안 연결할 수 없었습니다.",
  "recovery.lasted": "{since}부터 {lasted} 동안 이어졌습니다.",
  "recovery.mended": "{count, plural, =1{정상으로 돌아왔습니다} other{#개 모두 정상으로 돌아왔습니다}}: {names}.",
  "recovery.removed": "클러스터에서 제거되었습니다: {names}.",
  "recovery.groupsRemoved": "제거된 그룹: {names}.",
  "recovery.runs": "대기 중인 작업은 이제 자동으로 시작합니다.",
  "history.title": "장애 이력",
  "history.open": "{since}부터 계속되고 있습니다.",
  "history.none": "지난 1년 동안 장애가 없었습니다.",
};
