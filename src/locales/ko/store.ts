import type { store as english } from "../en/store.ts";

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

  "check.valkey": "`{host}`의 Valkey가 응답합니다.",
  "check.noValkey": "`{host}`의 Valkey를 사용할 수 없습니다({detail}). Valkey를 시작하거나 REDIS_URL을 고치세요.",
  "check.eviction":
    "Valkey의 정책이 `{policy}`이므로 작업이 유실될 수 있습니다. `maxmemory-policy noeviction`을 설정하세요.",
  "check.persistence": "Valkey가 재시작하면 최근 작업이 유실됩니다. `appendonly yes`를 설정하세요.",
  "check.embedded": "내장 Valkey는 데이터를 `{folder}`에 보관합니다.",
  "check.embeddedMissing":
    "REDIS_URL이 설정되지 않았고 설치된 Valkey도 없습니다. micromamba, mamba, conda, pixi 중 하나가 PATH에 있으면 시작할 때 받아 옵니다.",
};
