import { doctor as english } from "../en/doctor.ts";

export const doctor: Record<keyof typeof english, string> = {
  "doctor.title": "클러스터 검사 결과",
  "doctor.well": "✅ 문제를 찾지 못했습니다.",
  "doctor.verdict": "문제 {faults}건, 경고 {warnings}건이 있습니다.",
  "doctor.fix": "**해결 방법:** {text}",
  "doctor.needsCluster": "VPN과 kubeconfig를 확인하거나, `--from`으로 덤프를 지정하세요.",
  "doctor.outOfView": "{kinds} 정보를 모두 볼 수는 없어 일부 검사를 건너뛰었습니다.",
  "doctor.grantView": "`deploy/rbac.yaml`과 `deploy/rbac-doctor.yaml`을 적용하거나, `gpubot bundle`로 덤프를 만드세요.",
  "doctor.kernels": "GPU 노드의 커널이 서로 다릅니다. 드라이버는 커널마다 따로 빌드됩니다.",
  "doctor.kernelOn": "`{kernel}`: {nodes}",
  "doctor.oneKernel": "드라이버가 빌드되는 커널 하나로 모든 노드를 부팅하고, 커널 패키지의 버전을 고정하세요.",
  "doctor.noRuntimeClass": "필요한 RuntimeClass가 없습니다: {names}.",
  "doctor.toolkitNeeds": "{name}에서 설치하는 런타임은 파드가 이 RuntimeClass를 통해 선택합니다",
  "doctor.createRuntimeClass": "containerd 설정에 있는 이름을 `handler`로 지정해 RuntimeClass를 만드세요.",
  "doctor.nodeClassNotReady": "{kind} `{name}`의 상태가 Ready가 아니어서, 이를 쓰는 NodePool이 노드를 만들지 못합니다.",
  "doctor.mendNodeClass": "conditions에 보고된 문제를 고치세요.",
  "doctor.timewebGroup":
    "`nodeGroupID`에 실제로 있는 노드 그룹을 지정하고, 그 그룹의 자체 오토스케일링과 자동 복구는 꺼 두세요.",
  "doctor.nodeClassMissing": "NodePool `{pool}`에 지정된 {kind} `{name}` 오브젝트가 없습니다.",
  "doctor.impossiblePool": "NodePool `{pool}`에서 요구하는 {requirements} 조건의 노드는 공급자가 만들 수 없습니다.",
  "doctor.timewebOnly": "Timeweb Cloud에서는 `amd64`, `linux`와 `spb-3` 영역을 허용하세요.",
  "doctor.noGpuPool":
    "어느 NodePool에도 GPU가 있는 인스턴스 유형이 없어({pools}), Karpenter가 GPU 노드를 추가하지 않습니다.",
  "doctor.addGpuType":
    "풀의 requirements에 GPU 인스턴스 유형을 추가하세요. Timeweb Cloud에서는 이름이 `gpu-`로 시작합니다.",
  "doctor.fewWorkers": "Kubeflow에는 워커가 {needed}개 필요한데, 준비된 워커는 {count}개입니다.",
  "doctor.addWorker": "워커를 추가하세요. 이벤트에 나오는 컨트롤 플레인 테인트에는 톨러레이션을 추가하지 마세요.",
  "doctor.networkAgent":
    "{nodes}에서 네트워크 에이전트가 준비되지 않아, 웹훅을 포함해 그곳의 어떤 파드에도 연결할 수 없습니다.",
  "doctor.mendNetwork": "이것부터 복구하세요. 다른 문제도 함께 해결될 수 있습니다.",
  "doctor.profileLabel": "Kubeflow Profile 네임스페이스 {namespaces}에 `istio-injection=enabled` 레이블이 없습니다.",
  "doctor.labelProfile": "레이블을 붙인 뒤 파드가 다시 만들어지게 하세요.",
  "doctor.noProxy": "파드 {count}개가 `istio-proxy` 없이 실행 중이어서 메시에서 접근할 수 없습니다.",
  "doctor.recreatePods": "네임스페이스에 레이블이 있고 인젝터가 동작하는 상태에서 해당 워크로드를 재시작하세요.",
  "doctor.profileDefaults": "ConfigMap `{name}`에서 새 Profile에 `istio-injection: enabled`를 지정하지 않습니다.",
  "doctor.addProfileDefault": "ConfigMap에 그 레이블을 추가하세요.",
  "doctor.noPolicy": "Profile 네임스페이스의 `istio-injection`을 유지하는 `{name}` ClusterPolicy가 Kyverno에 없습니다.",
  "doctor.restorePolicy": "그 정책을 다시 적용하세요.",
  "doctor.gateway": "인그레스 게이트웨이가 Ready 상태가 아니어서 대시보드가 503으로 응답합니다: {name}.",
  "doctor.mendGateway": "위의 원인을 해결하세요. 게이트웨이가 `istiod`에도 연결할 수 있어야 합니다.",
  "doctor.stuckClaim": "{name}의 삭제가 Terminating 상태에서 멈춰 있습니다.",
  "doctor.freeClaim":
    "데이터가 필요한지 소유자에게 물어본 뒤, 아직 이 클레임을 쓰는 워크로드를 제거하세요. 데이터도 함께 사라집니다.",
  "doctor.notebook": "노트북이 시작되지 않습니다: {name}.",
  "doctor.sscMode": "플랫폼 서비스 `{name}`의 모드가 `auto`가 아니라 `{mode}`입니다.",
  "doctor.setAuto": "모드를 `auto`로 설정하세요.",
  "doctor.sscHealth": "플랫폼 서비스 `{name}`의 상태가 Healthy가 아닙니다.",
  "doctor.mendSsc":
    "서비스의 status를 확인하세요. Kubeflow의 단계는 번호가 낮은 것부터 해결하세요. 설치 직후라면 몇 분 기다려 보세요.",
  "doctor.nciNowhere": "노드 구성 `{name}`의 적용 대상이 없습니다(노드 0개 중 0개).",
  "doctor.nciKernel": "`{name}`에서 {kernels} 커널용 패키지를 설치하는데, 그 커널을 쓰지 않는 GPU 노드가 있습니다.",
  "doctor.matchKernel": "커널 패키지를 노드의 커널에 맞추세요.",
  "doctor.cilium": "Cilium(`shturval-networking`)이 Istio와 함께 동작하도록 설정되어 있지 않습니다.",
  "doctor.setCilium": "커스텀 값에 다음을 설정하세요: {settings}.",
  "doctor.redirect":
    "oauth2-proxy의 `redirect_url` 호스트는 `{host}`인데 Kubeflow Ingress의 호스트는 {hosts}입니다. 그래서 로그인이 실패합니다.",
  "doctor.setRedirect":
    "`kubeflow-step-1`의 커스텀 값에서 `oauth2-proxy.oauth2Cfg.redirect_url`에 Ingress의 호스트를 넣으세요.",
  "doctor.taintOnly":
    "{nodes}에 `{taint}` 테인트만 있고 짝이 되는 레이블이 없어, 담당 팀이 그 노드를 선택할 수 없습니다.",
  "doctor.labelOnly": "{nodes}에 `{label}` 레이블만 있고 테인트가 없어, 누구의 파드든 배치될 수 있습니다.",
  "doctor.noQuota": "{namespaces}에 ResourceQuota가 없어, 한 그룹이 모든 GPU를 차지할 수 있습니다.",
  "doctor.noGpuQuota": "{namespaces}의 쿼터가 GPU를 제한하지 않습니다.",
  "doctor.addQuota":
    "`requests.{resource}`를 설정하세요. `limits.{resource}` 쿼터는 등록은 되지만 아무것도 막지 않습니다.",

  "brokenLink.label": "{nodes}에 NVIDIA 카드는 있지만 `nvidia.com/gpu.present=true` 레이블이 없습니다.",
  "brokenLink.driver": "{nodes}에서 NVIDIA 드라이버 파드가 실패하고 있습니다.",
  "brokenLink.toolkit": "{nodes}에 NVIDIA Container Toolkit이 없거나 실패하고 있습니다.",
  "brokenLink.plugin": "{nodes}에 장치 플러그인이 없거나 실패하고 있습니다.",
  "brokenLink.operator": "{nodes}에서 GPU Operator의 파드가 실패하고 있습니다.",
  "brokenLink.allocatable": "{nodes}에서 할당 가능한 GPU가 실제 카드 수보다 적습니다.",
  "mendLink.label":
    "이 레이블을 붙이는 GPU Operator와 node-feature-discovery가 동작하게 하세요. 레이블을 직접 붙이는 것은 카드가 있음을 확인한 노드에만 하세요.",
  "mendLink.driver": "드라이버 파드의 로그를 확인하세요. 노드에서 실행 중인 커널과 정확히 일치하는 헤더가 필요합니다.",
  "mendLink.toolkit": "툴킷을 설치하고 containerd를 재시작하세요. K3s는 시작할 때만 툴킷을 찾습니다.",
  "mendLink.plugin":
    "플러그인의 DaemonSet이 노드에 배치되게 하고 로그를 확인하세요. K3s에서는 `runtimeClassName: nvidia`가 필요합니다.",
  "mendLink.operator": "그 파드의 로그를 확인하세요.",
  "mendLink.allocatable":
    "노드에서 `nvidia-smi`를 실행하고 `dmesg`에서 Xid 오류를 찾아본 뒤, 장치 플러그인을 재시작하세요.",

  "bundle.title": "기술 지원 번들",
  "bundle.holds":
    "노드, 워크로드, 최근 이벤트, 플랫폼 서비스가 들어 있으며 Secret, 환경 변수, 명령, 커스텀 값은 들어 있지 않습니다. 다만 네임스페이스, 파드, 이미지의 이름과 오류 메시지는 포함됩니다. `gpubot doctor --from`과 `why-pending --from`으로 읽을 수 있습니다.",
  "bundle.written": "`{file}` 파일을 저장했습니다.",
  "bundle.unwritable": "`{file}` 파일을 쓸 수 없습니다({detail}). 아직 없는 파일을 `--output`으로 지정하세요.",
};
