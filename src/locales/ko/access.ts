import { access as english } from "../en/access.ts";

export const access: Record<keyof typeof english, string> = {
  "access.unreachable": "클러스터에 연결할 수 없는 동안에는 아무것도 시작할 수 없습니다.",
  "access.doNotRetry": "다시 시도하지 마세요. 클러스터가 응답하면 자동으로 계속됩니다.",
  "access.unauthorized": "클러스터가 자격 증명을 거부합니다. 토큰이 만료된 것 같습니다.",
  "access.noCredentials": "kubeconfig의 로그인 플러그인 또는 키 파일에 문제가 있어 자격 증명을 얻지 못합니다.",
  "access.renew": "kubeconfig에 새 토큰을 넣으세요. 실행 중인 봇이 자동으로 읽어 들입니다.",
  "access.forbidden": "이 자격 증명에는 `{namespace}`의 파드 목록을 조회할 권한이 없습니다.",
  "access.mayNotCreate": "사용 중인 계정에는 `{namespace}`에 이것을 만들 권한이 없습니다.",
  "access.checkNamespace": "소속 그룹의 네임스페이스가 맞는지 확인하세요.",
  "namespace.summary":
    "`{namespace}` 네임스페이스가 삭제되었거나 만들어진 적이 없어 그 안에서는 아무것도 실행할 수 없습니다.",
  "access.grant":
    "`{namespace}`에서 계정에 필요한 역할을 부여하세요. 봇의 계정이라면 `gpubot check`로 무엇이 빠졌는지 확인할 수 있습니다.",
};
