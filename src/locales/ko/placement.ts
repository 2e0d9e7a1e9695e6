import { placement as english } from "../en/placement.ts";

export const placement: Record<keyof typeof english, string> = {
  "preemption.summary": "`{node}`에 자리를 만드는 중입니다. 우선순위가 낮은 파드가 종료되기를 기다리고 있습니다.",
  "preemption.victim": "{name}에 종료 요청이 전달되었고, 기한은 {until}입니다",

  "busy.summary": "쓸 수 있는 GPU가 모두 사용 중입니다. 다른 워크로드가 {gpus}개를 점유하고 있습니다.",
  "busy.unseen":
    "쓸 수 있는 GPU가 모두 사용 중입니다. 다른 네임스페이스를 볼 수 없어 점유자를 모두 알려 드릴 수는 없습니다.",
  "busy.idleElsewhere": "{nodes}에 빈 GPU가 있지만, {reason} 때문에 이 파드는 쓸 수 없습니다",
  "busy.wait": "기다리거나, 제한 시간이 없는 점유자에게 GPU 반환을 요청하세요.",
  "busy.neverPreempts": "우선순위에 `preemptionPolicy: Never`가 설정되어 있어 다른 파드를 선점하지 않습니다",
  "fragmented.summary": "빈 GPU는 모두 {free}개이지만, 필요한 {requested}개가 한꺼번에 비어 있는 노드는 없습니다.",
  "fragmented.free": "{nodes}: {gpus}개 비어 있음",
  "fragmented.closest": "필요한 개수에 가장 가까운 노드는 {nodes}입니다. 그 노드의 점유 현황:",
  "fragmented.wait": "노드 하나가 비기를 기다리거나 GPU를 더 적게 요청하세요.",
  "daemon.summary": "필요한 GPU {gpus}개를 사용자의 워크로드가 아닌 인프라 파드가 점유하고 있습니다.",
  "daemon.holds": "{name}: {nodes}에서 GPU {gpus}개를 점유 중입니다",
  "daemon.comesBack": "이런 파드는 삭제해도 바로 다시 만들어지므로 GPU가 반환되지 않습니다.",
  "daemon.dropLimit":
    "그 워크로드에서 GPU 상한을 제거하세요. 익스포터나 플러그인은 상한이 없어도 카드를 볼 수 있습니다.",
  "terminating.summary": "삭제된 파드가 Terminating 상태에서 멈춘 채 GPU를 계속 점유하고 있습니다.",
  "terminating.pod": "{name}: {since}까지는 `{node}`에서 사라졌어야 합니다",
  "terminating.finalizers": "파이널라이저가 남아 있습니다: {finalizers}",
  "terminating.checkFirst":
    "노드의 kubelet과 런타임을 확인하세요. 강제로 삭제해도 프로세스는 멈추지 않으므로, 먼저 그 노드에서 `nvidia-smi`로 확인하세요.",
  "rollout.summary":
    "{name}의 업데이트가 교착 상태입니다. 새 파드에 필요한 리소스를 기존 레플리카가 점유하고 있습니다.",
  "rollout.old": "{sets}의 기존 레플리카 {count}개가 {nodes}에서 실행 중입니다",
  "rollout.strategy":
    "`maxUnavailable`의 계산값이 {max}이고 {replicas}개 중 {ready}개가 준비 상태여서, 새 파드가 준비되기 전에는 하나도 중지할 수 없습니다",

  "noGpus.summary": "`{resource}` 리소스를 요청하는데, 클러스터에 GPU가 있는 노드가 없습니다.",
  "noGpus.evidence":
    "{count, plural, =0{노드가 하나도 없고} =1{하나뿐인 노드에 GPU가 있는 흔적이 없고} other{노드 #개 중 어디에도 GPU가 있는 흔적이 없고}}, GPU 노드를 추가할 오토스케일러도 보이지 않습니다",
  "noGpus.useCpu": "GPU가 없어도 된다면 GPU 없이 실행하세요.",
  "noGpus.add":
    "GPU 노드를 추가하세요. 이미 카드가 있는 노드가 있다면 그 노드에 드라이버와 장치 플러그인을 설치하세요.",
  "gpuName.summary": "`{resource}` 리소스를 요청하는데, 노드는 GPU를 다른 이름으로 제공합니다.",
  "gpuName.offered": "`{name}`: {nodes}에 {count}개",
  "gpuName.claims": "{drivers} 드라이버가 ResourceClaim(DRA)을 통해 GPU를 할당합니다",
  "gpuName.use": "노드가 제공하는 방식대로 요청하세요.",
  "unadvertised.summary":
    "노드 {count}개({nodes})에 쿠버네티스에 제공되지 않는 GPU가 있습니다. 매니페스트의 문제는 아닙니다.",
  "unadvertised.fewer": "{nodes}: `{resource}` 리소스가 {expected}개여야 하는데 {allocatable}개만 제공됩니다",
  "unadvertised.none": "{nodes}: `{sign}` 정보로 보아 카드가 있는데 `{resource}` 리소스가 하나도 제공되지 않습니다",
  "unadvertised.podFails": "`{node}`의 GPU 소프트웨어 일부가 `{state}` 상태입니다: {name}",
  "unadvertised.noPlugin": "`{node}`에서 실행 중인 장치 플러그인 파드가 없습니다",
  "unadvertised.noPresentLabel":
    "드라이버와 플러그인을 설치할 노드를 표시하는 `nvidia.com/gpu.present=true` 레이블이 없습니다. 보통은 GPU Operator가 붙입니다.",
  "unadvertised.kernel":
    "이 노드의 커널은 `{kernel}`인데, 정상인 GPU 노드의 커널은 {working}입니다. 드라이버는 커널마다 따로 빌드됩니다.",
  "unadvertised.repair": "그 노드의 드라이버나 장치 플러그인을 복구하세요.",

  "device.summary": "장치 클레임({claims})을 할당할 수 없습니다.",
  "device.missing": "장치 클레임에 필요한 {kind} `{name}` 오브젝트가 없습니다.",
  "device.correct": "이름을 고치거나 해당 {kind} 오브젝트를 만드세요.",
  "device.busy": "클레임이 받을 수 있는 `{deviceClass}` 장치를 모두 다른 클레임이 점유하고 있습니다.",
  "device.holds": "{name}: 장치 {count}개를 점유 중입니다",
  "device.wait":
    "점유 중인 워크로드가 끝나기를 기다리세요. 같은 네임스페이스의 파드는 같은 클레임을 지정해 장치를 공유할 수 있습니다.",
  "device.tooFew":
    "클레임이 `{deviceClass}` 장치를 {requested}개 요청하는데, 조건에 맞는 장치를 {max}개보다 많이 게시하는 노드가 없습니다.",
  "device.elsewhere": "클레임이 이미 {nodes} 이외의 노드에 할당되어 있습니다",
  "device.noSlices": "ResourceSlice가 보이지 않으므로, 장치를 게시하는 드라이버가 없는 것 같습니다",
  "device.driver": "DRA 드라이버가 GPU 노드에서 실행 중이고 ResourceSlice를 게시하는지 확인하세요.",

  "tooLarge.summary":
    "노드가 완전히 비어 있어도 이 파드를 수용할 수 있는 노드가 없습니다. 파드는 노드 하나에서 실행되며 여러 노드의 리소스를 합쳐 쓸 수 없습니다.",
  "tooLarge.evidence": "요청량은 {requested}인데, 가장 큰 노드인 `{node}`에서 제공하는 양은 {allocatable}입니다",
  "tooLarge.containers": "요청량 내역: {containers}",
  "tooLarge.notShared": "요청량 내역: {containers}. 함께 실행되는 컨테이너는 GPU를 공유하지 않습니다",
  "short.summary": "쓸 수 있는 노드에 남은 {resources} 리소스가 부족합니다.",
  "short.besideGpu": "빈 GPU는 있지만, 그 노드에 남은 {resources} 리소스가 부족합니다.",
  "short.evidence":
    "요청량은 {requested}인데, {nodes}에 남은 양은 많아야 {free}입니다. 기준은 파드의 실제 사용량이 아니라 요청량입니다.",
  "short.unseen": "요청량은 {requested}인데, 스케줄러에 따르면 {nodes}에 남은 양은 그보다 적습니다",
  "short.largest": "`{node}`에서 요청량이 가장 큰 것은 {name}이며, 그 양은 {asked}입니다",
  "short.askLess": "요청량을 줄이거나 다른 파드가 끝나기를 기다리세요.",
  "short.addNode": "워커를 추가하거나 다른 워크로드를 GPU 노드 밖으로 옮기세요.",
  "podLimit.summary": "리소스는 남아 있지만, 그 노드에서 이미 최대 개수의 파드가 실행 중입니다.",
  "podLimit.evidence": "{nodes}: 파드 {max}개 중 {max}개 사용 중",
  "podLimit.raise": "다른 파드를 그 노드 밖으로 옮기거나, `maxPods`가 더 큰 노드를 사용하세요.",

  "taint.summary": "필요한 노드가 테인트로 예약되어 있는데, 파드에 그에 맞는 톨러레이션이 없습니다: {taints}.",
  "taint.evidence": "{nodes}에 `{taint}` 테인트가 있습니다",
  "taint.versusSelector":
    "톨러레이션은 그 노드에 배치되는 것을 허용할 뿐이고, 셀렉터는 반드시 그 노드에 배치되게 합니다. 전용 노드 풀에는 둘 다 필요합니다.",
  "taint.controlPlane": "컨트롤 플레인을 보호하는 테인트입니다. 톨러레이션을 추가하지 마세요.",
  "taint.grant": "이 그룹을 위한 노드라면 설정에서 그룹의 `pool`로 지정하세요.",
  "taint.decide": "이 워크로드에 그 테인트의 톨러레이션을 허용할지 결정하세요.",
  "taint.automatic": "아직 시작 중이거나 제거 중인 노드에 클러스터가 붙인 테인트입니다. 톨러레이션을 추가하지 마세요.",
  "taint.findOwner": "테인트가 계속 남아 있으면 그것을 해제해야 하는 컴포넌트를 확인하세요.",
  "selector.summary":
    "{requirements} 조건에 맞는 노드를 요구하는데, 파드를 실행할 수 있는 노드 중에는 그 레이블이 있는 노드가 없습니다.",
  "selector.values": "그 노드의 `{key}` 값은 {values}입니다",
  "selector.noLabel": "그중 어느 노드에도 `{key}` 레이블이 없습니다",
  "selector.elsewhere": "{nodes} 노드는 셀렉터와 일치하지만, 필요한 다른 조건을 충족하지 못합니다",
  "selector.correct": "셀렉터를 고치거나 제거하세요.",
  "selector.label": "의도한 노드에 레이블을 붙이세요.",
  "selector.pool": "의도한 노드에 레이블을 붙이거나, 설정에서 그룹의 `pool`을 고치세요.",
  "selector.fromRuntime": "그 조건은 RuntimeClass `{name}`에서 온 것입니다",

  "port.summary": "노드 자체의 {ports} 포트가 필요한데, 다른 파드가 사용 중입니다.",
  "port.evidence": "{nodes}의 `{port}` 포트는 {name}에서 사용 중입니다",
  "port.hostNetwork": "`hostNetwork`를 쓰면 모든 `containerPort`가 노드의 포트가 됩니다.",
  "port.drop": "`hostPort`나 `hostNetwork` 대신 Service를 사용하거나, 다른 포트를 선택하세요.",
  "affinity.summary": "`podAffinity` 때문에 다른 파드와 함께 있어야 하는데, 자리가 있는 곳에는 그 파드가 없습니다.",
  "affinity.antiSummary": "`podAntiAffinity` 규칙 때문에 자리가 있는 노드에 배치되지 못합니다.",
  "affinity.nobody": "`{selector}` 조건에 맞는 파드 옆에서 실행되어야 하는데, 실행 중인 그런 파드가 없습니다",
  "affinity.near":
    "`{selector}` 조건에 맞는 파드와 `{topologyKey}` 값이 같아야 합니다. 그 파드({name})가 `{node}`에 있어 {nodes} 노드는 제외됩니다",
  "affinity.apart":
    "`{selector}` 조건에 맞는 파드와 `{topologyKey}` 값이 달라야 합니다. 그 파드({name})가 `{node}`에 있어 {nodes} 노드는 제외됩니다",
  "affinity.repelled":
    "`{node}`에 있는 파드({name})가 `{topologyKey}` 값이 같은 곳에 이런 파드를 허용하지 않아 {nodes} 노드는 제외됩니다",
  "affinity.relax": "규칙을 필수에서 선호로 바꾸거나, 다른 파드를 옮기세요.",
  "spread.summary":
    "`topologySpreadConstraints`(`{topologyKey}`, `maxSkew` {maxSkew}) 때문에 자리가 있는 노드에 배치될 수 없습니다.",
  "spread.evidence":
    "`{domain}`({nodes})에는 이 워크로드의 파드가 이미 {count}개 있고, `{emptiest}`에는 {least}개 있습니다",
  "spread.noLabel": "{nodes}에 `{topologyKey}` 레이블이 없습니다",
  "spread.tooFewDomains":
    "도메인 수가 `minDomains`보다 적고, {nodes}의 도메인에는 이 워크로드의 파드가 이미 {count}개 있습니다",
  "spread.noGpuThere": "`{domain}`에는 GPU 노드가 없지만, 노드 셀렉터로 제외하지 않으면 빈 도메인으로 계산됩니다",

  "nodeState.summary":
    "필요한 노드 {count}개({nodes})가 장애 또는 리소스 부족 상태입니다. 매니페스트의 문제는 아닙니다.",
  "nodeState.lost": "파드가 있는 `{node}` 노드가 응답하지 않아, 쿠버네티스에 표시되는 파드 상태는 최신이 아닙니다.",
  "nodeState.gone": "`{node}` 노드에 배정되어 있는데, 그런 노드는 없습니다.",
  "nodeState.condition": "`{node}` 노드가 `{state}` 상태를 보고합니다: `{detail}`",
  "nodeState.conditionSince": "`{node}` 노드가 {since}부터 `{state}` 상태를 보고합니다: `{detail}`",
  "nodeState.silent": "kubelet이 {since}에 마지막으로 Lease를 갱신했습니다",
  "nodeState.taint":
    "{nodes}의 `{taint}` 테인트는 클러스터가 직접 붙인 것입니다. 노드가 정상이 되면 사라지므로 톨러레이션을 추가하지 마세요.",
  "nodeState.repair": "노드를 복구하거나 디스크 또는 메모리를 확보하세요.",
  "cordon.summary": "필요한 노드 {count}개({nodes})가 cordon 상태여서 새 파드를 받지 않습니다. 보통은 점검 때문입니다.",
  "cordon.lift": "그 노드의 점검이 끝나면 `kubectl uncordon`을 실행하세요.",

  "volume.missing": "마운트하려는 `{name}` 볼륨 클레임이 네임스페이스에 없습니다.",
  "volume.create": "PersistentVolumeClaim을 만들거나 `claimName`을 고치세요.",
  "volume.terminating": "`{name}` 볼륨 클레임이 삭제 중이어서 새 파드는 사용할 수 없습니다.",
  "volume.keptBy": "아직 클레임을 사용 중인 {owners} 때문에 삭제가 끝나지 않습니다",
  "volume.finishDeleting":
    "삭제는 취소할 수 없으므로 필요한 데이터를 먼저 복사해 두세요. 그런 다음 아직 클레임을 쓰는 워크로드를 제거하고 클레임을 다시 만드세요.",
  "volume.inUse": "`{name}` 볼륨 클레임이 `ReadWriteOncePod`인데, 다른 파드가 사용 중입니다.",
  "volume.unbound": "`{name}` 볼륨 클레임에 바인딩된 볼륨이 없어 어떤 노드도 후보가 되지 못합니다.",
  "volume.provisioning": "배치할 노드는 정해졌고, `{name}` 클레임의 볼륨이 만들어지기를 기다리고 있습니다.",
  "volume.named": "클레임에 지정된 `{volume}` 볼륨이 없거나 이미 사용 중입니다",
  "volume.noClass": "클레임에 StorageClass가 지정되지 않았고, 기본값도 채워지지 않았습니다",
  "volume.class": "StorageClass `{name}`의 프로비저너는 `{provisioner}`입니다",
  "volume.unknownClass": "`{name}` StorageClass가 없습니다",
  "volume.classes": "클러스터에 있는 StorageClass: {classes}",
  "volume.noneSuits": "크기({size})와 접근 모드({modes})가 맞는 빈 볼륨이 없습니다",
  "volume.nameClass": "클러스터가 제공하는 `storageClassName`, 크기, 접근 모드로 클레임을 다시 만드세요.",
  "volume.provisioner": "클레임이 올바르다면 StorageClass의 프로비저너가 실행 중인지 확인하세요.",
  "volume.notUsable": "파드의 볼륨 클레임 중에 사용할 수 없는 것이 있습니다: {claims}.",
  "volume.describe": "클레임의 이벤트를 확인하세요.",
  "volume.elsewhere": "파드를 실행할 수 있는 노드에서는 {claims}의 볼륨에 접근할 수 없습니다.",
  "volume.tied": "`{volume}` 볼륨은 `{requirement}` 조건에 묶여 있습니다",
  "volume.nodesAre": "{nodes}의 해당 값: {values}",
  "volume.copy": "GPU가 있는 곳에 새 클레임을 만들어 데이터를 복사하세요.",
  "volume.addNode": "볼륨이 있는 곳에 GPU 노드를 추가하세요.",
  "volume.unseenClass": "클레임에 `{name}` StorageClass가 지정되어 있는데, 그런 이름의 StorageClass는 보이지 않습니다",

  "autoscaler.provisioning": "{pools}에서 이 파드를 위한 노드를 준비하고 있습니다.",
  "autoscaler.limit": "{pools}의 한도에 도달해 오토스케일러가 노드를 추가하지 않습니다.",
  "autoscaler.no-match": "오토스케일러가 {pools}에서는 이 파드에 맞는 노드를 만들 수 없습니다.",
  "autoscaler.failed": "오토스케일러가 {pools}에서 노드를 추가해야 하는데 실패하고 있습니다.",
  "autoscaler.pendingIsFine":
    "노드가 클러스터에 합류하고 드라이버가 준비될 때까지 몇 분 동안은 Pending 상태가 정상입니다. 다시 제출하지 마세요.",
  "autoscaler.raise": "노드 풀의 한도를 늘리세요. 그 전에는 다른 워크로드가 끝나야 시작할 수 있습니다.",
  "autoscaler.askOtherwise":
    "노드 풀의 노드에 맞춰 요청하세요. GPU 개수와 레이블을 맞추고, 테인트에는 톨러레이션을 지정하세요.",
  "autoscaler.allow": "이 파드를 수용할 수 있는 인스턴스 유형을 허용하세요.",
  "autoscaler.repair": "오토스케일러가 보고한 오류를 고치거나 영역과 인스턴스 유형을 더 허용하세요.",
  "karpenter.says": "Karpenter 메시지: `{text}`",
  "claimBefore.Launched": "{since}에 만들어진 NodeClaim `{name}`에 아직 머신이 없습니다",
  "claimBefore.Registered": "{since}에 만들어진 NodeClaim `{name}`의 머신이 아직 클러스터에 합류하지 않았습니다",
  "claimBefore.Initialized":
    "{since}에 만들어진 NodeClaim `{name}`의 노드가 합류했지만, 아직 GPU 파드를 받을 준비가 되지 않았습니다",
  "karpenter.limit": "NodePool `{pool}`에서 `limits.{resource}` 한도 {max} 중 {used}만큼 사용 중입니다",
  "karpenter.classNotReady": "{kind} `{name}`의 상태가 Ready가 아니어서 `{pool}` NodePool은 제외됩니다",
  "karpenter.poolNotReady": "`{pool}` NodePool은 Ready 상태가 아니어서 제외됩니다",
  "karpenter.noGpuType": "어느 NodePool에도 GPU가 있는 인스턴스 유형이 없습니다",
  "karpenter.allows": "NodePool `{pool}`에서 허용하는 조건: {requirements}",
  "karpenter.taints": "NodePool `{pool}`에서 {taints} 테인트를 붙이는데, 파드에 그에 맞는 톨러레이션이 없습니다",
  "clusterAutoscaler.says": "cluster-autoscaler 메시지: `{text}`",
  "clusterAutoscaler.asked": "오토스케일러가 {since}에 노드를 요청했습니다",
  "clusterAutoscaler.full": "`{name}` 노드 그룹이 `maxSize`인 {max}개에 도달했습니다",
};
