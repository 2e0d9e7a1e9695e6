import { account as english } from "../en/account.ts";

export const account: Record<keyof typeof english, string> = {
  "kubeconfig.none":
    "kubeconfig가 없습니다. KUBECONFIG가 설정되지 않았고 `{file}` 파일도 없습니다. KUBECONFIG에 클러스터의 kubeconfig 파일을 지정하세요.",
  "kubeconfig.unreadable":
    "kubeconfig `{file}` 파일을 읽을 수 없습니다({detail}). KUBECONFIG나 설정에 있는 그룹의 `kubeconfig` 키를 고치세요.",
  "kubeconfig.noCredentials":
    "kubeconfig에서 자격 증명을 얻지 못했습니다({detail}). 로그인 플러그인이나 키 파일을 고치거나 토큰을 넣으세요.",
  "kubeconfig.noContext":
    "kubeconfig `{file}`에 서버가 지정된 현재 컨텍스트가 없습니다. `kubectl config use-context`로 선택하세요.",

  "check.cluster": "`{server}`의 클러스터가 응답합니다.",
  "check.noCluster": "`{server}`의 클러스터에 연결할 수 없습니다({detail}). VPN과 kubeconfig의 `server`를 확인하세요.",
  "check.unauthorized":
    "`{server}`의 클러스터가 {groups}에 사용하는 자격 증명을 거부합니다. kubeconfig에 새 토큰을 넣으세요.",
  "check.expires": "{groups}에 사용하는 자격 증명의 만료 시각: {when}.",
  "check.expiresSoon":
    "{groups}에 사용하는 자격 증명이 곧 만료됩니다: {when}. 갱신하세요. 봇 계정이라면 `sh deploy/make-kubeconfig.sh > gpubot.kubeconfig` 명령으로 만료되지 않는 토큰을 만들 수 있습니다.",
  "check.resultRights":
    "`{group}`: 계정에 다음 권한이 없습니다: {rights}. 봇이 결과를 가져오고 결과 손실 없이 작업을 중지하려면 필요합니다. 역할을 다시 적용하세요: `gpubot rbac | kubectl apply -f -`",
  "check.partialView":
    "{groups}에 사용하는 계정에 클러스터 범위의 다음 권한이 없습니다: {rights}. 작업은 실행되지만 답변에 담기는 정보가 줄어듭니다. `deploy/rbac.yaml`로 이 권한을 부여할 수 있습니다.",
  "check.namespace": "`{group}`: 봇이 `{namespace}` 네임스페이스에서 Job을 실행할 수 있습니다.",
  "check.noNamespace":
    "`{group}`: 네임스페이스가 없습니다. `kubectl create namespace {namespace}` 명령을 실행하거나 `namespace`를 고치세요.",
  "check.rights":
    "`{group}`: 계정에 다음 권한이 없습니다: {rights}. `deploy/rbac.yaml`을 적용한 뒤 다음을 실행하세요: `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.gpus": "준비된 노드 {nodes}개에서 GPU {gpus}개를 제공합니다.",
  "check.noGpus":
    "GPU를 제공하는 준비된 노드가 없습니다. 오토스케일러가 필요할 때 추가하는 경우가 아니라면 `gpubot doctor` 명령으로 원인을 확인하세요.",
  "check.tooMighty":
    "이 계정은 모든 Secret을 읽을 수 있지만 봇에는 필요 없는 권한입니다. `gpubot rbac` 명령이 만드는 계정을 사용하세요.",
  "check.noSetupRole":
    "이 계정은 네임스페이스와 그 NetworkPolicy를 만들 수 없어 `/gpu-admin setup` 명령은 기존 것만 사용할 수 있습니다. 다음을 실행하세요: `gpubot rbac | kubectl apply -f -`",
  "check.optionalRights":
    "`{group}`: {commands} 사용에 필요한 권한이 없습니다: {rights}. `gpubot rbac | kubectl apply -f -` 명령을 실행하고, 채팅에서 만든 그룹이면 `/gpu-admin group add` 명령을 다시 실행하세요.",
};
