import { init as english } from "../en/init.ts";

export const init: Record<keyof typeof english, string> = {
  "init.kind": "봇을 어디에서 사용하나요?",
  "init.kind.course": "수업: 그룹이 많고 실행이 짧음",
  "init.kind.lab": "연구실: 실행이 길고 데이터를 보관함",
  "init.features.lab": "구성원이 셸을 열고 매니페스트를 적용하도록 허용할까요(dev, exec, apply)? [Y/n]",
  "init.rules": "이제 이용 규칙과 스토리지를 정합니다. 나중에 설정 파일에서 바꿀 수 있습니다.",
  "init.gpus": "한 그룹이 동시에 GPU를 몇 개까지 쓸 수 있나요? [{usual}]",
  "init.longest.course": "실행 시간은 최대 얼마까지 허용할까요? [{usual}]",
  "init.longest.lab": "실행이 저장한 뒤 다음 차례를 기다려야 할 때까지 최대 얼마나 허용할까요? [{usual}]",
  "init.quietHours": "23:00-07:00처럼 아무것도 실행하면 안 되는 시간대가 있나요? [none]",
  "init.storage":
    "데이터셋과 체크포인트를 둘 그룹별 볼륨의 크기는 얼마로 할까요? 50Gi 같은 크기나 none을 입력하세요. [{usual}]",
  "init.classes": "볼륨에 어느 StorageClass를 쓸까요? {server} 클러스터에 있는 것은 다음과 같습니다.",
  "init.class.shared": "모든 노드에서 마운트 가능",
  "init.class.oneNode": "한 번에 한 노드만",
  "init.class.unknown": "몇 개 노드에서 마운트할 수 있는지 알 수 없음",
  "init.classesUnseen":
    "클러스터의 StorageClass 목록을 가져오지 못했습니다. NFS처럼 모든 노드에서 마운트할 수 있는 것을 고르세요.",
  "init.className": "어느 StorageClass를 쓸까요? [클러스터 기본값]",
  "init.noClasses":
    "{server} 클러스터에 StorageClass가 없어 스토리지는 설정하지 않습니다. StorageClass가 생기거나 PVC를 만든 뒤 설정 파일에 `storage`를 지정하세요.",
  "init.oneNode":
    "`{name}` 클래스는 그룹의 볼륨을 한 노드에 묶으므로, 다른 GPU가 비어 있어도 실행이 그 노드를 기다릴 수 있습니다. GPU 노드가 여러 개라면 NFS 같은 클래스가 낫습니다.",
  "init.noVolume": "지금은 볼륨 없이",
};
