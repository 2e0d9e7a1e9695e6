import type { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  "cli.gpubot": "쿠버네티스 GPU 클러스터를 함께 쓰는 그룹을 위한 Discord 봇",
  "cli.start": "봇 실행",
  "cli.check": "봇을 시작하지 않고 설정, 연결, 권한 검사",
  "cli.sandbox": "로컬 클러스터와 로컬 채팅 페이지로 봇 체험",
  "cli.why": "워크로드가 실행되지 않는 이유 표시",
  "cli.config": "설정 파일",
  "cli.role": "실행할 부분",
  "cli.tour": "브라우저 없이 터미널에서 둘러보기 재생",
  "cli.kubeconfig": "로컬 클러스터 대신 이 실제 클러스터 사용",
  "cli.target": "예: job/train. 생략하면 멈춰 있는 모든 워크로드",
  "cli.namespace": "대상의 네임스페이스",
  "cli.from": "클러스터 대신 kubectl의 JSON 또는 YAML 출력 읽기(파일, 폴더, 표준 입력은 -)",
  "cli.logs": "덤프와 함께 쓸 NAMESPACE/POD/CONTAINER.log 파일이 있는 폴더",
  "cli.at": "덤프를 만든 시각. 예: 2026-03-02T14:00:00Z",
  "cli.json": "JSON으로 출력",
  "cli.notFound": "`{namespace}` 네임스페이스에 `{name}` 오브젝트가 없습니다.",
  "cli.oldNode":
    "Node 24 이상이 필요한데 현재 버전은 {version}입니다. 더 새로운 Node를 설치하세요. micromamba, mamba, conda, pixi 중 하나를 PATH에 두면 gpubot이 직접 받아 옵니다.",
  "cli.noToken": "DISCORD_TOKEN이 설정되지 않아 봇 대신 샌드박스를 엽니다.",
  "cli.who": "모든 GPU와 점유자 표시",
  "cli.ownNamespace": "본인의 네임스페이스(kubeconfig로 다른 네임스페이스를 조회할 수 없을 때)",
  "cli.notInDump": "덤프에 `{name}` 오브젝트가 없습니다.",
  "cli.elsewhere": "{namespaces}에 `{name}` 오브젝트가 있습니다. `-n`으로 선택하세요.",
  "cli.thereIs": "다음은 있습니다: {names}.",
  "cli.noWorkloads":
    "그곳에는 보이는 파드나 워크로드가 없습니다. `-n`을 확인하고, 덤프라면 파드와 워크로드가 들어 있는지 확인하세요.",
  "cli.nothingStuck": "멈춰 있는 워크로드가 없습니다.",
  "cli.nothingStuckInView": "보이는 범위에는 멈춰 있는 워크로드가 없지만, 일부 네임스페이스의 파드는 볼 수 없습니다.",
  "cli.doctor": "GPU 스택 전체를 검사하고 문제마다 해결 방법 표시. 문제가 있으면 종료 코드 1",
  "cli.doctorConfig": "그룹 검사에 쓸 설정 파일(기본값: gpubot.yaml이 있으면 그 파일)",
  "cli.bundle": "비밀 정보를 뺀 기술 지원용 파일 하나 생성",
  "cli.output": "저장할 파일, 표준 출력은 - (기본값: gpubot-bundle-TIME.json)",

  "sandbox.starting":
    "실제 쿠버네티스 컨트롤 플레인, Valkey, 봇을 모의 GPU 노드 및 로컬 모의 Discord와 함께 시작하는 중입니다…",
  "sandbox.startingReal": "Valkey, 봇, 로컬 모의 Discord를 시작합니다. 작업은 클러스터에서 실제 Job으로 실행됩니다.",
  "sandbox.open": "**샌드박스가 준비되었습니다.** 브라우저에서 다음 주소를 여세요:",
  "sandbox.stop": "Ctrl-C를 누르면 중지하고 모두 제거합니다.",
  "sandbox.toured": "둘러보기가 끝났습니다. run, status, why-pending, cancel, 장애와 복구를 모두 거쳤습니다.",
  "sandbox.tourIsSimulated":
    "둘러보기는 API 서버를 강제 종료하므로 로컬 클러스터에서만 실행됩니다. `--tour`나 `--kubeconfig`를 빼세요.",
  "sandbox.missing":
    "샌드박스에 필요한 프로그램({programs})을 찾거나 받아 오지 못했습니다. 대신 예제 클러스터의 진단 결과를 보여 드립니다:",
  "sandbox.getOnLinux":
    "샌드박스 전체를 쓰려면 micromamba (https://mamba.readthedocs.io) 또는 conda를 설치한 뒤 `npm start`를 다시 실행하세요.",
  "sandbox.getOnMac": "샌드박스 전체를 쓰려면: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "샌드박스 전체를 쓰려면 `docker compose --profile sandbox up` 명령을 실행하세요. 또는 `wsl --install` 후 WSL에 micromamba를 설치하고 `npm start`를 실행하세요.",
  "sandbox.getLinux":
    "이 시스템용 컨트롤 플레인은 없습니다. 샌드박스 전체를 쓰려면 다음을 실행하세요: `docker compose --profile sandbox up`",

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
  "settings.repeated": "위에서 이미 사용한 값입니다. 각 그룹과 운영진은 저마다 고유한 이름과 채널이 있어야 합니다.",
  "settings.url": "`https://` 또는 `http://`로 시작하는 주소를 지정하세요.",
  "settings.quietHours": "`23:00-07:00`처럼 서로 다른 두 시각을 지정하거나 `none`을 지정하세요.",
  "settings.count": "`2` 같은 정수나 `none`을 지정하세요.",
  "settings.size": "`5GB`처럼 단위가 있는 크기나 `none`을 지정하세요.",
  "settings.images": '`["nvidia/cuda", "ghcr.io/course/*"]` 같은 패턴 목록을 지정하세요.',
  "settings.registry":
    "`[docker.io, ghcr.io]` 같은 호스트 목록을 지정하세요. TLS가 없는 호스트는 앞에 `http://`를 붙이세요.",
  "settings.policy": "`fair` 또는 `first-come`을 지정하세요.",
  "settings.weight": "`2`처럼 0.01 이상의 숫자를 지정하세요.",
  "environment.token":
    "DISCORD_TOKEN에는 봇의 토큰이 들어 있어야 합니다. 토큰은 https://discord.com/developers 에서 애플리케이션의 Bot 페이지에 있습니다. 환경 변수나 `.env`에 설정하세요.",
  "environment.discordUrl": "DISCORD_API_URL은 `https://discord.com/api` 같은 주소여야 합니다.",
  "environment.redisUrl":
    "REDIS_URL은 `redis://:password@host:6379` 같은 주소여야 합니다. 내장 Valkey를 쓰려면 설정하지 마세요.",
  "environment.logLevel": "LOG_LEVEL은 `debug`, `info`, `warn`, `error` 중 하나여야 합니다.",
  "kubeconfig.none":
    "kubeconfig가 없습니다. KUBECONFIG가 설정되지 않았고 `{file}` 파일도 없습니다. KUBECONFIG에 클러스터의 kubeconfig 파일을 지정하세요.",
  "kubeconfig.unreadable":
    "kubeconfig `{file}` 파일을 읽을 수 없습니다({detail}). KUBECONFIG나 설정에 있는 그룹의 `kubeconfig` 키를 고치세요.",
  "kubeconfig.noContext":
    "kubeconfig `{file}`에 서버가 지정된 현재 컨텍스트가 없습니다. `kubectl config use-context`로 선택하세요.",
  "discord.badToken":
    "Discord가 DISCORD_TOKEN을 거부합니다. https://discord.com/developers 에서 애플리케이션의 Bot 페이지를 열어 토큰을 재발급하고, 새 토큰을 설정하세요.",
  "discord.closed":
    "Discord가 게이트웨이 연결을 완전히 닫았습니다(코드 {code}). https://discord.com/developers 에서 애플리케이션 설정을 확인하세요.",
  "store.newer":
    "저장소의 형식 버전은 {found}인데, 이 릴리스는 {known}까지만 읽을 수 있습니다. 저장소는 건드리지 않았습니다. gpubot을 업그레이드하세요.",
  "store.rolesNeedUrl": "`--role {role}` 옵션을 쓰면 다른 프로세스와 Valkey를 공유하므로 REDIS_URL을 설정하세요.",
  "store.noProgram":
    "REDIS_URL이 설정되지 않았고, 내장 실행할 valkey-server나 redis-server도 없습니다. REDIS_URL을 설정하거나, `apt install redis-server` 등으로 설치하세요.",
  "store.inUse":
    "다른 gpubot이 `{folder}` 데이터 폴더를 사용 중입니다. 그 프로세스를 중지하거나 `dataDir`에 다른 폴더를 지정하세요.",
  "store.noFolder":
    "`{folder}` 데이터 폴더를 사용할 수 없습니다({detail}). `dataDir`에 봇이 쓸 수 있는 폴더를 지정하세요.",
  "store.didNotStart": "내장 Valkey가 시작하지 못했습니다. 이유는 `{file}`에서 확인하세요.",

  "check.verdict": "{failures, plural, =0{시작할 준비가 되었습니다.} other{고쳐야 할 문제가 #건 있습니다.}}",
  "check.settings": "`{file}` 파일이 올바르며, 그룹은 {groups}개입니다.",
  "check.token": "Discord가 토큰을 받아들입니다.",
  "check.noDiscord": "`{url}`의 Discord에 연결할 수 없습니다({detail}). 네트워크와 DISCORD_API_URL을 확인하세요.",
  "check.notInGuild": "봇이 `{guild}` 서버에 없습니다. `guild`를 고치거나 봇을 초대하세요: {link}",
  "check.guildUnchecked": "서버의 채널과 역할을 확인하지 못했습니다({detail}).",
  "check.channel": "`{name}`: 봇이 채널에 메시지를 보낼 수 있습니다.",
  "check.noChannel": "`{name}`: 서버에 `{channel}` 채널이 없습니다. ID를 다시 복사해 `channel`에 넣으세요.",
  "check.noRole": "`{name}`: 서버에 `{role}` 역할이 없습니다. ID를 다시 복사해 `role`에 넣으세요.",
  "check.permissions": "`{name}`: 채널 권한 설정에서 봇에 {missing} 권한을 부여하세요.",
  "check.noStaffChannel": "`staff.channel`이 설정되지 않아 운영진이 장애 알림을 받지 못합니다.",
  "check.valkey": "`{host}`의 Valkey가 응답합니다.",
  "check.noValkey": "`{host}`의 Valkey를 사용할 수 없습니다({detail}). Valkey를 시작하거나 REDIS_URL을 고치세요.",
  "check.eviction":
    "Valkey의 정책이 `{policy}`이므로 작업이 유실될 수 있습니다. `maxmemory-policy noeviction`을 설정하세요.",
  "check.persistence": "Valkey가 재시작하면 최근 작업이 유실됩니다. `appendonly yes`를 설정하세요.",
  "check.embedded": "내장 Valkey는 데이터를 `{folder}`에 보관합니다.",
  "check.embeddedMissing":
    "REDIS_URL이 설정되지 않았고 설치된 Valkey도 없습니다. micromamba, mamba, conda, pixi 중 하나가 PATH에 있으면 시작할 때 받아 옵니다.",
  "check.cluster": "`{server}`의 클러스터가 응답합니다.",
  "check.noCluster": "`{server}`의 클러스터에 연결할 수 없습니다({detail}). VPN과 kubeconfig의 `server`를 확인하세요.",
  "check.unauthorized":
    "`{server}`의 클러스터가 {groups}에 사용하는 자격 증명을 거부합니다. kubeconfig에 새 토큰을 넣으세요.",
  "check.partialView":
    "{groups}에 사용하는 계정에 클러스터 범위의 다음 권한이 없습니다: {rights}. 작업은 실행되지만 답변에 담기는 정보가 줄어듭니다. `deploy/rbac.yaml`로 이 권한을 부여할 수 있습니다.",
  "check.namespace": "`{group}`: 봇이 `{namespace}` 네임스페이스에서 Job을 실행할 수 있습니다.",
  "check.noNamespace":
    "`{group}`: 네임스페이스가 없습니다. `kubectl create namespace {namespace}` 명령을 실행하거나 `namespace`를 고치세요.",
  "check.rights":
    "`{group}`: 계정에 다음 권한이 없습니다: {rights}. `deploy/rbac.yaml`을 적용한 뒤 다음을 실행하세요: `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.noRegistries":
    "`registries`에 `[docker.io]`처럼 조회할 곳을 지정하기 전에는 `largestImage` 규칙이 적용되지 않습니다.",
  "check.prometheus": "`{host}`의 Prometheus에 DCGM 메트릭이 있습니다.",
  "check.noPrometheus":
    "`{host}`의 Prometheus가 응답하지 않아 유휴 GPU를 감지할 수 없습니다. `prometheus`의 URL과 로그인 정보를 확인하세요.",
  "check.noDcgm":
    "`{host}`의 Prometheus에 `DCGM_FI_DEV_GPU_UTIL`이 없어 유휴 GPU를 감지할 수 없습니다. dcgm-exporter를 스크레이프하도록 설정하세요.",

  "dump.unreadable": "덤프를 읽을 수 없습니다({detail}). `--from` 뒤의 경로를 확인하세요.",
  "dump.empty":
    "{files}에 쿠버네티스 오브젝트가 없습니다. `kubectl get nodes,pods,jobs,deploy,rs,sts,ds,quota,limits,pvc,pv,events -A -o json`으로 덤프를 만드세요.",
  "dump.broken":
    "`{file}` 파일은 올바른 JSON이나 YAML이 아닙니다({detail}). 중간에 잘렸을 수 있으니 `kubectl get … -o json`으로 다시 만드세요.",
  "dump.badObject":
    "`{file}`: `{name}`의 `{field}` 필드가 쿠버네티스가 쓰는 형식과 다릅니다({detail}). 필드를 고치거나 덤프를 다시 만드세요.",
  "dump.tooLarge":
    "덤프가 한도인 {most} MB보다 큽니다. 필요 없는 종류의 오브젝트를 빼거나, `--from`을 빼고 클러스터를 직접 조회하세요.",
  "dump.yamlTooLarge": "`{file}` 파일이 YAML의 한도인 {most} MB보다 큽니다. `-o json`으로 덤프를 만드세요.",
  "dump.badTime": "`--at {value}` 값은 올바른 시각이 아닙니다. 예: `--at 2026-03-02T14:00:00Z`",
  "dump.needed":
    "`--at`과 `--logs`는 덤프와 함께 쓰는 옵션입니다. `--from`을 추가하거나, 두 옵션을 빼고 클러스터를 조회하세요.",
  "dump.noLogs":
    "`{folder}` 경로는 폴더가 아닙니다. `--logs`에는 NAMESPACE/POD/CONTAINER.log 파일이 있는 폴더를 지정하세요.",
  "dump.logTooLarge":
    "`{file}` 파일이 로그의 한도인 {most} MB보다 큽니다. `kubectl logs --tail 2000`으로 끝부분만 남기세요.",
  "settings.features": "`[dev, exec]`처럼 `dev`, `exec`, `apply` 중 필요한 것을 목록으로 지정하세요.",
  "settings.presets": "소문자로 된 짧은 이름마다 이미지를 지정하세요. 예: `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`",
  "settings.yesOrNo": "`true` 또는 `false`를 지정하세요.",
  "settings.cores": "0.1 이상의 코어 수를 입력하세요. 예: `8`",
  "settings.podSecurity": "`baseline` 또는 `restricted` 중 하나를 입력하세요.",
  "settings.address": "포트 또는 호스트와 포트를 입력하세요. 예: `9090`, `0.0.0.0:9090`",
  "settings.rounded": "스프레드시트가 이 ID를 반올림해 자릿수가 사라졌습니다. Discord에서 다시 복사하세요.",
  "cli.init": "토큰을 입력받고 초대 링크를 출력한 뒤 설정 파일을 작성합니다",
  "cli.rbac": "사용 중인 기능에 필요한 계정과 역할을 kubectl apply용으로 출력합니다",
  "cli.rbacSetup": "네임스페이스를 만드는 역할을 추가합니다",
  "cli.rbacDoctor": "doctor가 애드온을 읽는 역할을 추가합니다",
  "cli.noPolicy": "Kubernetes 1.30이 필요한 어드미션 정책을 제외합니다",
  "cli.backup": "저장된 모든 데이터를 파일에 씁니다(- 입력 시 표준 출력)",
  "cli.restore": "백업을 빈 저장소에 복원합니다",
  "check.gpus": "준비된 노드 {nodes}개에서 GPU {gpus}개를 제공합니다.",
  "check.noGpus":
    "GPU를 제공하는 준비된 노드가 없습니다. 오토스케일러가 필요할 때 추가하는 경우가 아니라면 `gpubot doctor` 명령으로 원인을 확인하세요.",
  "check.tooMighty":
    "이 계정은 모든 Secret을 읽을 수 있지만 봇에는 필요 없는 권한입니다. `gpubot rbac` 명령이 만드는 계정을 사용하세요.",
  "check.noSetupRole":
    "이 계정은 네임스페이스를 만들 수 없어 `/gpu-admin setup` 명령은 기존 것만 사용할 수 있습니다. 다음을 실행하세요: `gpubot rbac | kubectl apply -f -`",
  "check.optionalRights":
    "`{group}`: {commands} 사용에 필요한 권한이 없습니다: {rights}. `gpubot rbac | kubectl apply -f -` 명령을 실행하고, Discord에서 만든 그룹이면 `/gpu-admin group add` 명령을 다시 실행하세요.",
  "check.noSetupRights":
    "`/gpu-admin setup` 명령으로 그룹을 만들려면 봇의 역할에 다음 권한을 부여하세요: {missing}. 다른 기능에는 필요 없습니다.",
  "check.noThreads": "`{name}`: 봇에 다음 권한을 부여해야 dev 셸의 스레드가 생깁니다: {missing}",
  "check.openToAll":
    "`{name}`: 역할이 없고 채널이 모두에게 보이므로 누구나 구성원으로 간주됩니다. 채널을 비공개로 바꾸거나 `role` 키를 설정하세요.",
  "check.inCluster":
    "감시 대상 클러스터 안에서 실행되는 봇은 그 클러스터가 중단돼도 알릴 수 없습니다. 외부 모니터가 알아챌 수 있도록 `heartbeat` 키를 설정하세요.",
  "monitor.cannotListen":
    "`{address}`에서 수신할 수 없습니다({detail}). `listen` 또는 GPUBOT_LISTEN으로 프로세스마다 다른 포트를 지정하세요.",
  "backup.written": "`{file}` 파일을 작성했습니다. 로그와 `env` 값이 들어 있으니 비공개로 보관하세요.",
  "backup.unwritable": "`{file}` 파일을 쓸 수 없습니다({detail}). 쓰기 가능한 폴더에 새 이름을 지정하세요.",
  "backup.noData": "백업할 데이터가 없습니다. REDIS_URL이 설정되지 않았고 `{folder}` 폴더도 없습니다.",
  "backup.missing": "`{file}` 파일이 없습니다.",
  "backup.damaged":
    "`gpubot backup` 명령으로 만든 온전한 백업이 아닙니다. 잘렸거나 수정 또는 압축된 파일입니다. 아무것도 복원하지 않았습니다.",
  "backup.notEmpty":
    "저장소에 데이터가 있거나 봇이 사용 중이어서 복원하지 않았습니다. 봇을 중지한 뒤 데이터 폴더를 옮기거나 REDIS_URL을 빈 데이터베이스로 지정하세요.",
  "backup.restored": "레코드 {keys}개를 복원했습니다. 이제 봇을 시작할 수 있습니다.",
};
