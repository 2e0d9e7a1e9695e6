import { failures as english } from "../en/failures.ts";

export const failures: Record<keyof typeof english, string> = {
  "cause.image-not-found": "레지스트리에서 `{image}` 이미지를 찾지 못했습니다.",
  "advice.image-not-found": "이름과 태그의 철자가 맞는지, 이미지를 푸시했는지 확인한 뒤 다시 실행하세요.",
  "cause.image-auth": "`{registry}`에서 `{image}` 이미지 제공을 거부합니다. 비공개 이미지이거나 없는 리포지터리입니다.",
  "advice.image-auth":
    "이름을 확인하고, 맞다면 이미지를 공개하거나 파드와 같은 네임스페이스의 pull secret을 사용하세요.",
  "cause.image-rate-limited": "`{registry}`에서 다운로드를 제한하고 있어 지금은 `{image}` 이미지를 가져올 수 없습니다.",
  "advice.image-rate-limited": "제한이 풀리기를 기다리거나, 자격 증명 또는 미러를 사용해 이미지를 가져오세요.",
  "cause.image-invalid": "이미지 또는 이미지 이름이 올바르지 않습니다: `{image}`.",
  "advice.image-invalid": "`registry/name:tag` 형식의 소문자로 쓰고, 공백이나 `https://`, 자리 표시자는 넣지 마세요.",
  "cause.image-arch": "`{image}` 이미지는 노드와 다른 프로세서용으로 빌드되었습니다.",
  "advice.image-arch": "노드에 맞게 빌드하세요.",
  "cause.registry-unreachable": "노드가 `{registry}` 레지스트리에 연결할 수 없어 `{image}` 이미지를 가져오지 못합니다.",
  "advice.registry-unreachable": "내 컴퓨터뿐 아니라 노드에서도 접근할 수 있는 레지스트리 주소인지 확인하세요.",
  "image.reachRegistry":
    "노드의 DNS, 프록시, 인증서를 확인하세요. TLS 없는 HTTP 레지스트리는 모든 노드에 등록해야 합니다(K3s에서는 `registries.yaml`).",
  "image.secretMissing": "지정한 이미지 풀 시크릿({secrets})이 `{namespace}`에 없습니다",
  "image.secretRefused": "이미지 풀 시크릿({secrets})이 다른 레지스트리용이거나 거부되었습니다",
  "image.noSecret": "`imagePullSecrets`가 없습니다",
  "image.setPullSecret": "비공개 이미지를 쓰려면 설정에 그룹의 `pullSecret`을 지정하세요.",
  "image.pulling": "`{node}`에서 아직 `{image}` 이미지를 다운로드하고 있습니다.",
  "image.pullingSince": "다운로드는 {since}에 시작했습니다. CUDA 이미지는 크기가 수 기가바이트입니다.",
  "image.letItPull": "다시 보내도 빨라지지 않으니 그대로 두세요.",

  "cause.config-missing": "필요한 ConfigMap이나 Secret, 또는 그 안의 키가 네임스페이스에 없습니다.",
  "advice.config-missing": "파드와 같은 네임스페이스에 만들거나 이름을 고치세요.",
  "cause.mount-failed": "볼륨 하나를 `{node}`에 마운트할 수 없습니다.",
  "advice.mount-failed": "위에 나온 볼륨을 고치세요.",
  "cause.runtime-handler-missing": "`{node}`의 컨테이너 런타임에 RuntimeClass `{runtime}`의 핸들러가 없습니다.",
  "advice.runtime-handler-missing":
    "노드에 NVIDIA Container Toolkit을 설치하고 containerd를 재시작하세요. K3s는 시작할 때만 툴킷을 찾습니다.",
  "cause.network-not-ready": "`{node}`에서 파드의 네트워크를 구성하지 못합니다.",
  "advice.network-not-ready": "그 노드의 네트워크 플러그인을 살펴보고, 남은 IP 주소가 있는지 확인하세요.",
  "cause.run-as-root":
    "파드는 `runAsNonRoot`를 요구하는데, 이미지가 root로 실행되거나 사용자를 숫자 ID로 지정하지 않았습니다.",
  "advice.run-as-root": "`securityContext`에 `runAsUser: 1000`을 추가하거나, `USER 1000`을 넣어 이미지를 빌드하세요.",
  "cause.gpu-admission-failed":
    "`{node}` 노드가 파드를 받았지만 GPU를 할당하지 못했습니다. 프로그램은 실행되지 않았습니다.",
  "advice.gpu-admission-failed": "노드를 cordon한 뒤, `nvidia-smi`로 카드를 확인하고 장치 플러그인을 재시작하세요.",
  "rejected.summary": "`{node}` 노드가 파드를 수용할 수 없어 거부했습니다.",
  "rejected.noNodeName": "`nodeName`을 빼고 다시 실행하세요. 이 필드가 있으면 스케줄러와 그 검사를 건너뜁니다.",

  "evicted.summary": "프로그램의 오류가 아니라 클러스터가 `{node}`에서 파드를 내보냈습니다.",
  "evicted.disk": "노드의 디스크에 허용량보다 많이 써서 축출되었습니다. 메모리 문제는 아닙니다.",
  "evicted.writeLess": "큰 파일은 볼륨에 쓰거나, `ephemeral-storage` 상한 또는 `sizeLimit`을 늘리세요.",
  "evicted.again": "프로그램이 쓰는 만큼 메모리와 디스크를 요청해서 다시 실행하세요.",
  "evicted.writeLessInRun":
    "쓰는 양을 줄이고 더 필요 없는 다운로드는 지우세요. 노드에 공간이 있다면 운영진이 `mostDisk` 규칙을 늘릴 수 있습니다.",
  "deadline.summary": "제한 시간({limit})에 도달해 중지되었습니다.",
  "deadline.ofJob":
    "Job에 `activeDeadlineSeconds: {seconds}` 설정이 있습니다. 이 시간에는 대기 시간도 포함되며, 초과하면 파드가 로그와 함께 삭제됩니다.",
  "deadline.ofPod": "파드에 `activeDeadlineSeconds: {seconds}` 설정이 있습니다",
  "deadline.longer": "`activeDeadlineSeconds`를 늘리세요.",
  "deadline.longerRun": "`time`을 늘려 다시 실행하세요.",
  "podless.summary": "Job이 실패했고, 파드는 로그와 함께 사라졌습니다.",
  "podless.keepThem": "`restartPolicy: Never`로 다시 실행하세요. 그러면 실패한 파드와 로그가 남습니다.",

  "oom.summary": "`{container}`에서 GPU 메모리가 아니라 노드의 RAM이 부족했습니다.",
  "oom.limit": "메모리 상한은 {limit}이며, 메모리 기반 `/dev/shm`의 파일도 포함됩니다",
  "oom.noLimit": "메모리 상한이 없으므로 노드 자체의 메모리가 바닥난 것입니다",
  "oom.more": "requests와 limits의 `memory`를 늘리거나, 한 번에 불러오는 양을 줄이세요.",
  "oom.moreForRun": "`memory`를 늘려 다시 실행하거나, 한 번에 불러오는 양을 줄이세요.",
  "runtime.summary": "`{container}` 컨테이너에 NVIDIA 드라이버가 제공되지 않아 GPU도 `nvidia-smi`도 없습니다.",
  "runtime.noLimit": "컨테이너가 GPU를 요청하지 않습니다",
  "runtime.noClass": "파드에 `runtimeClassName`이 없습니다",
  "runtime.notTheImage":
    "드라이버와 `nvidia-smi`는 NVIDIA 런타임이 넣어 줍니다. 어떤 CUDA 이미지에도 들어 있지 않으므로, `-base` 대신 다른 이미지를 써도 해결되지 않습니다.",
  "runtime.addLimit": "컨테이너의 limits에 `nvidia.com/gpu: 1`을 추가하세요.",
  "runtime.askForRun": "`gpus:1`로 다시 실행하세요.",
  "runtime.addClass": "파드에 `runtimeClassName: nvidia`를 추가하세요.",
  "runtime.setClass": "RuntimeClass `nvidia`를 만들거나, 설정의 `runtimeClass`에 올바른 이름을 지정하세요.",
  "runtime.checkNode":
    "`{node}`의 드라이버와 NVIDIA Container Toolkit을 확인하고, 이미지에 이를 가리는 `NVIDIA_*` 변수가 설정되어 있지 않은지도 확인하세요.",
  "runtime.gkeFolder": "`{container}` 컨테이너가 GKE의 `/usr/local/nvidia/lib64`에 있는 드라이버를 찾지 못합니다.",
  "runtime.gkePath": "`LD_LIBRARY_PATH`에 `/usr/local/nvidia/lib64`를, `PATH`에 `/usr/local/nvidia/bin`을 추가하세요.",
  "runtime.gkePathForRun":
    "`env:LD_LIBRARY_PATH=/usr/local/nvidia/lib64`로 다시 실행하고, 그래도 같다면 CUDA 버전이 더 낮은 이미지를 사용하세요.",
  "driver.summary": "`{image}`의 CUDA 버전이 노드의 드라이버가 지원하는 버전보다 높습니다.",
  "driver.supports": "`{node}`의 드라이버는 {driver} 버전이며, CUDA {cuda}까지 지원합니다",
  "driver.buildOn": "CUDA {cuda} 이하의 이미지를 사용하세요.",
  "driver.buildOlder": "`nvidia-smi`에 표시되는 버전 이하의 CUDA 이미지를 사용하세요.",
  "driver.halfUpdated": "`{node}`의 드라이버와 라이브러리 버전이 다릅니다. 업데이트 후 재시작하지 않았을 때 생깁니다.",
  "driver.reboot": "`{node}`를 재시작하고, 이미지에 자체 드라이버 라이브러리가 없는지 확인하세요.",
  "driver.update": "노드의 드라이버를 업데이트하고 노드를 재시작하세요.",
  "cause.gpu-arch-mismatch": "`{container}`의 프로그램은 할당받은 GPU와 다른 GPU용으로 컴파일되었습니다.",
  "advice.gpu-arch-mismatch": "클러스터에서 `-arch=native`로 컴파일하거나, 이 카드의 `sm_` 번호를 지정하세요.",
  "cause.gpu-out-of-memory":
    "`{container}`에서 GPU 자체의 메모리가 부족했으며, 메모리 상한을 늘려도 해결되지 않습니다.",
  "advice.gpu-out-of-memory": "배치나 모델의 크기를 줄이거나, 정밀도를 낮추거나, 메모리가 더 큰 카드를 사용하세요.",
  "card.model": "`{node}`의 GPU 카드: `{details}`",
  "card.timeSliced": "타임 슬라이싱을 쓰는 카드여서 다른 파드와 메모리를 공유합니다.",
  "shm.moreForRun": "`/dev/shm` 크기이기도 한 `memory`를 늘리거나 로더의 워커 수를 줄여 다시 실행하세요.",
  "cause.profiler-permission": "Nsight Compute에 GPU 카운터를 읽을 권한이 없습니다(`ERR_NVGPUCTRPERM`).",
  "advice.profiler-permission":
    "노드의 드라이버를 `NVreg_RestrictProfilingToAdminUsers=0`으로 로드하세요. 그러면 카운터를 통해 다른 사용자의 작업 정보가 일부 보이게 됩니다.",

  "entryPoint.summary": "`{container}`에서 실행할 프로그램이 `{image}` 이미지에 없거나 실행할 수 없는 상태입니다.",
  "entryPoint.check": "명령의 이름과 경로를 확인하세요. 스크립트에는 실행 권한과 Unix 줄 바꿈이 필요합니다.",
  "entryPoint.args":
    "옵션이 프로그램 이름으로 해석되었습니다. `args`는 이미지의 CMD 전체를 대체하므로 `command`도 설정하세요.",
  "entryPoint.nvcc": "`devel` 이미지를 사용하세요. `nvcc`는 그 이미지에만 있습니다.",
  "cause.program-failed":
    "`{container}`의 프로그램이 끝났으며(종료 코드 {exitCode}), 클러스터 쪽의 문제는 보이지 않습니다.",
  "cause.init-failing":
    "초기화 컨테이너 `{container}`의 실행이 실패해(종료 코드 {exitCode}) 프로그램이 시작하지 못합니다.",
  "failure.keepsEnding":
    "`{container}` 컨테이너가 종료(종료 코드 {exitCode})와 재시작을 반복합니다. 실행하고 끝나는 프로그램에는 Job을 사용하세요.",
  "failure.initRuns":
    "초기화 컨테이너 `{container}`의 실행이 {since}부터 계속되고 있으며, 프로그램은 그것이 끝나기를 기다리고 있습니다.",
  "failure.segfault": "139는 세그멘테이션 오류입니다. 프로그램이 자기 것이 아닌 메모리에 접근했습니다",
  "failure.restarts": "{restarts}번 재시작되었습니다",
  "failure.readLog": "로그를 확인하고, 거기에 나온 문제를 고치세요.",
  "empty.summary":
    "`{container}` 컨테이너가 아무것도 출력하지 않고 정상 종료했습니다. 프로그램이 실행되지 않은 것 같습니다.",
  "empty.why": "명령이 없으면 CUDA나 Ubuntu 이미지는 셸을 시작하고, 그 셸은 바로 끝납니다.",
  "empty.setCommand": "`command`에 프로그램을 지정하고, 결과를 파일에만 쓰지 말고 출력도 하게 하세요.",

  "sidecar.blocks":
    "{done} 컨테이너는 끝났지만 {running} 컨테이너 때문에 파드가 계속 살아 있어 Job이 완료되지 않습니다.",
  "sidecar.stillHolds": "그동안 파드는 GPU와 쿼터를 계속 점유합니다.",
  "sidecar.optOut":
    '결과를 확보한 뒤 Job을 삭제하세요. 다음부터는 파드 템플릿에 `sidecar.istio.io/inject: "false"` 레이블을 붙이거나, 프록시를 네이티브 사이드카로 실행하세요.',
  "sidecar.native":
    "결과를 받은 뒤 Job을 삭제하고, 다음에는 보조 컨테이너를 `restartPolicy: Always`인 init 컨테이너로 만드세요.",
  "sidecar.missing": "실행 중이지만 `istio-proxy`가 없어 메시에서 접근할 수 없습니다.",
  "sidecar.noLabel": "`{namespace}` 네임스페이스에 `istio-injection=enabled` 레이블이 없습니다",
  "sidecar.notInjected":
    "`{namespace}`에는 `istio-injection`이 설정되어 있으므로, 파드는 그 설정 전이나 인젝터가 멈춘 동안에 만들어진 것입니다",
  "sidecar.label": "네임스페이스에 레이블을 붙이세요.",
  "sidecar.recreate": "레이블이 있는 상태에서 파드가 다시 만들어지게 하세요. 프록시는 파드를 만들 때만 추가됩니다.",
};
