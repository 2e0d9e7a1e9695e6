import type { secrets as english } from "../en/secrets.ts";

export const secrets: Record<keyof typeof english, string> = {
  "secret.command": "내 작업에만 쓰이는 토큰과 비밀번호",
  "secret.help": "`/gpu secret`: 내 작업에만 전달되는 토큰이나 비밀번호 저장",
  "secret.title": "내 시크릿",
  "secret.none": "저장한 시크릿이 없습니다.",
  "secret.naming":
    "`HF_TOKEN` 같은 이름은 내 작업의 환경 변수가 됩니다. `ghcr.io` 같은 이름은 그 레지스트리나 git 호스트의 비밀번호이며 다른 곳에는 보내지 않습니다.",
  "secret.onlyYours": "값은 절대 표시하지 않으며 로그에서도 가립니다. 값을 바꾸려면 같은 이름으로 다시 추가하세요.",
  "secret.asVariable": "환경 변수",
  "secret.asPassword": "{hosts} 비밀번호",
  "secret.lost": "⚠️ 복호화 불가",
  "secret.saved": "`{name}` 시크릿을 저장했습니다. 지금부터 시작하는 내 작업에서 쓸 수 있습니다.",
  "secret.replaced": "`{name}` 값을 바꿨습니다. 이미 시작한 작업은 이전 값을 그대로 씁니다.",
  "secret.removed":
    "`{name}` 시크릿을 삭제했습니다. 이미 시작한 작업에는 남아 있으니, 유출되었다면 발급처에서 폐기하세요.",
  "secret.add": "추가",
  "secret.remove": "삭제",
  "secret.addTitle": "시크릿 추가 또는 변경",
  "secret.removeTitle": "시크릿 삭제",
  "secret.field.name": "이름",
  "secret.field.value": "값",
  "secret.hint.name": "환경 변수(예: HF_TOKEN) 또는 비밀번호를 쓸 레지스트리나 git 호스트(예: ghcr.io)",
  "secret.hint.value": "호스트라면 토큰 또는 사용자:비밀번호",
  "secret.badName":
    "쓸 수 없는 이름입니다. `HF_TOKEN` 같은 변수나 `git.lab.example:8443` 같은 호스트를 적고, 시크릿 값은 두 번째 칸에 넣으세요.",
  "secret.reserved": "`{name}` 변수는 파드의 동작을 결정하므로 시크릿으로 설정할 수 없습니다. 다른 이름을 고르세요.",
  "secret.tooShort":
    "{min}자 미만의 시크릿은 로그에서 가릴 수 없습니다. 더 긴 값을 쓰거나, 단순한 설정이라면 `env`를 쓰세요.",
  "secret.tooLong": "시크릿은 최대 {max, number}자입니다. 둘로 나누어 저장하세요.",
  "secret.notText": "값에 제어 문자가 있습니다. 일반 텍스트로 다시 복사하거나 base64로 저장하세요.",
  "secret.oneLine":
    "`{name}` 시크릿은 비밀번호이므로 값이 한 줄이어야 합니다. 토큰이나 `사용자:비밀번호`를 입력하세요.",
  "secret.tooMany": "시크릿이 이미 한도인 {max}개입니다. 먼저 하나를 삭제하세요.",
  "secret.unknown": "그런 이름의 시크릿이 없습니다. `/gpu secret`으로 목록을 확인하세요.",
  "secret.unreadable": "저장한 뒤에 봇의 토큰이나 키가 바뀌어 복호화할 수 없습니다.",
  "secret.unreadableForRun": "시크릿을 저장한 뒤에 봇의 토큰이나 키가 바뀌어 제출자의 시크릿을 복호화할 수 없습니다.",
  "secret.saveAgain": "`/gpu secret`에서 {names} 항목을 다시 추가하거나 삭제하세요.",
  "secret.granted": "🔑 전달되는 내 시크릿: {names}",
  "secret.question":
    "`{id}` 작업의 코드는 다른 구성원의 것이어서 내 시크릿({names})을 읽거나 밖으로 보낼 수 있습니다. 복사본에 전달할까요?",
  "secret.runWithout": "시크릿 없이 실행",
  "secret.runWith": "내 시크릿으로 실행",
  "secret.noExec":
    "`{name}`에는 시작한 사람의 시크릿이 있어 그 사람만 들어갈 수 있습니다. `/gpu dev`나 `/gpu run`으로 직접 시작하세요.",
  "secret.noFix":
    "`{id}` 작업에는 제출자의 시크릿이 전달되므로 제출자만 바꿀 수 있습니다. 제출자에게 버튼을 눌러 달라고 하세요.",
  "secret.runsSecret": "작업의 Secret은 그 작업만 쓸 수 있습니다. 내 Job에는 `/gpu secret`으로 저장한 값이 전달됩니다.",
  "secret.ownVolume": "`gpubot-`로 시작하는 볼륨 이름은 봇 전용입니다. 다른 이름을 고르세요.",
  "secret.forRegistry":
    "이름을 확인하고, 비공개 이미지라면 `/gpu secret`에서 `{registry}` 이름으로 `사용자:토큰`을 추가하세요.",
  "secret.mayNotCreate": "이 작업에는 제출자의 시크릿이 필요하지만 봇에 `{namespace}`의 Secret 생성 권한이 없습니다.",
  "secret.grantRight":
    "`gpubot rbac | kubectl apply -f -`를 실행하세요. 그전에는 `/gpu secret`에 아무것도 없는 사람의 작업만 실행됩니다.",
  "secret.badKey": "GPUBOT_SECRET_KEY는 32자 이상이어야 합니다. `openssl rand -base64 32`로 만드세요.",
};
