import type { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  "cli.gpubot": "Discord-бот для групп, которые делят GPU-кластер Kubernetes",
  "cli.start": "запустить бота",
  "cli.check": "проверить настройки, подключения и права, не запуская бота",
  "cli.sandbox": "опробовать бота с локальным кластером и локальной страницей чата",
  "cli.why": "объяснить, почему нагрузка не выполняется",
  "cli.config": "файл настроек",
  "cli.role": "какую часть запускать",
  "cli.tour": "показать демонстрацию в терминале, без браузера",
  "cli.kubeconfig": "использовать этот настоящий кластер вместо локального",
  "cli.target": "например job/train; если не указать — всё, что застряло",
  "cli.namespace": "namespace этой нагрузки",
  "cli.from": "читать не кластер, а вывод kubectl в JSON или YAML (файлы, папка или - для стандартного ввода)",
  "cli.logs": "папка с файлами NAMESPACE/POD/CONTAINER.log в дополнение к дампу",
  "cli.at": "когда сделан дамп, например 2026-03-02T14:00:00Z",
  "cli.json": "вывести JSON",
  "cli.notFound": "В namespace `{namespace}` нет `{name}`.",
  "cli.oldNode":
    "Нужен Node 24 или новее, а здесь {version}. Установите более новый Node или добавьте в PATH micromamba, mamba, conda или pixi, и gpubot скачает его сам.",
  "cli.noToken": "DISCORD_TOKEN не задан, поэтому вместо бота откроется песочница.",
  "cli.who": "показать все GPU и кто их занимает",
  "cli.ownNamespace": "ваш namespace, если kubeconfig не даёт доступа к другим",
  "cli.notInDump": "В дампе нет `{name}`.",
  "cli.elsewhere": "`{name}` есть в {namespaces}. Выберите namespace через `-n`.",
  "cli.thereIs": "Есть {names}.",
  "cli.noWorkloads": "Там не видно ни подов, ни нагрузок. Проверьте `-n` и то, что они попали в дамп.",
  "cli.nothingStuck": "Ничего не застряло.",
  "cli.nothingStuckInView": "Из того, что видно, ничего не застряло, но поды некоторых namespace не видны.",
  "cli.doctor": "проверить весь стек GPU и подсказать, как исправить каждый сбой; при сбоях код выхода 1",
  "cli.doctorConfig": "файл настроек, для проверки групп (по умолчанию gpubot.yaml, если он есть)",
  "cli.bundle": "записать один файл для поддержки, без секретов",
  "cli.output": "файл для записи или - для стандартного вывода (по умолчанию gpubot-bundle-TIME.json)",

  "sandbox.starting":
    "Запускаю настоящий control plane Kubernetes, Valkey и бота, с имитацией GPU-узлов и локальной заменой Discord…",
  "sandbox.startingReal":
    "Запускаю Valkey, бота и локальную замену Discord. Запуски будут настоящими Job в вашем кластере.",
  "sandbox.open": "**Песочница готова.** Откройте в браузере этот адрес:",
  "sandbox.stop": "Ctrl-C остановит её и всё удалит.",
  "sandbox.toured":
    "Демонстрация завершена: показаны run, status, why-pending, cancel, сбой и восстановление после него.",
  "sandbox.tourIsSimulated":
    "Демонстрация останавливает API-сервер, поэтому работает только на локальном кластере. Уберите `--tour` или `--kubeconfig`.",
  "sandbox.missing":
    "Мне не удалось найти или скачать то, что нужно песочнице: {programs}. А пока вот диагноз для примера кластера:",
  "sandbox.getOnLinux":
    "Для полной песочницы установите micromamba (https://mamba.readthedocs.io) или conda и снова выполните `npm start`.",
  "sandbox.getOnMac": "Для полной песочницы: `brew install micromamba && npm start`",
  "sandbox.getWsl":
    "Для полной песочницы: `docker compose --profile sandbox up`. Либо `wsl --install`, затем установите в WSL micromamba и выполните там `npm start`.",
  "sandbox.getLinux":
    "Для этой системы нет сборки control plane. Для полной песочницы: `docker compose --profile sandbox up`",

  "settings.unreadable":
    "Не удаётся прочитать настройки `{file}` ({detail}). Скопируйте туда `deploy/gpubot.example.yaml` и заполните его или укажите другой файл в `--config`.",
  "settings.syntax": "это некорректный YAML ({detail}). Проверьте отступы, двоеточия и кавычки.",
  "settings.tabs": "отступ в этой строке сделан табуляцией ({detail}). Используйте пробелы.",
  "settings.missing": "не задано.",
  "settings.didYouMean": "такого ключа нет. Может быть, имелось в виду `{meant}`?",
  "settings.unknownKey": "такого ключа нет. Здесь допустимы {known}.",
  "settings.id":
    "Укажите ID из Discord, только цифры, например `100000000000000001`. Чтобы скопировать его, включите в Discord режим разработчика и щёлкните правой кнопкой по серверу, каналу или роли.",
  "settings.name": "Укажите имя Kubernetes из строчных латинских букв, цифр и дефисов, например `grupo-a`.",
  "settings.groupName": "Укажите имя не длиннее 63 символов, например `grupo-a`.",
  "settings.namespaceNeeded":
    "Это имя не годится ещё и для namespace. Используйте строчные латинские буквы, цифры и дефисы или добавьте ключ вроде `namespace: grupo-a`.",
  "settings.language": "Укажите `en`, `es`, `ru` или `ko`.",
  "settings.timezone": "Укажите часовой пояс IANA, например `America/Argentina/Buenos_Aires`.",
  "settings.duration": "Укажите время не меньше 100ms с единицей измерения, например `10s` или `2m`.",
  "settings.path": "Укажите путь относительно этого файла.",
  "settings.mapping": "Укажите здесь пары `key: value`, как в `deploy/gpubot.example.yaml`.",
  "settings.groups": "Укажите список групп. Каждая начинается с `- name: grupo-a` и содержит `channel`.",
  "settings.selector": "Укажите метки узлов, например `team: vision`.",
  "settings.toleration":
    "Укажите список toleration: в каждом `key`, затем `value` или `operator: Exists` и при необходимости `effect`, например `NoSchedule`.",
  "settings.repeated":
    "Это значение уже использовано выше. Каждой группе и администраторам нужны собственные имя и канал.",
  "settings.url": "Укажите адрес, который начинается с `https://` или `http://`.",
  "settings.quietHours": "Укажите два разных времени суток, например `23:00-07:00`, или `none`.",
  "settings.count": "Укажите целое число, например `2`, или `none`.",
  "settings.size": "Укажите размер с единицей измерения, например `5GB`, или `none`.",
  "settings.images": 'Укажите список шаблонов, например `["nvidia/cuda", "ghcr.io/course/*"]`.',
  "settings.registry":
    "Укажите список хостов, например `[docker.io, ghcr.io]`; перед хостом без TLS поставьте `http://`.",
  "settings.policy": "Укажите `fair` или `first-come`.",
  "settings.weight": "Укажите число не меньше 0.01, например `2`.",
  "environment.token":
    "В DISCORD_TOKEN должен быть токен бота со страницы Bot вашего приложения на https://discord.com/developers. Задайте его в окружении или в `.env`.",
  "environment.discordUrl": "В DISCORD_API_URL должен быть адрес вида `https://discord.com/api`.",
  "environment.redisUrl":
    "В REDIS_URL должен быть адрес вида `redis://:password@host:6379`. Для встроенного Valkey не задавайте эту переменную.",
  "environment.logLevel": "В LOG_LEVEL должно быть `debug`, `info`, `warn` или `error`.",
  "kubeconfig.none":
    "Нет kubeconfig: переменная KUBECONFIG не задана, а файла `{file}` не существует. Укажите в KUBECONFIG файл для вашего кластера.",
  "kubeconfig.unreadable":
    "Не удаётся прочитать kubeconfig `{file}` ({detail}). Исправьте KUBECONFIG или ключ `kubeconfig` группы в настройках.",
  "kubeconfig.noContext":
    "В kubeconfig `{file}` нет текущего контекста с сервером. Выберите его командой `kubectl config use-context`.",
  "discord.badToken":
    "Discord не принимает DISCORD_TOKEN. Сбросьте токен на странице Bot вашего приложения на https://discord.com/developers и задайте новый.",
  "discord.closed":
    "Discord окончательно закрыл соединение со шлюзом, код {code}. Проверьте настройки приложения на https://discord.com/developers.",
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

  "check.verdict":
    "{failures, plural, =0{Всё готово к старту.} one{Нужно исправить # сбой.} few{Нужно исправить # сбоя.} many{Нужно исправить # сбоев.} other{Нужно исправить # сбоя.}}",
  "check.settings":
    "Файл `{file}` корректен, в нём {groups, plural, one{# группа} few{# группы} many{# групп} other{# группы}}.",
  "check.token": "Discord принимает токен.",
  "check.noDiscord": "Нет связи с Discord по адресу `{url}` ({detail}). Проверьте сеть и DISCORD_API_URL.",
  "check.notInGuild": "Бота нет на сервере `{guild}`. Исправьте `guild` или пригласите бота: {link}",
  "check.guildUnchecked": "Не удалось проверить каналы и роли сервера ({detail}).",
  "check.channel": "`{name}`: бот может писать в канал.",
  "check.noChannel": "`{name}`: на сервере нет канала `{channel}`. Скопируйте ID в `channel` ещё раз.",
  "check.noRole": "`{name}`: на сервере нет роли `{role}`. Скопируйте ID в `role` ещё раз.",
  "check.permissions": "`{name}`: выдайте боту {missing} в правах доступа канала.",
  "check.noStaffChannel": "`staff.channel` не задан, поэтому администраторы не узнают о сбоях.",
  "check.valkey": "Valkey на `{host}` отвечает.",
  "check.noValkey": "Не удаётся использовать Valkey на `{host}` ({detail}). Запустите его или исправьте REDIS_URL.",
  "check.eviction":
    "Valkey может терять запуски, потому что его политика — `{policy}`. Задайте `maxmemory-policy noeviction`.",
  "check.persistence": "После перезапуска Valkey забывает недавние запуски. Задайте `appendonly yes`.",
  "check.embedded": "Встроенный Valkey будет хранить данные в `{folder}`.",
  "check.embeddedMissing":
    "REDIS_URL не задан, а Valkey не установлен. При старте он будет скачан, если в PATH есть micromamba, mamba, conda или pixi.",
  "check.cluster": "Кластер по адресу `{server}` отвечает.",
  "check.noCluster": "Нет связи с кластером по адресу `{server}` ({detail}). Проверьте VPN и `server` в kubeconfig.",
  "check.unauthorized":
    "Кластер по адресу `{server}` не принимает учётные данные для {groups}. Запишите новый токен в kubeconfig.",
  "check.partialView":
    "У учётной записи для {groups} нет прав на уровне кластера: {rights}. Запуски работают, но ответы будут менее подробными. Эти права даёт `deploy/rbac.yaml`.",
  "check.namespace": "`{group}`: бот может запускать Job в namespace `{namespace}`.",
  "check.noNamespace":
    "`{group}`: такого namespace нет. Выполните `kubectl create namespace {namespace}` или исправьте `namespace`.",
  "check.rights":
    "`{group}`: у учётной записи нет прав на {rights}. Примените `deploy/rbac.yaml`, затем выполните `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.noRegistries":
    "Правило `largestImage` не действует, пока в `registries` не указано, какие реестры опрашивать, например `[docker.io]`.",
  "check.prometheus": "В Prometheus на `{host}` есть метрики DCGM.",
  "check.noPrometheus":
    "Prometheus на `{host}` не отвечает, поэтому простаивающие GPU останутся незамеченными. Проверьте URL и данные для входа в `prometheus`.",
  "check.noDcgm":
    "В Prometheus на `{host}` нет `DCGM_FI_DEV_GPU_UTIL`, поэтому простаивающие GPU останутся незамеченными. Настройте в нём сбор метрик с dcgm-exporter.",

  "dump.unreadable": "Не удаётся прочитать дамп ({detail}). Проверьте путь после `--from`.",
  "dump.empty":
    "В {files} нет объектов Kubernetes. Сделайте дамп командой `kubectl get nodes,pods,jobs,deploy,rs,sts,ds,quota,limits,pvc,pv,events -A -o json`.",
  "dump.broken":
    "`{file}` — некорректный JSON или YAML ({detail}). Возможно, файл обрезан: создайте его заново командой `kubectl get … -o json`.",
  "dump.badObject":
    "`{file}`: поле `{field}` в `{name}` записано не так, как его пишет Kubernetes ({detail}). Исправьте его или сделайте дамп заново.",
  "dump.tooLarge":
    "Дамп превышает лимит в {most} МБ. Исключите ненужные виды объектов или уберите `--from`, чтобы опросить сам кластер.",
  "dump.yamlTooLarge": "`{file}` превышает лимит в {most} МБ для YAML. Сделайте дамп с `-o json`.",
  "dump.badTime": "`--at {value}` — не время. Пример: `--at 2026-03-02T14:00:00Z`",
  "dump.needed":
    "`--at` и `--logs` работают только с дампом. Добавьте `--from` или уберите их, чтобы опросить кластер.",
  "dump.noLogs": "`{folder}` — не папка. В `--logs` нужна папка с файлами NAMESPACE/POD/CONTAINER.log.",
  "dump.logTooLarge":
    "`{file}` превышает лимит в {most} МБ для лога. Оставьте только его конец: `kubectl logs --tail 2000`.",
  "settings.features": "Укажите список с любыми из значений `dev`, `exec` и `apply`, например `[dev, exec]`.",
  "settings.presets":
    "Укажите короткие имена строчными буквами и образ для каждого, например `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`.",
  "settings.yesOrNo": "Укажите `true` или `false`.",
  "settings.cores": "Укажите число ядер не меньше 0.1, например `8`.",
  "settings.podSecurity": "Укажите `baseline` или `restricted`.",
  "settings.address": "Укажите порт или хост и порт, например `9090` или `0.0.0.0:9090`.",
  "settings.rounded": "Электронная таблица округлила этот id, и цифры потеряны. Скопируйте его из Discord заново.",
  "cli.init": "запросить токен, показать ссылку-приглашение и записать настройки",
  "cli.rbac": "вывести учётную запись и роли для используемых функций, для kubectl apply",
  "cli.rbacSetup": "добавить роль для создания namespace",
  "cli.rbacDoctor": "добавить роль, с которой doctor читает дополнения",
  "cli.noPolicy": "без политики допуска, которой нужен Kubernetes 1.30",
  "cli.backup": "записать все данные в файл, а с - в стандартный вывод",
  "cli.restore": "загрузить резервную копию в пустое хранилище",
  "check.gpus": "Доступно GPU: {gpus}, готовых узлов с ними: {nodes}.",
  "check.noGpus":
    "Ни один готовый узел не предлагает GPU. Если их не добавляет по требованию автоскейлер, причину покажет `gpubot doctor`.",
  "check.tooMighty":
    "Учётная запись может читать все Secret, а боту это не нужно. Выдайте ему учётную запись из `gpubot rbac`.",
  "check.noSetupRole":
    "Учётная запись не может создавать namespace, поэтому `/gpu-admin setup` сможет только принять готовые. Выполните `gpubot rbac | kubectl apply -f -`.",
  "check.optionalRights":
    "`{group}`: для {commands} учётной записи не хватает прав {rights}. Выполните `gpubot rbac | kubectl apply -f -`, а для группы, созданной из Discord, повторите `/gpu-admin group add`.",
  "check.noSetupRights":
    "Чтобы создавать группы через `/gpu-admin setup`, выдайте роли бота {missing}. Больше это ни для чего не нужно.",
  "check.noThreads": "`{name}`: у dev-оболочки не будет ветки, пока вы не выдадите боту {missing}.",
  "check.openToAll":
    "У `{name}` нет роли, а канал виден всем, поэтому участником считается любой. Сделайте канал приватным или задайте `role`.",
  "check.inCluster":
    "Изнутри кластера бот не сможет сообщить о его падении. Задайте `heartbeat`, чтобы внешний монитор заметил его молчание.",
  "monitor.cannotListen":
    "Не удаётся слушать `{address}` ({detail}). Задайте каждому процессу свой порт в `listen` или GPUBOT_LISTEN.",
  "backup.written": "Записан файл `{file}`. В нём логи и значения `env`, поэтому никому его не показывайте.",
  "backup.unwritable": "Не удаётся записать `{file}` ({detail}). Укажите новое имя в папке, доступной для записи.",
  "backup.noData": "Копировать нечего: REDIS_URL не задан, а папки `{folder}` нет.",
  "backup.missing": "Файла `{file}` нет.",
  "backup.damaged": "Это не целая копия из `gpubot backup`: файл обрезан, изменён или сжат. Ничего не восстановлено.",
  "backup.notEmpty":
    "В хранилище есть данные или им пользуется бот, поэтому ничего не восстановлено. Остановите бота и уберите его папку данных либо укажите в REDIS_URL пустую базу.",
  "backup.restored": "Восстановлено записей: {keys}. Можно запускать бота.",
};
