import { settings as english } from "../en/settings.ts";

export const settings: Record<keyof typeof english, string> = {
  "settings.unreadable":
    "`{file}` 설정 파일을 읽을 수 없습니다({detail}). `deploy/gpubot.example.yaml`을 그 위치에 복사해 내용을 채우거나, `--config`로 다른 파일을 지정하세요.",
  "settings.syntax": "올바른 YAML이 아닙니다({detail}). 들여쓰기, 콜론, 따옴표를 확인하세요.",
  "settings.tabs": "이 줄은 탭으로 들여쓰기되어 있습니다({detail}). 공백을 사용하세요.",
  "settings.missing": "값이 없습니다.",
  "settings.didYouMean": "이런 키는 없습니다. 혹시 `{meant}`인가요?",
  "settings.unknownKey": "이런 키는 없습니다. 여기에 쓸 수 있는 키는 {known}입니다.",
  "settings.id":
    "`100000000000000001`처럼 숫자로만 된 Discord ID를 지정하세요. ID를 복사하려면 Discord에서 개발자 모드를 켜고 서버, 채널 또는 역할을 마우스 오른쪽 버튼으로 클릭하세요.",
  "settings.name": "`grupo-a`처럼 영문 소문자, 숫자, 하이픈으로 된 쿠버네티스 이름을 지정하세요.",
  "settings.groupName": "`grupo-a`처럼 63자 이내의 이름을 지정하세요.",
  "settings.namespaceNeeded":
    "이 이름은 네임스페이스 이름으로 쓸 수 없습니다. 영문 소문자, 숫자, 하이픈을 쓰거나 `namespace: grupo-a` 같은 키를 추가하세요.",
  "settings.language": "`en`, `es`, `ru`, `ko` 중 하나를 지정하세요.",
  "settings.timezone": "`America/Argentina/Buenos_Aires` 같은 IANA 시간대를 지정하세요.",
  "settings.duration": "`10s`나 `2m`처럼 100ms 이상의 시간을 단위와 함께 지정하세요.",
  "settings.path": "이 파일을 기준으로 한 상대 경로를 지정하세요.",
  "settings.mapping": "`deploy/gpubot.example.yaml`처럼 여기에 `key: value` 쌍을 지정하세요.",
  "settings.groups":
    "그룹 목록을 입력하세요. 각 항목은 `- name: grupo-a` 형식으로 시작하고 `channel` 키가 있어야 합니다.",
  "settings.selector": "`team: vision` 같은 노드 레이블을 지정하세요.",
  "settings.toleration":
    "톨러레이션 목록을 지정하세요. 각 항목에는 `key`와 함께 `value` 또는 `operator: Exists`가 있어야 하고, 필요하면 `NoSchedule` 같은 `effect`를 넣습니다.",
  "settings.url": "`https://` 또는 `http://`로 시작하는 주소를 지정하세요.",
  "settings.quietHours": "`23:00-07:00`처럼 서로 다른 두 시각을 지정하거나 `none`을 지정하세요.",
  "settings.count": "`2` 같은 정수나 `none`을 지정하세요.",
  "settings.size": "`5GB`처럼 단위가 있는 크기나 `none`을 지정하세요.",
  "settings.images": '`["nvidia/cuda", "ghcr.io/course/*"]` 같은 패턴 목록을 지정하세요.',
  "settings.registry":
    "`[docker.io, ghcr.io]` 같은 호스트 목록을 지정하세요. TLS가 없는 호스트는 앞에 `http://`를 붙이세요.",
  "settings.policy": "`fair` 또는 `first-come`을 지정하세요.",
  "settings.weight": "`2`처럼 0.01 이상의 숫자를 지정하세요.",
  "settings.features": "`[dev, exec]`처럼 `dev`, `exec`, `apply` 중 필요한 것을 목록으로 지정하세요.",
  "settings.presets": "소문자로 된 짧은 이름마다 이미지를 지정하세요. 예: `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`",
  "settings.yesOrNo": "`true` 또는 `false`를 지정하세요.",
  "settings.cores": "0.1 이상의 코어 수를 입력하세요. 예: `8`",
  "settings.podSecurity": "`baseline` 또는 `restricted` 중 하나를 입력하세요.",
  "settings.address": "포트 또는 호스트와 포트를 입력하세요. 예: `9090`, `0.0.0.0:9090`",
  "settings.rounded": "스프레드시트가 이 ID를 반올림해 자릿수가 사라졌습니다. Discord에서 다시 복사하세요.",
  "settings.sameName": "위에 이미 `{name}` 그룹이 있습니다. 이 그룹에는 다른 이름을 지정하세요.",
  "settings.staffChannel": "`{channel}` 채널은 운영진 채널입니다. `{name}` 그룹에는 별도의 채널을 지정하세요.",
  "settings.escapes":
    "사용자 이름과 비밀번호의 기호는 코드로 적으세요: % 대신 `%25`, # 대신 `%23`, / 대신 `%2F`, ? 대신 `%3F`.",
  "settings.storage":
    "`size: 100Gi`처럼 `size`를 적거나(필요하면 `class`도 함께), 이미 있는 PVC의 이름을 `claim`에만 적으세요.",
  "settings.volumeSize": "`100Gi`처럼 단위를 붙여 크기를 적으세요.",
  "settings.accessMode": "`ReadWriteMany` 또는 `ReadWriteOnce`를 적으세요.",
  "settings.image": "`busybox:1.37`처럼 이미지를 적으세요.",
  "settings.runTime": "실행은 최대 7일까지 가능합니다. `7d` 이하로 지정하세요.",
};
