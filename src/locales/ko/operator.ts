import { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  "cli.gpubot": "쿠버네티스 GPU 클러스터를 함께 쓰는 그룹을 위한 Slack 및 Discord 봇",
  "cli.start": "봇 실행",
  "cli.check": "봇을 시작하지 않고 설정, 연결, 권한 검사",
  "cli.why": "워크로드가 실행되지 않는 이유 표시",
  "cli.config": "설정 파일",
  "cli.role": "실행할 부분",
  "cli.target": "예: job/train. 생략하면 멈춰 있는 모든 워크로드",
  "cli.namespace": "대상의 네임스페이스",
  "cli.from": "클러스터 대신 kubectl의 JSON 또는 YAML 출력 읽기(파일, 폴더, 표준 입력은 -)",
  "cli.logs": "덤프와 함께 쓸 NAMESPACE/POD/CONTAINER.log 파일이 있는 폴더",
  "cli.at": "덤프를 만든 시각. 예: 2026-03-02T14:00:00Z",
  "cli.json": "JSON으로 출력",
  "cli.notFound": "`{namespace}` 네임스페이스에 `{name}` 오브젝트가 없습니다.",
  "cli.oldNode":
    "Node 24 이상이 필요한데 현재 버전은 {version}입니다. 더 새로운 Node를 설치하세요. micromamba, mamba, conda, pixi 중 하나를 PATH에 두면 gpubot이 직접 받아 옵니다.",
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

  "environment.token":
    "DISCORD_TOKEN에는 봇의 토큰이 들어 있어야 합니다. 토큰은 https://discord.com/developers 에서 애플리케이션의 Bot 페이지에 있습니다. 환경 변수나 `.env`에 설정하세요.",
  "environment.discordUrl": "DISCORD_API_URL은 `https://discord.com/api` 같은 주소여야 합니다.",
  "environment.redisUrl":
    "REDIS_URL은 `redis://:password@host:6379` 같은 주소여야 합니다. 내장 Valkey를 쓰려면 설정하지 마세요.",
  "environment.logLevel": "LOG_LEVEL은 `debug`, `info`, `warn`, `error` 중 하나여야 합니다.",

  "check.verdict": "{failures, plural, =0{시작할 준비가 되었습니다.} other{고쳐야 할 문제가 #건 있습니다.}}",
  "check.settings": "`{file}` 파일이 올바르며, 그룹은 {groups}개입니다.",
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
    "덤프가 한도인 {max} MB보다 큽니다. 필요 없는 종류의 오브젝트를 빼거나, `--from`을 빼고 클러스터를 직접 조회하세요.",
  "dump.yamlTooLarge": "`{file}` 파일이 YAML의 한도인 {max} MB보다 큽니다. `-o json`으로 덤프를 만드세요.",
  "dump.badTime": "`--at {value}` 값은 올바른 시각이 아닙니다. 예: `--at 2026-03-02T14:00:00Z`",
  "dump.needed":
    "`--at`과 `--logs`는 덤프와 함께 쓰는 옵션입니다. `--from`을 추가하거나, 두 옵션을 빼고 클러스터를 조회하세요.",
  "dump.noLogs":
    "`{folder}` 경로는 폴더가 아닙니다. `--logs`에는 NAMESPACE/POD/CONTAINER.log 파일이 있는 폴더를 지정하세요.",
  "dump.logTooLarge":
    "`{file}` 파일이 로그의 한도인 {max} MB보다 큽니다. `kubectl logs --tail 2000`으로 끝부분만 남기세요.",
  "cli.init": "토큰, 이용 규칙, 스토리지를 입력받은 뒤 설정 파일을 작성합니다",
  "cli.rbac": "사용 중인 기능에 필요한 계정과 역할을 kubectl apply용으로 출력합니다",
  "cli.rbacSetup": "네임스페이스를 만드는 역할을 추가합니다",
  "cli.rbacDoctor": "doctor가 애드온을 읽는 역할을 추가합니다",
  "cli.noPolicy": "Kubernetes 1.30이 필요한 어드미션 정책을 제외합니다",
  "cli.backup": "저장된 모든 데이터를 파일에 씁니다(- 입력 시 표준 출력)",
  "cli.restore": "백업을 빈 저장소에 복원합니다",
  "check.inCluster":
    "감시 대상 클러스터 안에서 실행되는 봇은 그 클러스터가 중단돼도 알릴 수 없습니다. 외부 모니터가 알아챌 수 있도록 `heartbeat` 키를 설정하세요.",
  "monitor.cannotListen":
    "`{address}`에서 수신할 수 없습니다({detail}). `listen` 또는 GPUBOT_LISTEN으로 프로세스마다 다른 포트를 지정하세요.",
};
