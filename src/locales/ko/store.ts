import { store as english } from "../en/store.ts";

export const store: Record<keyof typeof english, string> = {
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
  "store.diskFull":
    "`{folder}` 데이터 폴더가 있는 디스크가 가득 찼습니다. 공간을 확보하거나, 봇을 중지한 뒤 폴더를 더 큰 디스크로 옮기고 `dataDir`에 지정하세요.",
  "store.damaged":
    "`{file}` 데이터 파일이 손상되었거나 없습니다. `{folder}` 폴더를 다른 곳으로 옮긴 뒤 `gpubot restore`로 백업을 복원하거나 빈 저장소로 시작하세요.",
  "store.repair": "손상 지점 이전에 저장된 내용을 살리려면 그 대신 폴더를 복사해 둔 뒤 `{command}` 명령을 실행하세요.",

  "check.valkey": "`{host}`의 Valkey가 응답합니다.",
  "check.noValkey": "`{host}`의 Valkey를 사용할 수 없습니다({detail}). Valkey를 시작하거나 REDIS_URL을 고치세요.",
  "check.eviction":
    "Valkey의 정책이 `{policy}`이므로 작업이 유실될 수 있습니다. `maxmemory-policy noeviction`을 설정하세요.",
  "check.persistence": "Valkey가 재시작하면 최근 작업이 유실됩니다. `appendonly yes`를 설정하세요.",
  "check.embedded": "내장 Valkey가 작동하며 데이터를 `{folder}`에 보관합니다. 여유 공간은 {free}입니다.",
  "check.embeddedMissing":
    "REDIS_URL이 설정되지 않았고 설치된 Valkey도 없습니다. micromamba, mamba, conda, pixi 중 하나가 PATH에 있으면 시작할 때 받아 옵니다.",
  "check.noEmbedded":
    "`{folder}`의 내장 Valkey를 사용할 수 없습니다({detail}). 그 폴더의 `valkey.log`에 이유가 있을 수 있습니다. 봇과 같은 사용자로 실행하세요.",
  "check.diskLow":
    "`{folder}` 데이터 폴더의 디스크 공간이 부족합니다. 여유 공간은 {free}인데 저장소 파일을 정리하려면 {needed}가 필요합니다. 공간을 확보하거나, 폴더를 더 큰 디스크로 옮기고 `dataDir`에 지정하세요.",
  "check.clusterMode":
    "`{host}`의 Valkey는 클러스터 모드여서 여러 키에 한 번에 쓰는 요청을 거부합니다. REDIS_URL에 클러스터 모드가 꺼진 Valkey를 지정하세요.",
  "check.noWrites":
    "`{host}`의 Valkey가 쓰기를 거부합니다({detail}). 디스크와 메모리를 넉넉히 주고, REDIS_URL에는 프라이머리 서버와 스크립트 실행 권한이 있는 사용자를 지정하세요.",
};
