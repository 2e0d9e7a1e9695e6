import type { store as english } from "../en/store.ts";

export const store: Record<keyof typeof english, string> = {
  "store.newer":
    "У хранилища формат {found}, а эта версия читает форматы не новее {known}. Данные не тронуты. Обновите gpubot.",
  "store.rolesNeedUrl":
    "С `--role {role}` Valkey используется совместно с другими процессами, поэтому задайте REDIS_URL.",
  "store.noProgram":
    "REDIS_URL не задан, а для встроенного хранилища нет ни valkey-server, ни redis-server. Задайте REDIS_URL или установите один из них, например: `apt install redis-server`.",
  "store.inUse":
    "Папку данных `{folder}` использует другой gpubot. Остановите его или укажите в `dataDir` другую папку.",
  "store.noFolder":
    "Не удаётся использовать папку данных `{folder}` ({detail}). Укажите в `dataDir` папку, в которую мне можно писать.",
  "store.didNotStart": "Встроенный Valkey не запустился. Причина записана в `{file}`.",

  "check.valkey": "Valkey на `{host}` отвечает.",
  "check.noValkey": "Не удаётся использовать Valkey на `{host}` ({detail}). Запустите его или исправьте REDIS_URL.",
  "check.eviction":
    "Valkey может терять запуски, потому что его политика — `{policy}`. Задайте `maxmemory-policy noeviction`.",
  "check.persistence": "После перезапуска Valkey забывает недавние запуски. Задайте `appendonly yes`.",
  "check.embedded": "Встроенный Valkey будет хранить данные в `{folder}`.",
  "check.embeddedMissing":
    "REDIS_URL не задан, а Valkey не установлен. При старте он будет скачан, если в PATH есть micromamba, mamba, conda или pixi.",
};
