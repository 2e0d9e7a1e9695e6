import { store as english } from "../en/store.ts";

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
  "store.diskFull":
    "Диск с папкой данных `{folder}` заполнен. Освободите на нём место или остановите бота, перенесите папку на диск побольше и укажите её в `dataDir`.",
  "store.damaged":
    "Файл данных `{file}` повреждён или отсутствует. Переместите папку `{folder}` в другое место, затем восстановите резервную копию командой `gpubot restore` или начните с пустого хранилища.",
  "store.repair":
    "Чтобы вместо этого сохранить всё, что записано до места повреждения, сделайте копию папки и выполните `{command}`.",

  "check.valkey": "Valkey на `{host}` отвечает.",
  "check.noValkey": "Не удаётся использовать Valkey на `{host}` ({detail}). Запустите его или исправьте REDIS_URL.",
  "check.eviction":
    "Valkey может терять запуски, потому что его политика — `{policy}`. Задайте `maxmemory-policy noeviction`.",
  "check.persistence": "После перезапуска Valkey забывает недавние запуски. Задайте `appendonly yes`.",
  "check.embedded": "Встроенный Valkey работает и хранит данные в `{folder}`; свободно {free}.",
  "check.embeddedMissing":
    "REDIS_URL не задан, а Valkey не установлен. При старте он будет скачан, если в PATH есть micromamba, mamba, conda или pixi.",
  "check.noEmbedded":
    "Не удаётся использовать встроенный Valkey в `{folder}` ({detail}). Причина может быть в `valkey.log` в этой папке. Запускайте команду от пользователя бота.",
  "check.diskLow":
    "На диске с папкой данных `{folder}` заканчивается место: свободно {free}, а для сжатия файла хранилищу нужно {needed}. Освободите место или перенесите папку на диск побольше и укажите её в `dataDir`.",
  "check.clusterMode":
    "Valkey на `{host}` работает в режиме кластера, который не принимает мои записи сразу в несколько ключей. Укажите в REDIS_URL Valkey с выключенным режимом кластера.",
  "check.noWrites":
    "Valkey на `{host}` отказывается что-либо записывать ({detail}). Дайте ему запас диска и памяти и укажите в REDIS_URL основной сервер и пользователя, которому разрешены скрипты.",
};
