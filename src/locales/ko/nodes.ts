import { nodes as english } from "../en/nodes.ts";

export const nodes: Record<keyof typeof english, string> = {
  "option.nodes": "함께 학습할 파드 수 (파드마다 gpus개)",
  "invalid.nodes": "**nodes**: `{value}` 값은 1부터 {max}까지의 정수가 아닙니다. 예: `2`",
  "nodes.needsRoom": "파드 {pods}개가 한꺼번에 들어갈 자리가 필요합니다{gpus, plural, =0{} other{(파드마다 GPU #개)}}.",
  "nodes.starting": "파드 {pods}개가 모두 노드와 이미지를 받으면 프로그램이 시작됩니다.",
  "nodes.partialStarts":
    "🔁 일부 파드만 시작할 수 있어서 GPU를 반납하고 대기 순서는 유지했습니다({max}회 중 {count}회).",
  "nodes.gaveUp": "모든 파드를 함께 시작하려고 {max}번 시도했습니다. 다시 실행하거나 `nodes`를 줄이세요.",
  "nodes.noRight":
    "`nodes`를 쓰려면 이 네임스페이스에서 Service를 만들고 파드를 수정해야 하는데 권한이 없습니다. 운영진이 `gpubot rbac | kubectl apply -f -`로 허용할 수 있습니다.",
  "nodes.shownRank": "아래 출력은 랭크 {rank}의 것입니다. 모든 랭크의 출력은 **로그**에 있습니다.",
  "nodes.stopping": "랭크 하나가 실패해서 나머지를 중지하고 있습니다.",
  "nodes.failedFirst":
    "`{node}`에서 **랭크 {rank}이(가) 가장 먼저 실패**하여 작업 전체가 끝났습니다. 아래는 이 랭크의 출력이며, 모든 랭크의 출력은 **로그**에 있습니다.",
  "nodes.inPods": "파드 {pods}개",
  "nodes.oneNodeVolume":
    "그룹 볼륨은 한 번에 한 노드에서만 쓸 수 있는데, 파드 {pods}개에 필요한 GPU {gpus}개를 가진 노드가 없습니다. 더 적게 요청하거나 운영진에게 ReadWriteMany 볼륨을 요청하세요.",
  "nodes.onePodVolume":
    "그룹 볼륨은 한 번에 파드 하나만 쓸 수 있는데 이 작업의 파드는 {pods}개입니다. 하나만 요청하거나 운영진에게 ReadWriteMany 볼륨을 요청하세요.",
  "workers.counts": "파드: {counts}",
  "workers.succeeded": "성공 {count}",
  "workers.running": "실행 중 {count}",
  "workers.waiting": "시작 중 {count}",
  "workers.failed": "실패 또는 중지 {count}",
  "workers.shown": "아래 출력은 `{pod}`의 것입니다. 모든 파드의 출력은 **로그**에 있습니다.",
  "workers.failedFirst":
    "`backoffLimit: {backoffLimit}`보다 많은 파드가 실패했습니다. 아래는 가장 먼저 실패한 `{pod}`의 출력이며, 모든 파드의 출력은 **로그**에 있습니다.",
  "apply.workers":
    "파드 {pods}개를 동시에 쓰는 작업으로 대기열에 들어가며{gpus, plural, =0{} other{(파드마다 GPU #개)}}, 전체 제한 시간은 {limit}입니다(`activeDeadlineSeconds`). {retries, plural, =0{하나가 실패하면 모두 중지됩니다} other{실패한 파드는 최대 #개까지 교체됩니다}}(`backoffLimit`).",
  "apply.no.count": "{min}부터 {max}까지만 됩니다. 값을 바꾸거나 작업을 여러 Job으로 나누세요.",
  "apply.no.policy": "파드가 여러 개인 Job의 중단 시점은 `backoffLimit`만으로 정합니다. 제거하세요.",
  "apply.no.subdomain":
    "Job 이름이 작업 이름으로 바뀌므로 파드들이 예상한 이름으로 서로를 찾지 못합니다. `/gpu run`에 `nodes`를 쓰세요.",
};
