import { operator as english } from "../en/operator.ts";

export const operator: Record<keyof typeof english, string> = {
  "cli.gpubot": "Бот Slack и Discord для групп, которые делят GPU-кластер Kubernetes",
  "cli.start": "запустить бота",
  "cli.check": "проверить настройки, подключения и права, не запуская бота",
  "cli.why": "объяснить, почему нагрузка не выполняется",
  "cli.config": "файл настроек",
  "cli.role": "какую часть запускать",
  "cli.target": "например job/train; если не указать — всё, что застряло",
  "cli.namespace": "namespace этой нагрузки",
  "cli.from": "читать не кластер, а вывод kubectl в JSON или YAML (файлы, папка или - для стандартного ввода)",
  "cli.logs": "папка с файлами NAMESPACE/POD/CONTAINER.log в дополнение к дампу",
  "cli.at": "когда сделан дамп, например 2026-03-02T14:00:00Z",
  "cli.json": "вывести JSON",
  "cli.notFound": "В namespace `{namespace}` нет `{name}`.",
  "cli.oldNode":
    "Нужен Node 24 или новее, а здесь {version}. Установите более новый Node или добавьте в PATH micromamba, mamba, conda или pixi, и gpubot скачает его сам.",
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

  "environment.token":
    "В DISCORD_TOKEN должен быть токен бота со страницы Bot вашего приложения на https://discord.com/developers. Задайте его в окружении или в `.env`.",
  "environment.discordUrl": "В DISCORD_API_URL должен быть адрес вида `https://discord.com/api`.",
  "environment.redisUrl":
    "В REDIS_URL должен быть адрес вида `redis://:password@host:6379`. Для встроенного Valkey не задавайте эту переменную.",
  "environment.logLevel": "В LOG_LEVEL должно быть `debug`, `info`, `warn` или `error`.",

  "check.verdict":
    "{failures, plural, =0{Всё готово к старту.} one{Нужно исправить # сбой.} few{Нужно исправить # сбоя.} many{Нужно исправить # сбоев.} other{Нужно исправить # сбоя.}}",
  "check.settings":
    "Файл `{file}` корректен, в нём {groups, plural, one{# группа} few{# группы} many{# групп} other{# группы}}.",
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
    "Дамп превышает лимит в {max} МБ. Исключите ненужные виды объектов или уберите `--from`, чтобы опросить сам кластер.",
  "dump.yamlTooLarge": "`{file}` превышает лимит в {max} МБ для YAML. Сделайте дамп с `-o json`.",
  "dump.badTime": "`--at {value}` — не время. Пример: `--at 2026-03-02T14:00:00Z`",
  "dump.needed":
    "`--at` и `--logs` работают только с дампом. Добавьте `--from` или уберите их, чтобы опросить кластер.",
  "dump.noLogs": "`{folder}` — не папка. В `--logs` нужна папка с файлами NAMESPACE/POD/CONTAINER.log.",
  "dump.logTooLarge":
    "`{file}` превышает лимит в {max} МБ для лога. Оставьте только его конец: `kubectl logs --tail 2000`.",
  "cli.init": "запросить токен, правила и хранилище и записать настройки",
  "cli.rbac": "вывести учётную запись и роли для используемых функций, для kubectl apply",
  "cli.rbacSetup": "добавить роль для создания namespace",
  "cli.rbacDoctor": "добавить роль, с которой doctor читает дополнения",
  "cli.noPolicy": "без политики допуска, которой нужен Kubernetes 1.30",
  "cli.backup": "записать все данные в файл, а с - в стандартный вывод",
  "cli.restore": "загрузить резервную копию в пустое хранилище",
  "check.inCluster":
    "Изнутри кластера бот не сможет сообщить о его падении. Задайте `heartbeat`, чтобы внешний монитор заметил его молчание.",
  "monitor.cannotListen":
    "Не удаётся слушать `{address}` ({detail}). Задайте каждому процессу свой порт в `listen` или GPUBOT_LISTEN.",
};
